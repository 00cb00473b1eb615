import { Refusal } from '../auth/refusal';
import type { Permission } from '../auth/roles';
import { ASSIGN, CANCEL, NOTE, POSTPONE, RESOLVE, type Resolution } from '../engine/reserved';
import type { Services } from '../runtime/services';
import { operation } from './operation';
import { send } from './send';

type Reasoned = { cycle: string; reason: string };

const about = { kind: 'cycle', subject: ({ cycle }: { cycle: string }) => cycle } as const;
const reason = (input: Reasoned) => input.reason;

/** The escalations that close only with a decision: to accept, or to dispute. */
export const DISPUTABLE: ReadonlySet<string> = new Set(['deduction', 'supplier-change']);
export const RESOLVE_ESCALATION = 'resolve escalation';

const sending = (event: string, permission: Permission) =>
  operation<Reasoned>({ ...about, action: event, permission, reason }, (services, principal, input) =>
    send(services, principal, input.cycle, event, { reason: input.reason }),
  );

export const cancelCycle = sending(CANCEL, 'request');
/** The order goes on without the step that it awaits. */
export const waiveStep = sending('waive step', 'resolve');
/** What has been shipped is all that will come. */
export const closeShort = sending('close short', 'resolve');

export const resolveEscalation = operation<
  Resolution & { cycle: string; decision?: 'accept' | 'dispute' | 'approve' | 'refuse' }
>(
  {
    ...about,
    action: RESOLVE_ESCALATION,
    permission: 'resolve',
    detail: ({ reason, decision }) => (decision ? `${reason}: ${decision}` : reason),
    reason: ({ note }) => note,
  },
  async (services, principal, { cycle, reason, subject, note, decision }) => {
    if (DISPUTABLE.has(reason) && !decision) throw new Refusal(400, 'Say whether to accept or dispute it.');
    if (reason === 'approval') throw new Refusal(409, 'Approve or refuse the compensation instead.');
    await send(services, principal, cycle, RESOLVE, { reason, subject, note, decision });
  },
);

export function demandFuture(until: Date): void {
  if (!(until.getTime() > Date.now())) throw new Refusal(400, 'The new deadline must be in the future.');
}

export const postponeDeadline = operation<Reasoned & { until: Date }>(
  { ...about, action: POSTPONE, permission: 'resolve', detail: ({ until }) => until.toISOString(), reason },
  async (services, principal, { cycle, until, reason }) => {
    demandFuture(until);
    await send(services, principal, cycle, POSTPONE, { until: until.getTime(), reason });
  },
);

export async function demandAssignee({ prisma }: Services, assignee: string | null | undefined): Promise<void> {
  if (!assignee) return;
  const where = { disabledAt: null, actor: { kind: 'user', name: assignee } };
  if (!(await prisma.account.findFirst({ where }))) throw new Refusal(400, `There is no user ${assignee}.`);
}

/** Without an assignee it is nobody's again. */
export const assignCycle = operation<{ cycle: string; assignee?: string | null }>(
  { ...about, action: ASSIGN, permission: 'resolve', detail: ({ assignee }) => assignee ?? undefined },
  async (services, principal, { cycle, assignee }) => {
    await demandAssignee(services, assignee);
    await send(services, principal, cycle, ASSIGN, { assignee: assignee || undefined });
  },
);

export const addNote = operation<{ cycle: string; note: string }>(
  { ...about, action: NOTE, permission: 'request', reason: ({ note }) => note },
  (services, principal, { cycle, note }) => send(services, principal, cycle, NOTE, { note }),
);

/** Sends a step of the definition, as a service could, with a person's reason. */
export const moveCycle = operation<Reasoned & { event: string }>(
  { ...about, action: 'move cycle', permission: 'resolve', detail: ({ event }) => event, reason },
  (services, principal, { cycle, event, reason }) => send(services, principal, cycle, event, { reason }, false),
);
