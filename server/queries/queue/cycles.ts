// A queued cycle, with what its row needs in order to offer the way out.
import type { Escalation } from '../../engine/types';
import { DISPUTABLE } from '../../operations/cycles';
import { asksApproval } from '../../processes';
import type { Services } from '../../runtime/services';
import { STEP_FAILED } from '../../store/work';
import { describeCompensations } from '../compensations';
import { allowedActions, waysOut } from '../cycle-actions';
import { cyclesById, type LoadedCycle } from '../cycle-summary';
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
    moves: waysOut(cycle),
    compensation:
      compensations.find(({ status }) => status === 'awaiting-approval') ??
      compensations.find(({ status }) => status === 'failed') ??
      null,
  };
}

export async function queuedCycles(services: Services, ids: string[]): Promise<QueuedCycle[]> {
  const described: QueuedCycle[] = [];
  for (const cycle of await cyclesById(services, ids)) described.push(await describe(services, cycle));
  return described;
}
