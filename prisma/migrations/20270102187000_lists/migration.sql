-- A list reads each state's cycles apart, so that the finished ones never stand in the way of the open ones.
DROP INDEX cycle_amount;
CREATE INDEX cycle_amount ON cycle (state, definition_id, currency, amount) WHERE amount IS NOT NULL OR currency IS NOT NULL;

-- The age lets a list that is newest first pass over cycles without reading them. It is an expression, so that the
-- planner cannot take `cycle_age` for such a list, and sort.
DROP INDEX cycle_state;
CREATE INDEX cycle_state ON cycle (state, definition_id, id, (since AT TIME ZONE 'UTC'));

-- To find the few items that the queue tells of elsewhere.
DROP INDEX work_item_related;
CREATE INDEX work_item_related ON work_item (kind, related) WHERE related IS NOT NULL;
CREATE INDEX work_item_rejected ON work_item (id) WHERE reasons[1] = 'rejected';
