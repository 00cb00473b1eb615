-- The cycles that a commit changed without emitting anything. With `cycle_ids`, they are what a seal must cover.
ALTER TABLE outbox ADD COLUMN silent_ids uuid[] NOT NULL DEFAULT '{}';

-- What the archiver has yet to do. Triggers fill it, so that no writer can forget to, and it commits with its cause.
CREATE TABLE archive_queue (
  id bigserial PRIMARY KEY,
  kind text NOT NULL CHECK (kind IN ('original', 'history')),
  -- A file's id, or a cycle's.
  subject uuid NOT NULL,
  since timestamptz(3) NOT NULL DEFAULT now(),
  -- Set where the fault is this entry's own, so that it does not hold up the others.
  error text,
  retry_at timestamptz(3)
);
CREATE INDEX archive_queue_subject ON archive_queue (subject);

CREATE FUNCTION queue_originals() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO archive_queue (kind, subject)
  SELECT DISTINCT 'original', interchange_id FROM arrived WHERE kind = 'invoice' AND NOT test;
  RETURN NULL;
END $$;
CREATE TRIGGER queue_originals AFTER INSERT ON document REFERENCING NEW TABLE AS arrived
  FOR EACH STATEMENT EXECUTE FUNCTION queue_originals();

CREATE FUNCTION queue_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO archive_queue (kind, subject) VALUES ('history', NEW.id);
  RETURN NULL;
END $$;
CREATE TRIGGER queue_history AFTER INSERT OR UPDATE OF seq ON cycle FOR EACH ROW
  WHEN (NEW.process = 'inbound-invoice' AND NOT NEW.test AND NEW.state IN ('Processed', 'Abandoned', 'Archived'))
  EXECUTE FUNCTION queue_history();

-- How each bucket was last reached, so that it can still be read once the settings name another.
CREATE TABLE archive_bucket (
  vault text PRIMARY KEY,
  address text NOT NULL
);

-- An object that was written to a vault and read back.
CREATE TABLE archive_object (
  -- A file's id with seq 0, or a cycle's with the length of the history.
  subject uuid NOT NULL,
  seq integer NOT NULL,
  -- The invoice's number; for a file, its first invoice's.
  key text NOT NULL,
  vault text NOT NULL,
  name text COLLATE "C" NOT NULL,
  version text,
  sha256 text NOT NULL,
  archived_at timestamptz(3) NOT NULL DEFAULT now(),
  retain_until timestamptz(3) NOT NULL,
  seal integer,
  PRIMARY KEY (subject, seq)
);
CREATE INDEX archive_object_unsealed ON archive_object (archived_at) WHERE seal IS NULL;

CREATE TABLE archive_seal (
  number integer PRIMARY KEY,
  sha256 text NOT NULL,
  sealed_at timestamptz(3) NOT NULL,
  -- Every change up to this place in the outbox is sealed.
  position bigint NOT NULL
);
