-- An address of the console, with its filters and order, under a name of one user's choosing.
CREATE TABLE saved_view (
  actor_id integer NOT NULL REFERENCES actor,
  name text NOT NULL,
  address text NOT NULL,
  PRIMARY KEY (actor_id, name)
);
