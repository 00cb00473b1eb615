-- JSON array of the cycles that stand for its citations, by an operator's word on it or on a document that it cites.
ALTER TABLE document ADD COLUMN attachments text;
CREATE INDEX document_attached ON document (number) WHERE attachments IS NOT NULL;

-- Why an operator gave up a file in which nothing could be read.
ALTER TABLE interchange ADD COLUMN dismissal text;

-- The documents, files and held events that were found to have waited too long, so that each escalates once.
CREATE TABLE inbox_escalation (
  subject uuid PRIMARY KEY
);
