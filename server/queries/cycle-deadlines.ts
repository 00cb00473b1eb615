// The deadlines that a cycle has met or missed, and those to come.
import sql from 'sql-template-tag';
import { nextStep } from '../engine/decide';
import { isPending, runningTimers } from '../engine/timers';
import { staysOf } from '../reports/stays';
import type { Services } from '../runtime/services';
import type { Happening } from './cycle-history';
import type { LoadedCycle } from './cycle-summary';
import { select } from './select';

export interface UpcomingTimer {
  at: string;
  /** It is the deadline of the awaited step. */
  principal: boolean;
  /** An action such as `remind`, with its reason, or else the state that it leads to. */
  action: string | null;
  reason: string | null;
  to: string | null;
}

/** A step that a party owed, and took. */
export interface KeptDeadline {
  step: string;
  deadline: string;
  late: boolean;
}

/** A test cycle's timers never fire. */
export function upcomingTimers({ definition, snapshot }: LoadedCycle): UpcomingTimer[] {
  if (snapshot.test) return [];
  return runningTimers(definition, snapshot)
    .filter((running) => isPending(snapshot, running))
    .sort((a, b) => a.instant - b.instant)
    .map(({ instant, timer: { principal, outcome } }) => ({
      at: new Date(instant).toISOString(),
      principal,
      ...('to' in outcome
        ? { action: null, reason: null, to: outcome.to }
        : { action: outcome.name, reason: outcome.argument ?? null, to: null }),
    }));
}

type BySeq = Map<number, KeptDeadline[]>;

async function replay(services: Services, cycle: string, happenings: Happening[], last: number): Promise<BySeq> {
  const rows = await select<{ definitionId: number; actorId: number; recordedAt: Date; payload: string }>(
    services,
    sql`SELECT definition_id AS "definitionId", actor_id AS "actorId", recorded_at AS "recordedAt", payload
        FROM history WHERE cycle_id = ${cycle} AND seq <= ${last} ORDER BY seq`,
  );
  const entries = [];
  for (const [index, { definitionId, recordedAt, ...row }] of rows.entries()) {
    const { event, at, document, effect } = happenings[index] as Happening;
    const { definition } = await services.catalogue.byId(definitionId);
    entries.push({
      ...row,
      definition,
      event,
      effect,
      documentId: document,
      at: Date.parse(at),
      recordedAt: +recordedAt,
    });
  }
  const openedBy = happenings.flatMap(({ seq, effect }) => effect.entered.map(() => seq));
  const kept: BySeq = new Map();
  for (const [index, { definition, state, to, deadline, endedBy }] of staysOf(entries).entries()) {
    const [seq, step] = [openedBy[index + 1], nextStep(definition, state)];
    if (seq === undefined || to === undefined || !deadline || !step || endedBy !== 'step') continue;
    kept.set(seq, [
      ...(kept.get(seq) ?? []),
      { step, deadline: new Date(deadline).toISOString(), late: to > deadline },
    ]);
  }
  return kept;
}

/** An open page asks every few seconds, and the past does not change. */
const replayed = new Map<string, BySeq>();
const MOST_REPLAYED = 500;

/** By the seq of the event that took the step. The history keeps no deadlines, so they come from a replay. */
export async function keptDeadlines(services: Services, cycle: string, happenings: Happening[]): Promise<BySeq> {
  const last = happenings.findLast(({ effect }) => effect.entered.length > 0)?.seq ?? 0;
  const key = `${cycle} ${last}`;
  const kept = replayed.get(key) ?? (await replay(services, cycle, happenings, last));
  if (replayed.size >= MOST_REPLAYED) replayed.clear();
  replayed.set(key, kept);
  return kept;
}
