import { randomBytes } from 'node:crypto';
import type { Erasures } from '../archive/erasures';
import { ASSIGN, NOTE } from '../engine/reserved';
import type { Services } from '../runtime/services';
import { digestsOf } from '../store/chain';
import { chainedDigests, type Erasure, erasuresIn, isErasure } from '../store/erasures';
import { lockKeys } from '../store/locks';
import type { Transaction } from '../store/transaction';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { cycleFault, replay, storedCycle } from '../store/verify';
import type { Kept } from './legal';
import { ERASED, type Redactor } from './person';

const REWRITE =
  "update history set payload = $3, effect = $4, salt = decode($5, 'hex') where cycle_id = $1 and seq = $2";

/** Takes a person out of a cycle's history and snapshot, or says why it cannot be done. A preview writes nothing. */
export async function eraseFromHistory(
  { catalogue, store }: Services,
  records: Erasures,
  transaction: Transaction,
  id: string,
  redactor: Redactor,
  apply: boolean,
): Promise<Kept | undefined> {
  const { rows } = await transaction.query<{ key: string }>('select key from cycle where id = $1', [id]);
  lockKeys(
    transaction,
    rows.map(({ key }) => key),
  );
  const cycle = await storedCycle(transaction, id);
  if (!cycle) return undefined;
  const what = `history of ${cycle.process} ${cycle.key}`;
  // The note would vouch for a forgery.
  const earlier = cycle.links.filter(isErasure).flatMap(erasuresIn);
  if ((await cycleFault(cycle, catalogue)) || (await records.unrecorded(id, earlier)))
    return { what, why: '`verify` finds a fault in it' };

  const chained = chainedDigests(cycle.links);
  const erasures: Erasure[] = [];
  const links = cycle.links.map((link) => {
    const [payload, effect] = [redactor.text(link.payload, ''), redactor.text(link.effect, '')];
    if (isErasure(link) || (payload === link.payload && effect === link.effect)) return link;
    // Without the old salt, the erased text cannot be guessed from its digest.
    const erased = { ...link, payload, effect, salt: randomBytes(16).toString('hex') };
    erasures.push({ seq: link.seq, was: chained(link), now: digestsOf(erased) });
    return erased;
  });
  const snapshot = await replay({ ...cycle, links }, catalogue).catch(() => undefined);
  if (snapshot?.state !== cycle.state) return { what, why: 'its state depends on these words' };
  if (!apply || erasures.length === 0) return undefined;

  for (const { seq, payload, effect, salt } of links.filter((link, index) => link !== cycle.links[index])) {
    transaction.send(REWRITE, [id, seq, payload, effect, salt]);
  }
  transaction.send('update cycle set snapshot = $2 where id = $1', [id, JSON.stringify(snapshot)]);
  const at = Date.now();
  const events = [
    { name: NOTE, at, data: { note: 'Personal data was erased from this history.', erasures } },
    ...(snapshot.assignee === ERASED ? [{ name: ASSIGN, at, data: {} }] : []),
  ];
  const results = await store.applyWithin(
    transaction,
    events.map((event) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: at,
      target: { cycle: id },
      event,
      trusted: true,
    })),
  );
  const refused = results.find(({ status }) => status !== 'applied');
  if (refused) throw new Error(`The erasure could not be noted in the ${what}: ${refused.reason}`);
  await records.record(id, erasures);
  return undefined;
}
