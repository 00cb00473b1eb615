import type { CycleEvent, Effect } from '../engine/types';
import type { Services } from '../runtime/services';
import type { Payload } from '../store/chain';
import { milliseconds } from '../store/row-set';

export const BEFORE_ALL_IDS = '00000000-0000-0000-0000-000000000000';

/** An event as a history has it. */
export interface PastEvent {
  event: CycleEvent;
  definitionId: number;
  effect: string;
}

interface Row extends Omit<PastEvent, 'event'> {
  cycle: string;
  name: string;
  at: number;
  actor: number;
  documentId: string | null;
  payload: string;
}

export const effectOf = ({ effect }: PastEvent): Effect => JSON.parse(effect);

/** Up to the row that each cycle was read at, whatever has come since. */
export async function historiesOf(
  { db }: Services,
  cycles: { id: string; seq: number }[],
): Promise<Map<string, PastEvent[]>> {
  const { rows } = await db.query<Row>(
    `SELECT cycle_id AS cycle, event AS name, ${milliseconds('at')} AS at, actor_id AS actor, effect, payload,
            definition_id AS "definitionId", document_id AS "documentId"
     FROM unnest($1::uuid[], $2::int[]) AS wanted (id, last),
       LATERAL (SELECT * FROM history WHERE cycle_id = wanted.id AND seq <= wanted.last OFFSET 0) own
     ORDER BY seq`,
    [cycles.map(({ id }) => id), cycles.map(({ seq }) => seq)],
  );
  const histories = new Map(cycles.map(({ id }): [string, PastEvent[]] => [id, []]));
  for (const { cycle, name, at, actor, documentId, payload, definitionId, effect } of rows) {
    const { data, from, backfill } = JSON.parse(payload) as Payload;
    const event = { name, at, data, from, backfill, actor, documentId: documentId ?? undefined };
    histories.get(cycle)?.push({ event, definitionId, effect });
  }
  return histories;
}
