-- Each server on a shared database, with what the others must agree on.
CREATE TABLE peer (
  id uuid PRIMARY KEY,
  seen_at timestamptz(3) NOT NULL DEFAULT now(),
  name text NOT NULL,
  duties text[] NOT NULL,
  folder text NOT NULL,
  settings text NOT NULL,
  session text,
  destinations text[] NOT NULL
);

-- A digest of where its destination leads, by which it is known again under another name.
ALTER TABLE feed_cursor ADD COLUMN address text;

-- What is open is found through partial indexes, whose dead entries lie in the way until a vacuum. By default one
-- comes when a fifth of the table is dead, and skips the indexes if few pages are touched: both grow with the past.
ALTER TABLE cycle SET (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 50000, vacuum_index_cleanup = on);
ALTER TABLE outbox SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);
ALTER TABLE delivery SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);
ALTER TABLE interchange SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_threshold = 1000, vacuum_index_cleanup = on);
ALTER TABLE archive_object SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);
ALTER TABLE bulk_item SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on);
