import { Refusal } from '../auth/refusal';
import type { Permission } from '../auth/roles';
import { ASSIGN, CANCEL, NOTE, POSTPONE, RESOLVE, type Resolution } from '../engine/reserved';
import { operation } from './operation';
import { send } from './send';

type Reasoned = { cycle: string; reason: string };

const subject = ({ cycle }: { cycle: string }) => cycle;
const reason = (input: Reasoned) => input.reason;

const sending = (event: string, permission: Permission) =>
  operation<Reasoned>({ action: event, permission, subject, reason }, (services, principal, input) =>
    send(services, principal, input.cycle, event, { reason: input.reason }),
  );

export const cancelCycle = sending(CANCEL, 'request');
/** The order goes on without the step that it awaits. */
export const waiveStep = sending('waive step', 'resolve');
/** What has been shipped is all that will come. */
export const closeShort = sending('close short', 'resolve');

export const resolveEscalation = operation<Resolution & { cycle: string; decision?: 'accept' | 'dispute' }>(
  { action: 'resolve escalation', permission: 'resolve', subject, reason: ({ note }) => note },
  async (services, principal, { cycle, ...resolution }) => {
    if ((resolution.reason === 'deduction' || resolution.reason === 'supplier-change') && !resolution.decision) {
      throw new Refusal(400, 'Say whether to accept or dispute it.');
    }
    if (resolution.reason === 'approval') throw new Refusal(409, 'Approve or refuse the compensation instead.');
    await send(services, principal, cycle, RESOLVE, resolution);
  },
);

export const postponeDeadline = operation<Reasoned & { until: Date }>(
  { action: POSTPONE, permission: 'resolve', subject, reason },
  async (services, principal, input) => {
    const until = input.until.getTime();
    if (!(until > Date.now())) throw new Refusal(400, 'The new deadline must be in the future.');
    await send(services, principal, input.cycle, POSTPONE, { until, reason: input.reason });
  },
);

/** Without an assignee it is nobody's again. */
export const assignCycle = operation<{ cycle: string; assignee?: string }>(
  { action: ASSIGN, permission: 'resolve', subject },
  async (services, principal, { cycle, assignee }) => {
    const where = { disabledAt: null, actor: { kind: 'user', name: assignee } };
    if (assignee && !(await services.prisma.account.findFirst({ where })))
      throw new Refusal(400, `There is no user ${assignee}.`);
    await send(services, principal, cycle, ASSIGN, { assignee: assignee || undefined });
  },
);

export const addNote = operation<{ cycle: string; note: string }>(
  { action: NOTE, permission: 'request', subject, reason: ({ note }) => note },
  (services, principal, { cycle, note }) => send(services, principal, cycle, NOTE, { note }),
);
