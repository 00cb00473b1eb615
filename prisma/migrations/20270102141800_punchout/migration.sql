-- A cXML response names no request, so it is paired with the one that awaits an answer at its time.
ALTER TABLE document ADD COLUMN asked_at timestamptz(3);
CREATE INDEX document_asked ON document (asked_at) WHERE asked_at IS NOT NULL;
CREATE INDEX document_asked_lately ON document (received_at) WHERE asked_at IS NOT NULL;

-- A cXML order names no cart, so each leaves marks by which the other finds it.
CREATE TABLE cart_mark (
  mark uuid NOT NULL,
  cycle_id uuid NOT NULL,
  PRIMARY KEY (mark, cycle_id)
);
