-- All of this is projected from the history, behind a cursor, and can be made again from it.
-- Days and months count from 1 January 1970, in UTC.

-- Its one row is also the lock of whoever projects.
CREATE TABLE report_cursor (
  id boolean PRIMARY KEY CHECK (id),
  -- The last commit of the outbox that the reports hold.
  position bigint NOT NULL,
  trails integer NOT NULL
);
INSERT INTO report_cursor VALUES (true, 0, 0);

-- The empty state stands for the process as a whole.
CREATE TABLE report_state (
  id integer PRIMARY KEY,
  process text NOT NULL,
  state text NOT NULL
);

-- What one cycle adds to the roll-ups: see server/reports/facts.ts. The lists read the same facts.
CREATE TABLE report_trail (
  id uuid PRIMARY KEY,
  number integer NOT NULL,
  seq integer NOT NULL,
  buyer_id integer,
  supplier_id integer,
  currency text NOT NULL,
  amount numeric NOT NULL,
  facts bigint[] NOT NULL
);

-- Each fact without its detail, deadlines aside, and a negative key for the trail's shelf of 4,096.
CREATE FUNCTION report_keys(facts bigint[], number integer) RETURNS bigint[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN ARRAY(SELECT fact >> 16 FROM unnest(facts) AS fact WHERE fact >> 60 < 5) || (-1 - (number >> 12))::bigint;
-- A list searches once for each shelf, and every search reads all the pending entries.
CREATE INDEX report_trail_keys ON report_trail USING gin (report_keys(facts, number)) WITH (gin_pending_list_limit = 256);

CREATE TABLE report_day (
  state_id integer NOT NULL,
  day integer NOT NULL,
  currency text NOT NULL,
  -- What the day added to the state, or took from it.
  count integer NOT NULL,
  amount numeric NOT NULL,
  -- The cycles that entered the state on that day, and are still in it.
  standing integer NOT NULL,
  PRIMARY KEY (state_id, day, currency)
);

CREATE TABLE report_stay (
  state_id integer NOT NULL,
  month integer NOT NULL,
  seconds integer NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (state_id, month, seconds)
);

-- Steps on time and late; or, for a whole process, cycles that were not rejected and that were.
CREATE TABLE report_score (
  month integer NOT NULL,
  party_id integer NOT NULL,
  state_id integer NOT NULL,
  good integer NOT NULL,
  bad integer NOT NULL,
  PRIMARY KEY (month, party_id, state_id)
);

-- How many tenths of the time allowed had gone when a party took a step. Ten is late.
CREATE TABLE report_pace (
  party_id integer NOT NULL,
  state_id integer NOT NULL,
  tenths integer NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (party_id, state_id, tenths)
);

-- By the quarter of an hour, in which every time zone's midnight falls. Quarter 0 holds all that is overdue.
CREATE TABLE report_due (
  quarter integer NOT NULL,
  state_id integer NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (quarter, state_id)
);

-- Every party of a trail, with the last days on which it was heard from, latest first.
CREATE TABLE report_party (
  party_id integer PRIMARY KEY,
  days integer[] NOT NULL
);
