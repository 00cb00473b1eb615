import { chunk } from 'es-toolkit';
import { parseJson } from '../api/body';
import { demandFewEnough, MOST_EVENTS, submitEvents } from '../api/events';
import { type ConsumedRecord, consume } from '../outbox/kafka-client';
import type { Services } from '../runtime/services';
import { gatewayActor } from './actor';
import { type DeadLetter, sendDeadLetters } from './dead-letter';
import type { ErpEvents } from './settings';

const EXCERPT_BYTES = 2000;

function eventsIn({ value }: ConsumedRecord): unknown[] {
  const body = parseJson(value ?? Buffer.alloc(0));
  return Array.isArray(body) ? demandFewEnough(body) : [body];
}

async function take(services: Services, actorId: number, topic: string, records: ConsumedRecord[]): Promise<void> {
  const letters: DeadLetter[] = [];
  const refuse = ({ partition, offset, value }: ConsumedRecord, why: DeadLetter['data']) => {
    const message = value?.toString('utf8', 0, EXCERPT_BYTES);
    letters.push({ subject: `${topic}/${partition}/${offset}`, data: { topic, partition, offset, message, ...why } });
  };
  const events = records.flatMap((record) => {
    try {
      return eventsIn(record).map((input) => ({ record, input }));
    } catch (error) {
      refuse(record, { reason: (error as Error).message });
      return [];
    }
  });
  for (const slice of chunk(events, MOST_EVENTS)) {
    const inputs = slice.map(({ input }) => input);
    const results = await submitEvents(services, actorId, inputs);
    for (const [index, { record }] of slice.entries()) {
      const result = results[index];
      if (result?.status !== 'rejected' && result?.status !== 'ignored') continue;
      refuse(record, { id: result.id, cycle: result.cycle, reason: result.reason ?? result.status });
    }
  }
  await sendDeadLetters(services.store, 'event', letters);
  const [first] = letters;
  if (first) {
    const count = letters.length;
    services.logger.warn(`Events from Kafka refused: ${count}. The first, ${first.subject}: ${first.data.reason}`);
  }
}

/** Applies a topic's messages as `POST /events` would, until `signal` aborts. */
export async function consumeErpEvents(services: Services, source: ErpEvents, signal: AbortSignal): Promise<void> {
  const actorId = await gatewayActor(services, `Kafka topic ${source.topic}`);
  if (!signal.aborted) await consume(source, (records) => take(services, actorId, source.topic, records), signal);
}
