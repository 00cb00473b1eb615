// Firing is an event under the cycle's lock, so a deadline that was just met, or just fired elsewhere, does nothing.
import type pg from 'pg';
import { TIMEOUT } from '../engine/reserved';
import { SHARING_ALL_KEYS, TRY_KEY_LOCK } from './locks';
import { milliseconds } from './row-set';
import { blamesTheData, inTransaction, type Transaction } from './transaction';
import { type EventRequest, type EventResult, SYSTEM_ACTOR } from './types';

const AT_ONCE = 500;
/** While one batch is decided here, the database writes the others. */
const LANES = 3;

// Leaves out the cycles that have just failed to fire, which would otherwise be met again and again.
const DUE_CYCLES = `select id, key, ${milliseconds('due_at')} as at from cycle
  where due_at <= to_timestamp($1 / 1000::float8) and id <> all($2::uuid[]) order by due_at`;
const DUE = { name: 'due cycles', text: `${DUE_CYCLES} limit ${AT_ONCE}` };
// Passes over what another lane or worker has locked. `offset 0` keeps the lock from being tried on any other row.
const CLAIM = {
  name: 'claim due cycles',
  text: `select id, at from (${DUE_CYCLES} offset 0) as due where ${SHARING_ALL_KEYS} and ${TRY_KEY_LOCK} limit ${AT_ONCE}`,
};
const NEXT_DUE = { name: 'next due', text: `select ${milliseconds('min(due_at)')} as at from cycle` };

interface Due {
  id: string;
  at: number;
}

interface WritePath {
  pool: pg.Pool;
  applyWithin(transaction: Transaction, requests: EventRequest[]): Promise<EventResult[]>;
  commit(requests: EventRequest[]): Promise<EventResult[]>;
}

export interface FiringOptions {
  /** Stops it after the batches in flight. */
  signal?: AbortSignal;
  /** Is told, after each commit, the instant at which each deadline was due. */
  onFired?(dueAt: number): void;
}

export async function nextDue(pool: pg.Pool): Promise<number | null> {
  return (await pool.query<{ at: number | null }>(NEXT_DUE)).rows[0]?.at ?? null;
}

/** Fires every deadline up to `now`, and says how many. Workers that do so at once share them out. */
export async function fireDue(path: WritePath, now: number, { signal, onFired }: FiringOptions): Promise<number> {
  let fired = 0;
  const stuck: string[] = [];
  const event = { name: TIMEOUT, at: now };
  const timeouts = (due: Due[]) =>
    due.map(
      ({ id }): EventRequest => ({
        actorId: SYSTEM_ACTOR,
        receivedAt: now,
        target: { cycle: id },
        event,
        trusted: true,
      }),
    );

  function tally(due: Due[], results: EventResult[]): void {
    for (const [index, { id, at }] of due.entries()) {
      if (results[index]?.status === 'applied') {
        fired++;
        onFired?.(at);
      } else stuck.push(id);
    }
  }

  /** Says whether more may be waiting. */
  async function fireUnlocked(): Promise<boolean> {
    try {
      const [due, results] = await inTransaction(path.pool, async (transaction) => {
        const claimed = await transaction.rows<Due>(CLAIM, [now, stuck]);
        return [claimed, await path.applyWithin(transaction, timeouts(claimed))] as const;
      });
      tally(due, results);
      return due.length === AT_ONCE && !signal?.aborted;
    } catch (error) {
      if (blamesTheData(error)) return false;
      throw error;
    }
  }

  /** The slow way waits for cycles that are locked, and sets apart one that sinks its batch. */
  async function fireRest(): Promise<boolean> {
    const { rows } = await path.pool.query<Due>({ ...DUE, values: [now, stuck] });
    if (rows.length > 0) tally(rows, await path.commit(timeouts(rows)));
    return rows.length > 0;
  }

  async function lane(): Promise<void> {
    while (await fireUnlocked());
  }

  do {
    const lanes = (await fireUnlocked()) ? Array.from({ length: LANES }, lane) : [];
    // No lane is left running behind a failure.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  } while (!signal?.aborted && (await fireRest()));
  return fired;
}
