-- A version from a user's file stays in force when the file goes, whereas a built-in one follows upgrades.
ALTER TABLE definition ADD COLUMN from_file boolean NOT NULL DEFAULT false;

CREATE TABLE cycle_migration (
  id serial PRIMARY KEY,
  process text NOT NULL,
  from_versions integer[] NOT NULL,
  to_version integer NOT NULL,
  states text NOT NULL,
  actor_id integer NOT NULL,
  reason text NOT NULL,
  total integer NOT NULL,
  moved integer NOT NULL DEFAULT 0,
  stayed integer NOT NULL DEFAULT 0,
  started_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  leased_until timestamptz(3) NOT NULL,
  finished_at timestamptz(3)
);
CREATE UNIQUE INDEX cycle_migration_under_way ON cycle_migration (process) WHERE finished_at IS NULL;
