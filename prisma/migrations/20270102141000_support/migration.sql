-- A name as people type it: letters and digits only, in upper case, without accents. `foldedName` does the same.
CREATE FUNCTION folded_name(name text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE STRICT
RETURN regexp_replace(
  replace(replace(replace(translate(upper(normalize(name, NFKD)), 'ØŁĐ', 'OLD'), 'Œ', 'OE'), 'Æ', 'AE'), 'ß', 'SS'),
  '[^[:alnum:]]|[\u0300-\u036f]', '', 'g');

CREATE INDEX party_name_trigrams ON party USING gin (folded_name(name) gin_trgm_ops) WITH (fastupdate = off);
CREATE INDEX party_alias_trigrams ON party_alias USING gin (folded_name(identifier) gin_trgm_ops) WITH (fastupdate = off);

-- What looks like a number in a file in which nothing could be read, as `searchTerm` gives it.
CREATE TABLE file_term (
  interchange_id uuid NOT NULL,
  term text COLLATE "C" NOT NULL,
  PRIMARY KEY (interchange_id, term)
);
CREATE INDEX file_term_trigrams ON file_term USING gin (term gin_trgm_ops);

CREATE TABLE share_link (
  id uuid PRIMARY KEY,
  cycle_id uuid NOT NULL,
  -- SHA-256 of the token, which is kept nowhere.
  hash text NOT NULL UNIQUE,
  actor_id integer NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  expires_at timestamptz(3) NOT NULL,
  revoked_at timestamptz(3)
);
CREATE INDEX share_link_cycle ON share_link (cycle_id, id);
