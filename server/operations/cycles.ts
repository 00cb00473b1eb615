import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import { RESOLVE, type Resolution } from '../engine/reserved';
import type { Services } from '../runtime/services';
import { idOf, notFound, operation } from './operation';

async function send(
  services: Services,
  { actorId }: Principal,
  id: string,
  name: string,
  data: unknown,
): Promise<void> {
  const now = Date.now();
  const target = { cycle: idOf('cycle', id) };
  const [result] = await services.store.submit([{ actorId, receivedAt: now, target, event: { name, at: now, data } }]);
  if (!result?.cycle) throw notFound('cycle', id);
  if (result.status !== 'applied') throw new Refusal(409, `${result.reason}.`);
}

export const cancelCycle = operation<{ cycle: string; reason: string }>(
  { action: 'cancel', permission: 'request', subject: ({ cycle }) => cycle, reason: ({ reason }) => reason },
  (services, principal, { cycle, reason }) => send(services, principal, cycle, 'cancel', { reason }),
);

export const resolveEscalation = operation<Resolution & { cycle: string; decision?: 'accept' | 'dispute' }>(
  { action: 'resolve escalation', permission: 'resolve', subject: ({ cycle }) => cycle, reason: ({ note }) => note },
  async (services, principal, { cycle, reason, subject, note, decision }) => {
    if (reason === 'deduction' && !decision) throw new Refusal(400, 'Say whether to accept or dispute the deduction.');
    await send(services, principal, cycle, RESOLVE, { reason, subject, note, decision } satisfies Resolution);
  },
);
