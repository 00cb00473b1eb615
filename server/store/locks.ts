// Advisory locks, since a cycle that does not exist yet has no row to lock: without one, holding an event would race
// the creation of its cycle. They also cost no write, unlike `for update`.
import type { Transaction } from './transaction';

const NAMESPACE = 0x65646963;
export const LOCKS = { allKeys: 1, parties: 2, definitions: 3, positions: 4, documents: 5, deliveries: 30 } as const;

/** PostgreSQL's lock table is small and shared, so a larger batch takes one lock on all keys instead. */
export const MOST_KEY_LOCKS = 1000;

const KEY_HASH = 'hashtextextended(key, 0)';
/** Conditions that take a lock. The first comes before any key's, and the second is false if the row's `key` is taken. */
export const SHARING_ALL_KEYS = `(select pg_advisory_xact_lock_shared(${NAMESPACE}, ${LOCKS.allKeys})::text) = ''`;
export const TRY_KEY_LOCK = `pg_try_advisory_xact_lock(${KEY_HASH})`;

// In one order everywhere, so that two batches cannot deadlock.
const lockingKeys = (parameter: string) => `select count(pg_advisory_xact_lock(hash))
    from (select ${KEY_HASH} as hash from unnest(${parameter}::text[]) as key order by 1) as keys
    where ${SHARING_ALL_KEYS}`;
const LOCK_KEYS = { name: 'lock keys', text: lockingKeys('$1') };

// The table is one pool of `max_locks_per_transaction` for each connection, of which any one may take more.
const FITS_TABLE = `$1 <= current_setting('max_locks_per_transaction')::int * current_setting('max_connections')::int / 4`;
const LOCK_MANY_KEYS = {
  name: 'lock many keys',
  text: `select case when ${FITS_TABLE} then (${lockingKeys('$2')})::text
    else pg_advisory_xact_lock(${NAMESPACE}, ${LOCKS.allKeys})::text end`,
};

type LockName = (typeof LOCKS)[keyof typeof LOCKS];

export const lockStatement = (name: LockName): string => `select pg_advisory_xact_lock(${NAMESPACE}, ${name})`;

export function lock(transaction: Transaction, name: LockName): void {
  transaction.send(lockStatement(name));
}

const lockedBy = new WeakMap<Transaction, number>();
const allowedMany = new WeakSet<Transaction>();

/**
 * Lets it lock keys one by one up to a quarter of the lock table, so that events for other keys go on. Only for a
 * transaction that takes the documents' lock first, as there is then one at a time.
 */
export function allowManyKeyLocks(transaction: Transaction): void {
  allowedMany.add(transaction);
}

export function lockKeys(transaction: Transaction, keys: string[]): void {
  const total = (lockedBy.get(transaction) ?? 0) + keys.length;
  lockedBy.set(transaction, total);
  if (total <= 2 * MOST_KEY_LOCKS && keys.length <= MOST_KEY_LOCKS) transaction.send(LOCK_KEYS, [keys]);
  else if (allowedMany.has(transaction)) transaction.send(LOCK_MANY_KEYS, [total, keys]);
  else lock(transaction, LOCKS.allKeys);
}
