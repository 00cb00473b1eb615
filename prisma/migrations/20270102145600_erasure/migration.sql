-- The digest of a file's content once a person was erased from it. `sha256` stays, so that a repeat is still known.
ALTER TABLE interchange ADD COLUMN erased_sha256 text;
