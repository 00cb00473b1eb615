import type pg from 'pg';
import type { Catalogue } from './catalogue';
import { type FiringOptions, fireDue, nextDue } from './deadlines';
import type { Follower } from './follower';
import { Gatherer } from './gatherer';
import { lockKeys, MOST_KEY_LOCKS } from './locks';
import { inTransaction, isolating, type Transaction } from './transaction';
import type { Appraiser, EventRequest, EventResult, KeyTarget } from './types';
import { Unit } from './unit';

/** Requests up to this size have lanes of their own, so that a bulk load cannot starve them. */
const SMALL_REQUEST = 20;
const MOST_ROUNDS = 50;

const HELD_EVENT = { name: 'held event', text: 'select cites from hold where id = $1' };
const DROP_HELD_EVENT = {
  name: 'drop held event',
  text: 'delete from hold where id = $1 and idempotency_key is not null returning id',
};

/** The only code that changes a cycle. */
export class Store {
  private readonly small: Gatherer<EventRequest, EventResult>;
  private readonly bulk: Gatherer<EventRequest, EventResult>;

  constructor(
    private readonly pool: pg.Pool,
    private readonly catalogue: Catalogue,
    private readonly follow: Follower,
    private readonly appraise: Appraiser,
  ) {
    const commit = (requests: EventRequest[]) => this.commit(requests);
    this.small = new Gatherer(commit, { lanes: 2, batch: 250, queue: 20_000 });
    this.bulk = new Gatherer(commit, { lanes: 3, batch: 500, queue: 100_000 });
  }

  /** Applies the events in order, and answers once they are committed. */
  async submit(requests: EventRequest[]): Promise<EventResult[]> {
    if (requests.length === 0) return [];
    if (requests.length <= SMALL_REQUEST) return this.small.add(requests);
    const results: EventResult[] = [];
    for (let start = 0; start < requests.length; start += MOST_KEY_LOCKS) {
      results.push(...(await this.bulk.add(requests.slice(start, start + MOST_KEY_LOCKS))));
    }
    return results;
  }

  /**
   * The one write path, here for a caller whose own rows must commit with the events. Deduplication, state, history,
   * deadlines and messages take two round trips, whatever the size of the batch.
   */
  async applyWithin(transaction: Transaction, requests: EventRequest[]): Promise<EventResult[]> {
    if (requests.length === 0) return [];
    const unit = this.unitIn(transaction);
    const results = await this.applyTo(unit, requests);
    unit.send();
    return results;
  }

  /** For a caller with several rounds of events for the same cycles, which are then read and written once. */
  unitIn(transaction: Transaction): Unit {
    return new Unit(transaction, this.catalogue, this.appraise);
  }

  /** Decides the events and all that follows from them. Nothing is written until the unit is sent. */
  async applyTo(unit: Unit, requests: EventRequest[], meanwhile?: () => void): Promise<EventResult[]> {
    const results = await unit.apply(requests, meanwhile);
    await this.finish(unit);
    return results;
  }

  /** A transaction on the write path's connections, which alone take statements without waiting for each. */
  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return inTransaction(this.pool, work);
  }

  /** Tries again the events that are held under these keys. */
  async retryWithin(transaction: Transaction, targets: Pick<KeyTarget, 'process' | 'key'>[]): Promise<void> {
    const unit = this.unitIn(transaction);
    await unit.retry(targets);
    await this.finish(unit);
    unit.send();
  }

  fireDue(now: number, options: FiringOptions = {}): Promise<number> {
    const path = { pool: this.pool, applyWithin: this.applyWithin.bind(this), commit: this.commit.bind(this) };
    return fireDue(path, now, options);
  }

  nextDue(): Promise<number | null> {
    return nextDue(this.pool);
  }

  /** Says whether the event was still held. It takes the key's lock, so that it cannot be released meanwhile. */
  async dropHeldEvent(transaction: Transaction, id: string): Promise<boolean> {
    const held = await transaction.rows<{ cites: string }>(HELD_EVENT, [id]);
    lockKeys(
      transaction,
      held.map(({ cites }) => cites),
    );
    return (await transaction.rows(DROP_HELD_EVENT, [id])).length > 0;
  }

  async close(): Promise<void> {
    await Promise.all([this.small.drained(), this.bulk.drained()]);
  }

  private async finish(unit: Unit): Promise<void> {
    for (let round = 0; ; round++) {
      const consequences = await this.follow(unit.changes.takeHappenings(), unit);
      if (consequences.length === 0) break;
      if (round === MOST_ROUNDS)
        throw new RangeError(`Events go on causing each other, such as ${consequences[0]?.event.name}`);
      await unit.apply(consequences);
    }
  }

  private commit(requests: EventRequest[]): Promise<EventResult[]> {
    return isolating<EventRequest, EventResult>(
      requests,
      (batch) => inTransaction(this.pool, (transaction) => this.applyWithin(transaction, batch)),
      (_, error) => ({ status: 'rejected', cycle: null, state: null, reason: `It cannot be stored: ${error.message}` }),
    );
  }
}
