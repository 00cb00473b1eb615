import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import type { EventRequest } from '../store/types';
import { type Acting, idOf, notFound } from './operation';

export function eventBy(
  { actorId }: Pick<Principal, 'actorId'>,
  cycle: string,
  name: string,
  data?: unknown,
): EventRequest {
  const now = Date.now();
  return { actorId, receivedAt: now, target: { cycle }, trusted: true, event: { name, at: now, data } };
}

/** Asking again for what is already so is no fault. An event that a caller has named is not `trusted`. */
export async function send(
  { store, transaction }: Acting,
  principal: Principal,
  cycle: string,
  name: string,
  data: unknown,
  trusted = true,
): Promise<void> {
  const request = { ...eventBy(principal, idOf('cycle', cycle), name, data), trusted: trusted || undefined };
  const [result] = await store.applyWithin(transaction, [request]);
  if (!result?.cycle) throw notFound('cycle', cycle);
  if (result.status !== 'applied' && result.status !== 'duplicate') throw new Refusal(409, `${result.reason}.`);
}
