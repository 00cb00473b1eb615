// Our commit comes before Kafka's, so a message may be read again. An event that has its dead letter is done with.
import { hash } from 'node:crypto';
import { memoize } from 'es-toolkit';
import type { ConsumedRecord } from '../outbox/kafka-client';
import type { Services } from '../runtime/services';
import { type DeadLetter, sendDeadLetters } from './dead-letter';

const EXCERPT_BYTES = 2000;

export interface Place {
  record: ConsumedRecord;
  /** In the message's array of events. */
  index: number;
}

export type Refused = Place & { why: DeadLetter['data'] };

const KEY = "message_offset || ' ' || index || ' ' || sha256 AS key";
const EARLIER = `SELECT ${KEY} FROM refused_event WHERE topic = $1 AND partition = $2 AND message_offset BETWEEN $3 AND $4`;
const NOTE = `INSERT INTO refused_event SELECT $1, $2, * FROM unnest($3::bigint[], $4::int[], $5::text[])
  ON CONFLICT DO NOTHING RETURNING ${KEY}`;

/** For a batch of one partition's records, in their order. */
export async function refusalsIn({ db, store, logger }: Services, topic: string, records: ConsumedRecord[]) {
  const [first, last] = [records[0], records.at(-1)];
  const partition = first?.partition;
  const digestOf = memoize(({ value }: ConsumedRecord) => hash('sha256', value ?? ''));
  const keyOf = ({ record, index }: Place) => `${record.offset} ${index} ${digestOf(record)}`;
  const keysIn = ({ rows }: { rows: { key: string }[] }) => new Set(rows.map(({ key }) => key));
  const earlier = keysIn(await db.query(EARLIER, [topic, partition, first?.offset, last?.offset]));

  function letterFor({ record: { offset, value }, index, why }: Refused): DeadLetter {
    const message = value?.toString('utf8', 0, EXCERPT_BYTES);
    return { subject: `${topic}/${partition}/${offset}`, data: { topic, partition, offset, index, message, ...why } };
  }

  return {
    hasLetter: (place: Place): boolean => earlier.size > 0 && earlier.has(keyOf(place)),

    /** Sends the letters that no worker has sent. */
    async send(refused: Refused[]): Promise<void> {
      if (refused.length === 0) return;
      const columns = [
        refused.map(({ record }) => record.offset),
        refused.map(({ index }) => index),
        refused.map(({ record }) => digestOf(record)),
      ];
      const letters = await store.transaction(async (transaction) => {
        const noted = keysIn(await transaction.query(NOTE, [topic, partition, ...columns]));
        const fresh = refused.filter((each) => noted.has(keyOf(each))).map(letterFor);
        sendDeadLetters(transaction, 'event', fresh);
        return fresh;
      });
      const [one] = letters;
      if (one)
        logger.warn(`Events from Kafka refused: ${letters.length}. The first, ${one.subject}: ${one.data.reason}`);
    },
  };
}
