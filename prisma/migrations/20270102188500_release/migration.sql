-- The release that made this database, and each that has served it since. The highest says who may open it.
CREATE TABLE release (
  version text PRIMARY KEY
);
