import { z } from 'zod';
import type { Permission } from '../auth/roles';
import { approveCompensation, failStep, finishStep, refuseCompensation, retryStep } from '../operations';
import { getCycle } from '../queries/cycle';
import { action, withReason } from './actions';
import type { Call, Route } from './route';

export const withPlan = withReason.extend({ plan: z.string().max(40) });

/** The cycle, and the compensation's own members over it but for its `id`. */
async function answer({ services, id }: Call) {
  const cycle = await getCycle(services, id.split('.')[0] ?? '');
  const { plan, status, steps } = cycle?.compensations.find((compensation) => compensation.id === id) ?? {};
  return { ...cycle, plan, status, steps };
}

const ruling = (word: string, summary: string, rule: typeof approveCompensation): Route =>
  action(
    { path: `/compensations/{id}/${word}`, summary, permission: 'resolve', body: withPlan },
    async (call, body) => {
      await rule(call.services, call.principal, { ...body, compensation: call.id });
      return answer(call);
    },
  );

const reporting = (word: string, summary: string, permission: Permission, report: typeof finishStep): Route =>
  action(
    { path: `/compensations/{id}/steps/{n}/${word}`, summary, permission, body: withReason },
    async (call, body) => {
      await report(call.services, call.principal, { ...body, compensation: call.id, step: call.n });
      return answer(call);
    },
  );

export const compensations: Route[] = [
  ruling('approve', "Approve a cancellation's plan", approveCompensation),
  ruling('refuse', "Refuse a cancellation's plan", refuseCompensation),
  reporting('done', 'Report a step as done', 'send', finishStep),
  reporting('failed', 'Report a step as failed', 'send', failStep),
  reporting('retry', 'Emit a failed step again', 'resolve', retryStep),
];
