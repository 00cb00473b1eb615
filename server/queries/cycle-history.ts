import sql, { type Sql } from 'sql-template-tag';
import type { Effect } from '../engine/types';
import type { Services } from '../runtime/services';
import type { LoadedCycle } from './cycle-summary';
import { select } from './select';
import type { EventEntry, HistoryEntry } from './views';

/** A history row without its payload, light enough to read thousands of. */
export interface Happening extends Pick<EventEntry, 'seq' | 'event' | 'at' | 'by' | 'document'> {
  byUser: boolean;
  effect: Effect;
}

/** Bounded by the snapshot's seq, so that a commit between the two reads cannot make them disagree. */
export async function loadHappenings(services: Services, { summary, seq }: LoadedCycle): Promise<Happening[]> {
  const rows = await select<Omit<Happening, 'at' | 'effect'> & { at: Date; effect: string }>(
    services,
    sql`SELECT seq, event, at, a.name AS by, a.kind = 'user' AS "byUser", document_id AS document, effect
        FROM history h JOIN actor a ON a.id = h.actor_id WHERE cycle_id = ${summary.id} AND seq <= ${seq} ORDER BY seq`,
  );
  return rows.map((row) => ({ ...row, at: row.at.toISOString(), effect: JSON.parse(row.effect) }));
}

export const among = (happenings: Happening[]): Sql => sql`ANY(${happenings.map(({ seq }) => seq)}::int[])`;

/** The whole record of each of these, in the same order. */
export async function loadEvents(services: Services, cycle: string, happenings: Happening[]): Promise<EventEntry[]> {
  if (happenings.length === 0) return [];
  const rows = await select<{ seq: number; receivedAt: Date; recordedAt: Date; hash: string; payload: string | null }>(
    services,
    sql`SELECT seq, received_at AS "receivedAt", recorded_at AS "recordedAt", encode(hash, 'hex') AS hash,
               CASE WHEN document_id IS NULL THEN payload END AS payload
        FROM history WHERE cycle_id = ${cycle} AND seq = ${among(happenings)}`,
  );
  const bySeq = new Map(rows.map((row) => [row.seq, row]));
  return happenings.flatMap(({ effect, byUser: _, ...happening }) => {
    const row = bySeq.get(happening.seq);
    if (!row) return [];
    return {
      ...happening,
      status: effect.status,
      reason: effect.reason ?? null,
      entered: effect.entered.map(({ state }) => state),
      emitted: effect.messages?.map(({ type }) => type) ?? [],
      receivedAt: row.receivedAt.toISOString(),
      recordedAt: row.recordedAt.toISOString(),
      data: row.payload ? (JSON.parse(row.payload).data ?? null) : null,
      hash: row.hash,
    };
  });
}

export function statesEntered(happenings: Happening[]): HistoryEntry[] {
  return happenings.flatMap(({ at, by, event, document, effect }) =>
    effect.entered.map(({ state, note, at: own }) => ({
      state,
      at: own === undefined ? at : new Date(own).toISOString(),
      by,
      event,
      document,
      note: note ?? null,
    })),
  );
}
