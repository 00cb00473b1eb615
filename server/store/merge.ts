import { LOCKS, lock } from './locks';
import type { Transaction } from './transaction';

const PARTIES = 'select identifier, name, profile, trades from party where id in ($1, $2) order by id = $2';
const merged = (side: string) => `case when ${side} = $2 then $1 else ${side} end`;
const OPPOSED = 'bool_or((buyer_id, supplier_id) in (($1::int, $2::int), ($2, $1)))';
const CLASH = `
  select key, process, ${OPPOSED} as opposed
  from cycle where buyer_id in ($1, $2) or supplier_id in ($1, $2)
  group by key, process, test, qualifier, ${merged('buyer_id')}, ${merged('supplier_id')}
  having count(distinct (buyer_id, supplier_id)) > 1
    or ${OPPOSED}
  limit 1`;
const MOVE_CYCLES = `update cycle set buyer_id = ${merged('buyer_id')}, supplier_id = ${merged('supplier_id')}
  where buyer_id = $2 or supplier_id = $2`;
// Of an identifier that both have, the certain row is the one that stays.
const DROP_DOUBLES = `delete from party_alias alias using party_alias other
  where alias.identifier = other.identifier and alias.party_id in ($1, $2) and other.party_id in ($1, $2)
    and (alias.certain, alias.party_id) < (other.certain, other.party_id)`;
const MOVE_ALIASES = 'update party_alias set party_id = $1 where party_id = $2';
const INHERIT = `update party set name = coalesce(name, $2), profile = coalesce(profile, $3),
  trades = array(select distinct unnest(trades || $4::text[])) where id = $1`;

/** Waits for the events under way, and keeps new ones out, so that none is matched with a party that is changing. */
export function lockParties(transaction: Transaction): void {
  lock(transaction, LOCKS.allKeys);
  lock(transaction, LOCKS.parties);
}

/** The party that is kept takes over all that the other has. Where that cannot be, it changes nothing and says why. */
export async function mergeParties(
  transaction: Transaction,
  keptId: number,
  goneId: number,
): Promise<string | undefined> {
  lockParties(transaction);
  const ids = [keptId, goneId];
  type Party = { identifier: string; name: string | null; profile: string | null; trades: string[] };
  const [kept, gone] = (await transaction.query<Party>(PARTIES, ids)).rows;
  if (!kept || !gone) return 'One of the two parties has just been merged into another.';
  const refusal = (why: string) => `${kept.identifier} and ${gone.identifier} cannot be merged: ${why}.`;
  if (kept.profile && gone.profile) return refusal('each has a profile. Remove one of the profiles first');

  const [clash] = (await transaction.query<{ key: string; process: string; opposed: boolean }>(CLASH, ids)).rows;
  if (clash) {
    const cycle = `${clash.process.replaceAll('-', ' ')} ${clash.key}`;
    return refusal(clash.opposed ? `they are the buyer and the supplier of ${cycle}` : `each has its own ${cycle}`);
  }
  transaction.send(MOVE_CYCLES, ids);
  transaction.send(DROP_DOUBLES, ids);
  transaction.send(MOVE_ALIASES, ids);
  transaction.send(INHERIT, [keptId, gone.name, gone.profile, gone.trades]);
  transaction.send('delete from party where id = $1', [goneId]);
}
