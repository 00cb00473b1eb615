-- Thresholds from a file. An empty location or partner stands for all.
CREATE TABLE threshold_reference (
  item text NOT NULL,
  location text NOT NULL,
  partner text NOT NULL,
  minimum text,
  maximum text,
  pack text,
  moq text,
  safety text,
  lead text,
  review text,
  price text,
  currency text,
  PRIMARY KEY (item, location, partner)
);

-- What finds and sorts the `vmi` cycles. It is written with them, and holds nothing that they do not.
CREATE TABLE stock_position (
  id uuid PRIMARY KEY,
  buyer_id integer,
  supplier_id integer,
  -- The lower, the sooner it runs out.
  rank integer NOT NULL,
  test boolean NOT NULL,
  state text NOT NULL,
  location text NOT NULL,
  -- The cause for which it bears the escalation of all the positions that are late.
  alarm text
);
CREATE INDEX stock_position_rank ON stock_position (rank, id) WHERE NOT test;
CREATE INDEX stock_position_state ON stock_position (state, rank, id) WHERE NOT test;
CREATE INDEX stock_position_location ON stock_position (location, rank, id) WHERE NOT test;
CREATE INDEX stock_position_alarm ON stock_position (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE stock_code (
  code text NOT NULL,
  location text NOT NULL,
  position_id uuid NOT NULL,
  PRIMARY KEY (code, location, position_id)
);

CREATE SEQUENCE stock_order_number;
