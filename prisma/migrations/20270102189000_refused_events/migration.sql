-- The events from Kafka that have a dead letter, so that a message which is read again gets no second one.
CREATE TABLE refused_event (
  topic text NOT NULL,
  partition integer NOT NULL,
  message_offset bigint NOT NULL,
  index integer NOT NULL,
  -- Of the message, since a topic that is made again uses its offsets again.
  sha256 text NOT NULL,
  PRIMARY KEY (topic, partition, message_offset, index, sha256)
);
