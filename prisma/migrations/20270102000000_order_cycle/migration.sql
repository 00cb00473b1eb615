-- The tables on the write path (cycle, history, outbox, reference) carry no foreign keys: each would cost a
-- look-up and a row lock per event, and only the store writes them, in one statement.
-- Users' JSON is kept as text, because jsonb refuses NUL and lone surrogates and reorders keys.
CREATE EXTENSION IF NOT EXISTS pg_trgm;

-- History names an actor by id only, so that a name can be erased and the chain stay whole.
CREATE TABLE actor (
  id serial PRIMARY KEY,
  kind text NOT NULL CHECK (kind IN ('system', 'user', 'token')),
  name text NOT NULL,
  UNIQUE (kind, name)
);
INSERT INTO actor (kind, name) VALUES ('system', 'edicycle'), ('system', 'command line');

CREATE TABLE account (
  actor_id integer PRIMARY KEY REFERENCES actor,
  role text NOT NULL,
  password_hash text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  -- Sessions opened before this instant are over.
  sessions_from timestamptz(3) NOT NULL DEFAULT now(),
  disabled_at timestamptz(3)
);

CREATE TABLE token (
  id serial PRIMARY KEY,
  actor_id integer NOT NULL REFERENCES actor,
  role text NOT NULL,
  hash text NOT NULL UNIQUE,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  revoked_at timestamptz(3)
);

CREATE TABLE audit (
  id bigserial PRIMARY KEY,
  at timestamptz(3) NOT NULL DEFAULT now(),
  actor_id integer NOT NULL REFERENCES actor,
  action text NOT NULL,
  subject text NOT NULL,
  reason text
);

CREATE TABLE party (
  id serial PRIMARY KEY,
  identifier text NOT NULL UNIQUE,
  name text,
  -- The processes in which it has had a cycle.
  trades text[] NOT NULL DEFAULT '{}',
  -- JSON of how we trade with it, where someone has said.
  profile text
);

-- A certain alias names one party. Any other was only seen beside it, and may be a mailbox that several share.
CREATE TABLE party_alias (
  identifier text NOT NULL,
  party_id integer NOT NULL REFERENCES party,
  certain boolean NOT NULL,
  PRIMARY KEY (identifier, party_id)
);
CREATE UNIQUE INDEX party_alias_certain ON party_alias (identifier) WHERE certain;
CREATE INDEX party_alias_party_id_idx ON party_alias (party_id);

CREATE TABLE definition (
  id serial PRIMARY KEY,
  process text NOT NULL,
  version integer NOT NULL,
  source text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  UNIQUE (process, version)
);

CREATE TABLE cycle (
  -- Version 7, so that ids sort by creation.
  id uuid PRIMARY KEY,
  since timestamptz(3) NOT NULL,
  -- The deadline that people see, which stays once it is missed.
  deadline timestamptz(3),
  -- The instant at which a timer must fire.
  due_at timestamptz(3),
  definition_id integer NOT NULL,
  buyer_id integer,
  supplier_id integer,
  -- How many cycles of this identity ended before it.
  generation integer NOT NULL DEFAULT 0,
  seq integer NOT NULL,
  test boolean NOT NULL,
  escalated boolean NOT NULL,
  process text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,
  -- The rest of the identity: an order's release, an invoice's year.
  qualifier text COLLATE "C" NOT NULL,
  state text COLLATE "C" NOT NULL,
  head bytea NOT NULL,
  snapshot text NOT NULL
);
CREATE UNIQUE INDEX cycle_identity ON cycle (key, process, buyer_id, supplier_id, test, qualifier, generation);
CREATE INDEX cycle_state ON cycle (state, definition_id, id);
CREATE INDEX cycle_due ON cycle (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cycle_escalated ON cycle (id) WHERE escalated;
CREATE INDEX cycle_test ON cycle (id) WHERE test;

-- One row for each event that reached a cycle. It is also the outbox record of what that event emitted.
CREATE TABLE history (
  cycle_id uuid NOT NULL,
  at timestamptz(3) NOT NULL,
  received_at timestamptz(3) NOT NULL,
  recorded_at timestamptz(3) NOT NULL,
  outbox_id bigint NOT NULL,
  seq integer NOT NULL,
  actor_id integer NOT NULL,
  definition_id integer NOT NULL,
  -- A digest of the actor and the event's id. A rejected attempt has none, so that it can be sent again.
  idempotency_key uuid,
  document_id uuid,
  event text NOT NULL,
  -- JSON of the engine's `Effect`: status, reason, the states entered and the messages emitted.
  effect text NOT NULL,
  payload text NOT NULL,
  salt bytea NOT NULL,
  hash bytea NOT NULL,
  PRIMARY KEY (cycle_id, seq)
);
CREATE UNIQUE INDEX history_idempotency_key_key ON history (idempotency_key);
CREATE INDEX history_document ON history (document_id) WHERE document_id IS NOT NULL;

-- One row for each commit, not for each message. Positions are given after the commit, so that a reader never
-- passes a transaction that is still open; the id is drawn under the cycles' locks, which keeps each cycle's order.
CREATE TABLE outbox (
  id bigserial PRIMARY KEY,
  position bigint UNIQUE,
  recorded_at timestamptz(3) NOT NULL,
  -- Every message type in this commit.
  types text[] NOT NULL,
  -- Pairs that name the history rows with something to say, in order.
  cycle_ids uuid[] NOT NULL,
  seqs integer[] NOT NULL,
  -- JSON array of the messages that concern no cycle: {type, subject, data}.
  notices text NOT NULL,
  -- Changes to state_count: [{process, state, change}]. Test cycles are left out.
  counts jsonb NOT NULL
);
CREATE INDEX outbox_unpositioned ON outbox (id) WHERE position IS NULL;
CREATE INDEX outbox_notices ON outbox (position) WHERE notices <> '[]';

CREATE TABLE state_count (
  process text NOT NULL,
  state text NOT NULL,
  count bigint NOT NULL,
  PRIMARY KEY (process, state)
);

-- A file as it arrived. The same bytes are kept once.
CREATE TABLE interchange (
  id uuid PRIMARY KEY,
  sha256 text NOT NULL UNIQUE,
  name text,
  size integer NOT NULL,
  standard text,
  received_at timestamptz(3) NOT NULL,
  actor_id integer NOT NULL,
  backfill boolean NOT NULL,
  -- As an AS2 or AS4 gateway knew it.
  message_id text,
  transport_sender text,
  -- JSON array of the faults that belong to no document.
  problems text NOT NULL,
  -- Null until the file has been read to its end; 0 when nothing in it could be read.
  document_count integer
);
CREATE INDEX interchange_unfinished ON interchange (id) WHERE document_count IS NULL;
CREATE INDEX interchange_unreadable ON interchange (id) WHERE document_count = 0;

-- The original bytes, in pieces, so that no statement carries a whole large file.
CREATE TABLE interchange_content (
  interchange_id uuid NOT NULL,
  piece integer NOT NULL,
  bytes bytea NOT NULL,
  PRIMARY KEY (interchange_id, piece)
);

CREATE TABLE document (
  id uuid PRIMARY KEY,
  interchange_id uuid NOT NULL,
  -- Counts from 0 in the file.
  position integer NOT NULL,
  received_at timestamptz(3) NOT NULL,
  test boolean NOT NULL,
  -- It came to us, by the settings at the time.
  inbound boolean NOT NULL DEFAULT false,
  -- We have rejected it, so that another of its number is a correction.
  voided boolean NOT NULL DEFAULT false,
  standard text NOT NULL,
  type text NOT NULL,
  kind text NOT NULL,
  number text COLLATE "C",
  -- The most precise identifier of each side: GS, else ISA or UNB, else the body's.
  sender text,
  receiver text,
  -- Both ends of the envelope (ISA or UNB), as `sender>receiver`.
  mailboxes text,
  group_code text,
  -- Without leading zeros where they are numbers.
  interchange_control text COLLATE "C",
  group_control text COLLATE "C",
  -- A digest of kind, number and parties: the same for a document, its copies, its rivals and its revisions.
  identity uuid NOT NULL,
  digest text COLLATE "C" NOT NULL,
  -- It may differ from an earlier document of its identity, and be no conflict.
  revision boolean NOT NULL,
  -- An 'applied' document counts as held for as long as a row of `hold` names it.
  status text NOT NULL CHECK (status IN ('applied', 'held', 'duplicate', 'rejected', 'ignored', 'dismissed')),
  reason text,
  -- The document that this one repeats, or conflicts with.
  original_id uuid,
  -- JSON array of what its receiver answered, in a 997, 999, TA1, CONTRL, 824 or APERAK; then the answer that counts.
  answers text,
  answer_id uuid,
  answer_verdict text,
  answer_reason text,
  -- JSON of the document model.
  model text NOT NULL,
  UNIQUE (interchange_id, position)
);
CREATE INDEX document_number ON document (number);
CREATE INDEX document_identity ON document (identity);
CREATE INDEX document_interchange_control ON document (interchange_control, id);
CREATE INDEX document_group_control ON document (group_control, id) WHERE group_control IS NOT NULL;
CREATE INDEX document_original ON document (original_id) WHERE original_id IS NOT NULL;
CREATE INDEX document_set_aside ON document (status, id) WHERE status <> 'applied';
CREATE INDEX document_refused ON document (id) WHERE answer_verdict IN ('rejected', 'partly-rejected');

-- An event, or a part of a document, that waits for the cycle or the document that it cites.
CREATE TABLE hold (
  id uuid PRIMARY KEY,
  since timestamptz(3) NOT NULL,
  awaits text COLLATE "C" NOT NULL,
  -- The number that it cites, as written.
  cites text NOT NULL,
  event text NOT NULL,
  idempotency_key uuid UNIQUE,
  document_id uuid,
  reason text NOT NULL,
  -- The cycles that it may belong to.
  candidates uuid[] NOT NULL,
  -- JSON of what to do when the wait is over.
  request text NOT NULL
);
CREATE INDEX hold_awaits ON hold (awaits);
CREATE INDEX hold_document ON hold (document_id) WHERE document_id IS NOT NULL;
CREATE INDEX hold_candidates ON hold USING gin (candidates);

-- What search reads: each row leads to a cycle, a document or a held event. Rows are never updated, which keeps
-- the trigram index off the cycle table, where every transition would write to it.
CREATE TABLE reference (
  -- Letters and digits only, in upper case: see `searchTerm`.
  term text COLLATE "C" NOT NULL,
  -- 'key': a cycle's own. 'number': a document's own, or one given by an event. 'cited': any other.
  role text NOT NULL,
  cycle_id uuid,
  document_id uuid,
  hold_id uuid
);
CREATE INDEX reference_term ON reference (term);
CREATE INDEX reference_trigrams ON reference USING gin (term gin_trgm_ops);

CREATE TABLE heartbeat (
  name text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);

-- Drawn in the transaction that writes the document, so that there is no gap.
CREATE TABLE control_number (
  -- Both ends of the envelope, as `sender>receiver`.
  route text PRIMARY KEY,
  last integer NOT NULL
);
