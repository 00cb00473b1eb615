-- The 997, 999 or CONTRL that we wrote for the documents of a file from one position to another.
CREATE TABLE acknowledgment (
  interchange_id uuid NOT NULL,
  first_position integer NOT NULL,
  last_position integer NOT NULL,
  written_at timestamptz(3) NOT NULL,
  -- The cycle whose history tells of it, if any.
  cycle_id uuid,
  type text NOT NULL,
  -- A JSON string, since it may repeat any character of the partner's envelope.
  content text NOT NULL,
  PRIMARY KEY (interchange_id, first_position)
);
