import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import type { Services } from '../runtime/services';
import type { EventRequest } from '../store/types';
import { idOf, notFound } from './operation';

export function eventBy(
  { actorId }: Pick<Principal, 'actorId'>,
  cycle: string,
  name: string,
  data?: unknown,
): EventRequest {
  const now = Date.now();
  return { actorId, receivedAt: now, target: { cycle }, trusted: true, event: { name, at: now, data } };
}

/** Asking again for what is already so is no fault. */
export async function send(
  { store }: Services,
  principal: Principal,
  cycle: string,
  name: string,
  data: unknown,
): Promise<void> {
  const [result] = await store.submit([eventBy(principal, idOf('cycle', cycle), name, data)]);
  if (!result?.cycle) throw notFound('cycle', cycle);
  if (result.status !== 'applied' && result.status !== 'duplicate') throw new Refusal(409, `${result.reason}.`);
}
