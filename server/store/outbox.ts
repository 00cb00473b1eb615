import Big from 'big.js';
import type { Message } from '../engine/types';
import type { Cycle } from './cycles';
import type { Transaction } from './transaction';

/** A message that concerns no cycle. */
export interface Notice extends Message {
  subject: string;
}

interface CountChange {
  process: string;
  state: string;
  currency: string;
  change: number;
  amount: Big;
}

const INSERT_OUTBOX = {
  name: 'insert outbox',
  text: `insert into outbox (recorded_at, types, cycle_ids, seqs, notices, counts, silent_ids)
    values (to_timestamp($1 / 1000::float8), $2, $3, $4, $5, $6, $7)`,
};

/** All that one commit has to say, as one row. */
export class OutboxRow {
  private readonly types = new Set<string>();
  private readonly cycleIds: string[] = [];
  private readonly seqs: number[] = [];
  private readonly silentIds: string[] = [];
  private readonly notices: Notice[] = [];
  private readonly counts = new Map<string, CountChange>();

  addHistory(cycleId: string, seq: number, messages: Message[]): void {
    if (messages.length === 0) {
      this.silentIds.push(cycleId);
      return;
    }
    for (const { type } of messages) this.types.add(type);
    this.cycleIds.push(cycleId);
    this.seqs.push(seq);
  }

  addNotice(notice: Notice): void {
    this.types.add(notice.type);
    this.notices.push(notice);
  }

  /** Adds the cycle as it stands to the totals of its state, or takes it off. */
  count({ test, process, snapshot: { state }, amount, currency }: Cycle, change: 1 | -1): void {
    if (test) return;
    const name = `${currency}\0${state}\0${process}`;
    let count = this.counts.get(name);
    if (!count) {
      count = { process, state, currency: currency ?? '', change: 0, amount: new Big(0) };
      this.counts.set(name, count);
    }
    count.change += change;
    if (amount !== null) count.amount = change > 0 ? count.amount.plus(amount) : count.amount.minus(amount);
  }

  /** For a row that has no history to go with it. */
  sendNotices(transaction: Transaction): void {
    if (this.notices.length > 0) this.send(transaction, Date.now());
  }

  send(transaction: Transaction, now: number): void {
    transaction.send(INSERT_OUTBOX, [
      now,
      [...this.types],
      `{${this.cycleIds.join(',')}}`,
      `{${this.seqs.join(',')}}`,
      JSON.stringify(this.notices),
      JSON.stringify([...this.counts.values()].filter(({ change, amount }) => change !== 0 || !amount.eq(0))),
      `{${this.silentIds.join(',')}}`,
    ]);
  }
}
