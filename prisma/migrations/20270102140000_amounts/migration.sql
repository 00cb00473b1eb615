-- What a cycle is worth, as its process reckons it. A credit is negative.
ALTER TABLE cycle ADD COLUMN amount numeric, ADD COLUMN currency text COLLATE "C";

-- What lists sort and filter by. Every transition pays for each of these, so there is none for a combination.
CREATE INDEX cycle_age ON cycle (state, definition_id, since);
CREATE INDEX cycle_deadline ON cycle (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX cycle_amount ON cycle (amount) WHERE amount IS NOT NULL;
CREATE INDEX cycle_buyer ON cycle (buyer_id, id) WHERE buyer_id IS NOT NULL;
CREATE INDEX cycle_supplier ON cycle (supplier_id, id) WHERE supplier_id IS NOT NULL;

-- The currency is empty for the cycles that have none. An outbox row's `counts` name both too.
ALTER TABLE state_count ADD COLUMN currency text NOT NULL DEFAULT '', ADD COLUMN amount numeric NOT NULL DEFAULT 0,
  DROP CONSTRAINT state_count_pkey, ADD PRIMARY KEY (process, state, currency);
