-- When the escalated cycles are many, a list finds them in each state without reading the others.
CREATE INDEX cycle_escalated_age ON cycle (state, definition_id, since) WHERE escalated;
