-- The token that started a bulk action, which stops if that is revoked.
ALTER TABLE bulk ADD COLUMN token_id integer;

-- Whose a delivery was when it left the work queue to be tried again. It is theirs again if it comes back.
ALTER TABLE delivery ADD COLUMN assignee text;

CREATE OR REPLACE FUNCTION queue_delivery() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  holder text;
  kept text;
BEGIN
  DELETE FROM work_item WHERE id = NEW.id RETURNING assignee INTO holder;
  holder := coalesce(holder, NEW.assignee);
  kept := CASE WHEN NEW.status = 'pending' THEN holder END;
  IF kept IS DISTINCT FROM NEW.assignee THEN
    UPDATE delivery SET assignee = kept WHERE id = NEW.id;
  END IF;
  IF NEW.status IN ('failed', 'parked') THEN
    INSERT INTO work_item (id, since, related, retriable, subject, kind, process, currency, amount, assignee, name,
                           reasons, parties)
    SELECT NEW.id, NEW.created_at, cycle.id, NEW.status = 'failed', 'delivery',
           CASE WHEN NEW.status = 'failed' THEN 'delivery' ELSE 'approval' END, process, currency, amount, holder,
           concat_ws(' · ', coalesce(NEW.about, NEW.type), key), ARRAY[NEW.status],
           array_remove(NEW.partner || ARRAY(SELECT identifier FROM party WHERE id IN (buyer_id, supplier_id)), NULL)
    FROM (SELECT) AS one LEFT JOIN cycle ON cycle.id = NEW.cycle_id;
  END IF;
  RETURN NULL;
END $$;
