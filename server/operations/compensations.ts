import { Refusal } from '../auth/refusal';
import type { Permission } from '../auth/roles';
import { isSamePerson } from '../auth/tokens';
import { APPROVE, type CompensationOrder, FAIL_STEP, FINISH_STEP, REFUSE, RETRY_STEP } from '../engine/reserved';
import { findCompensation, planOf } from '../queries/compensations';
import { notFound, operation } from './operation';
import { send } from './send';

interface Input {
  compensation: string;
  reason: string;
}

const about = {
  kind: 'cycle',
  subject: ({ compensation }: Input) => compensation.split('.')[0] ?? '',
  reason: ({ reason }: Input) => reason,
} as const;

/** The engine checks the actor and the plan again under the cycle's lock, but knows nothing of tokens. */
const ruling = (event: string) =>
  operation<Input & { plan: string }>(
    { ...about, action: event, permission: 'resolve', detail: ({ plan }) => `plan ${plan}` },
    async (services, principal, input) => {
      const found = await findCompensation(services, input.compensation);
      if (!found) throw notFound('compensation', input.compensation);
      const { cycle, number, compensation } = found;
      if (compensation.by === principal.actorId)
        throw new Refusal(403, 'You asked for this cancellation, so someone else must rule on it.');
      if (compensation.by !== undefined && (await isSamePerson(services, compensation.by, principal.actorId)))
        throw new Refusal(
          403,
          'A token counts as whoever made it, and that person asked for this cancellation. Someone else must rule on it.',
        );
      if (input.plan !== planOf(number, compensation))
        throw new Refusal(409, 'The plan has changed since it was read. Read it again.');
      const order: CompensationOrder = { compensation: number, plan: compensation.plan, reason: input.reason };
      await send(services, principal, cycle, event, order);
    },
  );

const reporting = (event: string, permission: Permission) =>
  operation<Input & { step: number }>(
    { ...about, action: event, permission, detail: ({ step }) => `step ${step}` },
    async (services, principal, { compensation, step, reason }) => {
      const found = await findCompensation(services, compensation);
      if (!found?.compensation.steps[step - 1])
        throw notFound(found ? 'step' : 'compensation', found ? String(step) : compensation);
      if (principal.role === 'service' && found.compensation.steps[step - 1]?.status === 'pending')
        throw new Refusal(409, `Step ${step} has not begun. Only an operator may pass over it.`);
      await send(services, principal, found.cycle, event, {
        compensation: found.number,
        step,
        reason,
      } satisfies CompensationOrder);
    },
  );

export const approveCompensation = ruling(APPROVE);
export const refuseCompensation = ruling(REFUSE);
export const finishStep = reporting(FINISH_STEP, 'send');
export const failStep = reporting(FAIL_STEP, 'send');
export const retryStep = reporting(RETRY_STEP, 'resolve');
