import { chunk } from 'es-toolkit';
import { parseJson } from '../api/body';
import { demandFewEnough, MOST_EVENTS, submitEvents } from '../api/events';
import { type ConsumedRecord, consume } from '../outbox/kafka-client';
import type { Services } from '../runtime/services';
import { gatewayActor } from './actor';
import { type Refused, refusalsIn } from './refused-events';
import type { ErpEvents } from './settings';

function eventsIn({ value }: ConsumedRecord): unknown[] {
  const body = parseJson(value ?? Buffer.alloc(0));
  return Array.isArray(body) ? demandFewEnough(body) : [body];
}

async function take(services: Services, actorId: number, topic: string, records: ConsumedRecord[]): Promise<void> {
  const refusals = await refusalsIn(services, topic, records);
  const unreadable: Refused[] = [];
  const events = records.flatMap((record) => {
    try {
      return eventsIn(record).map((input, index) => ({ record, index, input }));
    } catch (error) {
      unreadable.push({ record, index: 0, why: { reason: (error as Error).message } });
      return [];
    }
  });
  await refusals.send(unreadable);
  const untried = events.filter((event) => !refusals.hasLetter(event));
  for (const slice of chunk(untried, MOST_EVENTS)) {
    const inputs = slice.map(({ input }) => input);
    const results = await submitEvents(services, actorId, inputs);
    await refusals.send(
      slice.flatMap(({ record, index }, at) => {
        const result = results[at];
        if (result?.status !== 'rejected' && result?.status !== 'ignored') return [];
        return { record, index, why: { id: result.id, cycle: result.cycle, reason: result.reason ?? result.status } };
      }),
    );
  }
}

/** Applies a topic's messages as `POST /events` would, until `signal` aborts. */
export async function consumeErpEvents(services: Services, source: ErpEvents, signal: AbortSignal): Promise<void> {
  const actorId = await gatewayActor(services, `Kafka topic ${source.topic}`);
  if (!signal.aborted) await consume(source, (records) => take(services, actorId, source.topic, records), signal);
}
