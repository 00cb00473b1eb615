import { Refusal } from '../auth/refusal';
import { lockParties, mergeParties } from '../store/merge';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';

const OTHER_OWNERS = `select distinct party_id as id from party_alias
  where identifier = any($2::text[]) and certain and party_id <> $1 order by 1`;
// Those who were only seen beside an identifier lose it, now that it is known whose it is.
const FORGET = 'delete from party_alias where identifier = any($2::text[]) and party_id <> $1';
const TIE = `insert into party_alias select distinct unnest($2::text[]), $1::int, true
  on conflict (identifier, party_id) do update set certain = true`;
// The reverse of `awaitsCycle`. A hold without candidates lacks its cycle, which no alias mends.
const MISMATCHED = `select distinct split_part(awaits, ' ', 2) as process, substring(awaits from '^cycle [^ ]+ (.*)$') as key
  from hold where awaits like 'cycle %' and candidates <> '{}'`;

/** Call under `lockParties`, and `retryMismatched` afterwards. */
export async function tieAliases(transaction: Transaction, partyId: number, identifiers: string[]): Promise<void> {
  const values = [partyId, identifiers];
  const { rows: owners } = await transaction.query<{ id: number }>(OTHER_OWNERS, values);
  for (const { id } of owners) {
    const obstacle = await mergeParties(transaction, partyId, id);
    if (obstacle) throw new Refusal(409, obstacle);
  }
  transaction.send(FORGET, values);
  transaction.send(TIE, values);
}

/** Applies what was held because its parties did not match those of its cycle, where they now do. */
export async function retryMismatched(transaction: Transaction, store: Store): Promise<void> {
  const { rows } = await transaction.query<{ process: string; key: string }>(MISMATCHED);
  if (rows.length > 0) await store.retryWithin(transaction, rows);
}

/**
 * Makes these identifiers the party's for certain. Another party that one of them names is merged into it, or the
 * whole is refused. Call `renewTerms` after the commit, since merged orders may have come under a profile.
 */
export async function addAliases(
  transaction: Transaction,
  store: Store,
  partyId: number,
  identifiers: string[],
): Promise<void> {
  lockParties(transaction);
  await tieAliases(transaction, partyId, identifiers);
  await retryMismatched(transaction, store);
}
