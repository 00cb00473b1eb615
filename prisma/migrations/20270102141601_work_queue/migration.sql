-- One narrow row for each thing that needs a person, and none for settled work. The store keeps the cycles' rows and
-- triggers keep the others, so each commits with its cause. Test traffic has none.
CREATE TABLE work_item (
  -- The id of the cycle, document, file, held event or delivery.
  id uuid PRIMARY KEY,
  since timestamptz(3) NOT NULL,
  -- The document that a cycle's trouble is about, or a delivery's cycle.
  related uuid,
  retriable boolean NOT NULL DEFAULT false,
  -- It has a deadline, which can be postponed.
  timed boolean NOT NULL DEFAULT false,
  subject text COLLATE "C" NOT NULL,
  kind text COLLATE "C" NOT NULL,
  process text COLLATE "C",
  currency text COLLATE "C",
  amount numeric,
  assignee text,
  name text NOT NULL,
  reasons text[] COLLATE "C" NOT NULL,
  -- The identifiers of both sides.
  parties text[] COLLATE "C" NOT NULL DEFAULT '{}'
) WITH (autovacuum_vacuum_scale_factor = 0.05);
CREATE INDEX work_item_related ON work_item (related) WHERE related IS NOT NULL;

-- PostgreSQL cannot read JSON that escapes a NUL or half a surrogate pair.
CREATE FUNCTION readable_json(source text) RETURNS json LANGUAGE sql IMMUTABLE
  RETURN regexp_replace(source, '\\u(0000|d[89a-f][0-9a-f]{2})', '\\ufffd', 'g')::json;

CREATE FUNCTION awaited_process(awaits text) RETURNS text LANGUAGE sql IMMUTABLE
  RETURN substring(awaits FROM '^cycle (\S+)');

CREATE FUNCTION queue_document(wanted uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  listed boolean;
  why text;
BEGIN
  -- The lock comes first: of two transactions that each end one of its holds, the later then sees both.
  PERFORM FROM work_item WHERE id = wanted FOR UPDATE;
  listed := FOUND;
  SELECT CASE WHEN status = 'rejected' THEN status
              WHEN status = 'held' AND original_id IS NOT NULL THEN 'conflicting'
              WHEN status = 'held' OR EXISTS (SELECT FROM hold WHERE document_id = wanted) THEN 'held'
              -- Where it has a cycle, the cycle tells of it.
              WHEN answer_verdict IN ('rejected', 'partly-rejected') AND status <> 'dismissed'
                   AND NOT EXISTS (SELECT FROM history WHERE document_id = wanted) THEN 'refused' END
  INTO why FROM document WHERE id = wanted AND NOT test;
  IF why IS NULL THEN
    DELETE FROM work_item WHERE id = wanted;
  ELSIF listed THEN
    UPDATE work_item SET reasons = ARRAY[why] WHERE id = wanted AND reasons[1] <> why;
  ELSE
    INSERT INTO work_item (id, since, subject, kind, process, currency, amount, name, reasons, parties)
    SELECT id, received_at, 'document', 'unmatched',
           (SELECT awaited_process(awaits) FROM hold WHERE document_id = wanted LIMIT 1), read.currency,
           substring(read.total FROM '^-?\d{1,30}(?:\.\d{1,30})?$')::numeric, concat_ws(' ', type, number), ARRAY[why],
           array_remove(ARRAY[sender, receiver], NULL)
    FROM document, json_to_record(readable_json(model)) AS read (total text, currency text) WHERE id = wanted
    ON CONFLICT DO NOTHING;
  END IF;
END $$;

CREATE FUNCTION queue_changed_document() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM queue_document(NEW.id);
  RETURN NULL;
END $$;
-- Deferred, since a document and its holds are written in either order.
CREATE CONSTRAINT TRIGGER queue_new_document AFTER INSERT ON document INITIALLY DEFERRED FOR EACH ROW
  WHEN (NEW.status IN ('held', 'rejected')) EXECUTE FUNCTION queue_changed_document();
CREATE CONSTRAINT TRIGGER queue_changed_document AFTER UPDATE OF status ON document INITIALLY DEFERRED FOR EACH ROW
  WHEN (NEW.status <> OLD.status) EXECUTE FUNCTION queue_changed_document();
CREATE CONSTRAINT TRIGGER queue_answered_document AFTER UPDATE OF answer_verdict ON document INITIALLY DEFERRED FOR EACH ROW
  WHEN (NEW.answer_verdict IN ('rejected', 'partly-rejected') OR OLD.answer_verdict IN ('rejected', 'partly-rejected'))
  EXECUTE FUNCTION queue_changed_document();

CREATE FUNCTION queue_held_event(held hold) RETURNS void LANGUAGE sql AS $$
  INSERT INTO work_item (id, since, subject, kind, process, name, reasons, parties)
  SELECT held.id, held.since, 'event', 'unmatched', awaited_process(held.awaits), held.event || ' · ' || held.cites, '{held}',
         array_remove(ARRAY[target #>> '{buyer,identifiers,0}', target #>> '{supplier,identifiers,0}'], NULL)
  FROM json_extract_path(readable_json(held.request), 'target') AS target WHERE target ->> 'test' IS DISTINCT FROM 'true'
  ON CONFLICT DO NOTHING
$$;

CREATE FUNCTION queue_hold() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF coalesce(NEW.document_id, OLD.document_id) IS NOT NULL THEN
    PERFORM queue_document(coalesce(NEW.document_id, OLD.document_id));
  END IF;
  IF TG_OP = 'DELETE' THEN
    DELETE FROM work_item WHERE id = OLD.id;
  ELSIF NEW.idempotency_key IS NOT NULL THEN
    PERFORM queue_held_event(NEW);
  END IF;
  RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER queue_new_hold AFTER INSERT OR UPDATE OF document_id ON hold INITIALLY DEFERRED FOR EACH ROW
  WHEN (NEW.document_id IS NOT NULL OR NEW.idempotency_key IS NOT NULL) EXECUTE FUNCTION queue_hold();
CREATE CONSTRAINT TRIGGER queue_ended_hold AFTER DELETE ON hold INITIALLY DEFERRED FOR EACH ROW
  WHEN (OLD.document_id IS NOT NULL OR OLD.idempotency_key IS NOT NULL) EXECUTE FUNCTION queue_hold();

CREATE FUNCTION queue_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.dismissal IS NOT NULL THEN
    DELETE FROM work_item WHERE id = NEW.id;
  ELSE
    INSERT INTO work_item (id, since, subject, kind, name, reasons)
    VALUES (NEW.id, NEW.received_at, 'file', 'unmatched', coalesce(NEW.name, NEW.id::text), '{unreadable}')
    ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER queue_file AFTER INSERT OR UPDATE OF document_count, dismissal ON interchange FOR EACH ROW
  WHEN (NEW.document_count = 0) EXECUTE FUNCTION queue_file();

CREATE FUNCTION queue_delivery() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM work_item WHERE id = NEW.id;
  IF NEW.status IN ('failed', 'parked') THEN
    INSERT INTO work_item (id, since, related, retriable, subject, kind, process, currency, amount, name, reasons, parties)
    SELECT NEW.id, NEW.created_at, cycle.id, NEW.status = 'failed', 'delivery',
           CASE WHEN NEW.status = 'failed' THEN 'delivery' ELSE 'approval' END, process, currency, amount,
           concat_ws(' · ', coalesce(NEW.about, NEW.type), key), ARRAY[NEW.status],
           array_remove(NEW.partner || ARRAY(SELECT identifier FROM party WHERE id IN (buyer_id, supplier_id)), NULL)
    FROM (SELECT) AS one LEFT JOIN cycle ON cycle.id = NEW.cycle_id;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER queue_new_delivery AFTER INSERT ON delivery FOR EACH ROW
  WHEN (NEW.status IN ('failed', 'parked')) EXECUTE FUNCTION queue_delivery();
CREATE TRIGGER queue_changed_delivery AFTER UPDATE OF status ON delivery FOR EACH ROW
  WHEN (NEW.status IN ('failed', 'parked') OR OLD.status IN ('failed', 'parked')) EXECUTE FUNCTION queue_delivery();

-- A frozen selection of the queue, and once it is started, what is done to it.
CREATE TABLE bulk (
  id uuid PRIMARY KEY,
  actor_id integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  started_at timestamptz(3),
  finished_at timestamptz(3),
  action text,
  reason text,
  until timestamptz(3),
  assignee text,
  total integer NOT NULL DEFAULT 0,
  done integer NOT NULL DEFAULT 0,
  skipped integer NOT NULL DEFAULT 0
);
CREATE INDEX bulk_unfinished ON bulk (id) WHERE finished_at IS NULL;

-- An item as it was when it was selected.
CREATE TABLE bulk_item (
  bulk_id uuid NOT NULL,
  position integer NOT NULL,
  id uuid NOT NULL,
  seen integer NOT NULL,
  subject text NOT NULL,
  kind text NOT NULL,
  name text NOT NULL,
  reasons text[] NOT NULL,
  -- The bulk actions that it can take.
  actions text[] NOT NULL,
  amount numeric,
  currency text,
  status text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'done', 'skipped')),
  -- JSON of what came of it.
  result text,
  PRIMARY KEY (bulk_id, position)
);
CREATE INDEX bulk_item_pending ON bulk_item (bulk_id, position) WHERE status = 'pending';
