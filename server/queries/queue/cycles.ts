// A queued cycle, with what its row needs in order to offer the way out.
import sql from 'sql-template-tag';
import { decide } from '../../engine/decide';
import type { Escalation } from '../../engine/types';
import { DISPUTABLE } from '../../operations/cycles';
import { asksApproval } from '../../processes';
import type { Services } from '../../runtime/services';
import { STEP_FAILED } from '../../store/work';
import { describeCompensations } from '../compensations';
import { allowedActions } from '../cycle-actions';
import { type LoadedCycle, loadCycles } from '../cycle-summary';
import { CANCELLATION_APPROVAL } from './source';
import type { OpenEscalation, QueuedCycle } from './views';

/** These close through their compensation. */
export const OF_COMPENSATION = [CANCELLATION_APPROVAL, STEP_FAILED];

export function decisionsOn(process: string, reason: string): OpenEscalation['decisions'] {
  if (asksApproval(process, reason)) return ['refuse', 'approve'];
  return DISPUTABLE.has(reason) ? ['dispute', 'accept'] : [];
}

/** The rungs of a ladder share their reason, and close together. */
export function openLadders(escalations: Escalation[]): Escalation[] {
  const rungs = escalations.filter(({ open }) => open).sort((one, other) => one.level - other.level);
  return [...new Map(rungs.map((rung) => [JSON.stringify([rung.reason, rung.subject]), rung])).values()];
}

function movesOf({ definition, snapshot }: LoadedCycle): QueuedCycle['moves'] {
  const state = definition.states.get(snapshot.state);
  const events = state?.error ? state.transitions.flatMap(({ from, event }) => (from && event) || []) : [];
  const now = Date.now();
  return [...new Set(events)].flatMap((event) => {
    if (definition.internal.has(event) || definition.facts.has(event)) return [];
    const decision = decide(definition, snapshot, { name: event, at: now }, now);
    return decision.changed && decision.effect.status === 'applied' ? { event, to: decision.snapshot.state } : [];
  });
}

async function describe(services: Services, cycle: LoadedCycle): Promise<QueuedCycle> {
  const { summary, snapshot } = cycle;
  const open = openLadders(snapshot.escalations);
  const undoing = open.some(({ reason }) => OF_COMPENSATION.includes(reason));
  const compensations = undoing ? await describeCompensations(services, cycle) : [];
  return {
    ...summary,
    escalations: open.map(({ reason, level, at, open, audience, subject = null, detail = null }) => ({
      ...{ reason, level, open, audience, subject, detail },
      at: new Date(at).toISOString(),
      decisions: decisionsOn(summary.process, reason),
    })),
    actions: allowedActions(cycle),
    moves: movesOf(cycle),
    compensation:
      compensations.find(({ status }) => status === 'awaiting-approval') ??
      compensations.find(({ status }) => status === 'failed') ??
      null,
  };
}

export async function queuedCycles(services: Services, ids: string[]): Promise<QueuedCycle[]> {
  if (ids.length === 0) return [];
  const described: QueuedCycle[] = [];
  for (const cycle of await loadCycles(services, sql`SELECT unnest(${ids}::uuid[])`))
    described.push(await describe(services, cycle));
  return described;
}
