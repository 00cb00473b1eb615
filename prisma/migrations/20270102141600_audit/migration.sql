-- What sort of thing the subject is, what was chosen besides the reason, and the bulk action that it was a part of.
ALTER TABLE audit ADD COLUMN kind text, ADD COLUMN detail text, ADD COLUMN bulk_id uuid;
-- A hash, since a subject may be longer than a B-tree takes.
CREATE INDEX audit_subject ON audit USING hash (subject);
CREATE INDEX audit_actor ON audit (actor_id, id);
CREATE INDEX audit_action ON audit (action, id);
CREATE INDEX audit_kind ON audit (kind, id) WHERE kind IS NOT NULL;
CREATE INDEX audit_at ON audit (at);

-- Each section of the settings as it was last seen, so that an edit by hand reaches the audit log.
CREATE TABLE settings_section (
  name text PRIMARY KEY,
  digest text NOT NULL
);
