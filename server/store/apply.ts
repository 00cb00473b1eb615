import { hash } from 'node:crypto';
import { Batch, type Earlier, opens } from './batch';
import type { Catalogue } from './catalogue';
import { Changes } from './changes';
import { loadCycles } from './cycles';
import { awaitsCycle, loadHolds } from './holds';
import { lockKeys } from './locks';
import { Directory } from './parties';
import type { Transaction } from './transaction';
import type { EventRequest, EventResult, PartyNames } from './types';

const KEYS_OF_CYCLES = { name: 'keys of cycles', text: 'select key from cycle where id = any($1::uuid[])' };
const EARLIER = {
  name: 'earlier events',
  text: `select null::uuid as id, null as state, replace(idempotency_key::text, '-', '') as key
    from hold where idempotency_key = any($1::uuid[])
    union all
    select cycle.id, cycle.state, replace(idempotency_key::text, '-', '')
    from history join cycle on cycle.id = cycle_id where idempotency_key = any($1::uuid[])`,
};

const idempotencyKeyOf = ({ id, actorId }: EventRequest): string | null =>
  id === undefined ? null : hash('sha256', `${actorId} ${id}`).slice(0, 32);

function partiesOf(requests: EventRequest[]): PartyNames[] {
  const parties: PartyNames[] = [];
  for (const { target } of requests) {
    if ('key' in target && target.buyer) parties.push(target.buyer);
    if ('key' in target && target.supplier) parties.push(target.supplier);
  }
  return parties;
}

async function keysOf(transaction: Transaction, requests: EventRequest[]): Promise<string[]> {
  const keys = new Set<string>();
  const ids: string[] = [];
  for (const { target } of requests) {
    if ('key' in target) keys.add(target.key);
    else ids.push(target.cycle);
  }
  if (ids.length > 0)
    for (const { key } of await transaction.rows<{ key: string }>(KEYS_OF_CYCLES, [ids])) keys.add(key);
  return [...keys];
}

async function loadEarlier(
  transaction: Transaction,
  keys: (string | null)[],
  into: Map<string, Earlier>,
): Promise<void> {
  const given = keys.filter((key) => key !== null);
  if (given.length === 0) return;
  type Row = { key: string; id: string | null; state: string };
  for (const { key, id, state } of await transaction.rows<Row>(EARLIER, [`{${given.join(',')}}`])) {
    into.set(key, id ? { id, state } : (into.get(key) ?? null));
  }
}

/**
 * The one write path. Deduplication, state, history, deadlines and messages go into the caller's transaction, in two
 * round trips whatever the size of the batch.
 */
export async function applyEvents(
  transaction: Transaction,
  catalogue: Catalogue,
  requests: EventRequest[],
): Promise<EventResult[]> {
  if (requests.length === 0) return [];
  const keys = await keysOf(transaction, requests);
  const idempotencyKeys = requests.map(idempotencyKeyOf);
  const openers = requests.filter((request) => opens(catalogue, request));
  const awaited = openers.flatMap(({ target }) => ('key' in target ? awaitsCycle(target.process, target.key) : []));
  const directory = new Directory(transaction);
  const earlier = new Map<string, Earlier>();

  lockKeys(transaction, keys);
  const [cycles, holds] = await Promise.all([
    loadCycles(transaction, catalogue, keys),
    loadHolds<EventRequest>(transaction, awaited),
    loadEarlier(transaction, idempotencyKeys, earlier),
    directory.load(partiesOf(requests)),
  ]);
  for (const hold of holds) hold.idempotencyKey &&= hold.idempotencyKey.replaceAll('-', '');
  const heldKeys = holds.map(({ idempotencyKey }) => idempotencyKey);
  await Promise.all([
    loadEarlier(transaction, heldKeys, earlier),
    directory.load(partiesOf(holds.map(({ request }) => request))),
  ]);
  await directory.register(partiesOf(openers));

  // Read under the locks, so that one cycle's records never go back in time.
  const changes = new Changes(Date.now());
  const batch = new Batch(catalogue, { cycles, holds, earlier, directory }, changes);
  const results = requests.map((request, index) => batch.apply(request, idempotencyKeys[index] ?? null));
  changes.send(transaction);
  return results;
}
