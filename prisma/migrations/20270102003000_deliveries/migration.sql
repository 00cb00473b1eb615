-- How far each destination has followed the feed.
CREATE TABLE feed_cursor (
  name text PRIMARY KEY,
  cursor text NOT NULL,
  -- Every commit up to this position has been followed to its end.
  position bigint NOT NULL
);

-- One message on its way to one destination.
CREATE TABLE delivery (
  id uuid PRIMARY KEY,
  seq bigserial NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  -- When to try it. Only the first of a line has one, so that those behind it cost nothing while they wait.
  due_at timestamptz(3),
  settled_at timestamptz(3),
  cycle_id uuid,
  -- For a reminder: the cycle's `seq` when its escalation was last seen open.
  reminder_seq integer,
  -- Since it was made, or last retried.
  failures integer NOT NULL DEFAULT 0,
  destination text COLLATE "C" NOT NULL,
  kind text NOT NULL,
  -- A destination's deliveries of one line go in order. It is the feed's subject; a reminder is a line of its own.
  line text COLLATE "C" NOT NULL,
  event_id text COLLATE "C" NOT NULL,
  type text NOT NULL,
  partner text,
  about text,
  status text NOT NULL CHECK (status IN ('pending', 'parked', 'failed', 'delivered', 'dropped', 'withdrawn')),
  note text,
  -- [{at, error}]
  attempts jsonb NOT NULL DEFAULT '[]',
  -- JSON of the feed's event, until it is delivered.
  event text,
  UNIQUE (event_id, destination)
);
CREATE INDEX delivery_due ON delivery (destination, due_at, seq) WHERE due_at IS NOT NULL;
CREATE INDEX delivery_line ON delivery (destination, line, seq) WHERE status IN ('pending', 'failed');
CREATE INDEX delivery_undelivered ON delivery (status, id) WHERE status <> 'delivered';
CREATE INDEX delivery_cycle ON delivery (cycle_id);
CREATE INDEX delivery_reminders ON delivery (partner, settled_at) WHERE reminder_seq IS NOT NULL;
CREATE INDEX delivery_open_reminders ON delivery (partner, seq)
  WHERE reminder_seq IS NOT NULL AND status IN ('pending', 'failed');

-- Outcomes that the cycles have yet to hear of. They commit with the deliveries, so that a crash loses none.
CREATE TABLE delivery_report (
  id bigserial PRIMARY KEY,
  destination text NOT NULL,
  outcomes text NOT NULL
);
