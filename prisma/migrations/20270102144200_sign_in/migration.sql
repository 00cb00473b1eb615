-- An account has a password, or else is known to an OpenID provider.
ALTER TABLE account
  DROP COLUMN sessions_from,
  ALTER COLUMN password_hash DROP NOT NULL,
  ADD COLUMN issuer text,
  ADD COLUMN subject text,
  ADD UNIQUE (issuer, subject);

CREATE TABLE session (
  id uuid PRIMARY KEY,
  actor_id integer NOT NULL REFERENCES actor,
  ends_at timestamptz(3) NOT NULL
);

-- Failed sign-ins, under the digest of what is counted: a name, an address or a browser.
CREATE TABLE sign_in_count (
  key text PRIMARY KEY,
  count integer NOT NULL,
  ends_at timestamptz(3) NOT NULL
);
CREATE INDEX sign_in_count_ends ON sign_in_count (ends_at);

ALTER TABLE token
  -- Whose hand it is: the user who made it, directly or through other tokens. Null if the command line did.
  ADD COLUMN owner_id integer REFERENCES actor,
  -- The identifier of the one partner for which it sends.
  ADD COLUMN partner text;
