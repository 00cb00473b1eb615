import Big from 'big.js';
import type { Transaction } from '../store/transaction';
import { BLOCK_DAYS, KIND, TENTHS, UNTIMED, unpack, unpackSeconds } from './facts';

export interface Counted {
  facts: string[];
  /** Empty for a cycle that has none. */
  currency: string;
  amount: string;
}

/** Changes to one table, of which those to the same row are added up before they are sent. */
class Tally<Key extends string, Sum extends string> {
  private readonly rows = new Map<
    string,
    { key: Record<Key, string | number>; sums: Record<Sum, number>; amount: Big }
  >();

  constructor(private readonly table: string) {}

  add(key: Record<Key, string | number>, sums: Record<Sum, number>, amount?: Big): void {
    const name = Object.values(key).join(' ');
    const row = this.rows.get(name);
    if (!row) this.rows.set(name, { key, sums, amount: amount ?? new Big(0) });
    else {
      for (const sum in sums) row.sums[sum] += sums[sum];
      if (amount) row.amount = row.amount.plus(amount);
    }
  }

  async write(transaction: Transaction, ...more: 'amount'[]): Promise<void> {
    const rows = [...this.rows.values()].filter(
      ({ sums, amount }) => Object.values(sums).some(Boolean) || !amount.eq(0),
    );
    if (!rows[0]) return;
    const sums = [...Object.keys(rows[0].sums), ...more].map((sum) => `${sum} = old.${sum} + excluded.${sum}`);
    await transaction.query(
      `INSERT INTO ${this.table} AS old SELECT * FROM json_populate_recordset(null::${this.table}, $1)
       ON CONFLICT (${Object.keys(rows[0].key).join()}) DO UPDATE SET ${sums.join()}`,
      [JSON.stringify(rows.map(({ key, sums, amount }) => ({ ...key, ...sums, amount: amount.toFixed() })))],
    );
  }
}

/** What a batch of cycles changes in the roll-ups: each one's old facts are taken off, and its new ones added. */
export class RollUps {
  private readonly days = new Tally<'state_id' | 'day' | 'currency', 'count' | 'standing'>('report_day');
  private readonly stays = new Tally<'state_id' | 'month' | 'seconds', 'count'>('report_stay');
  private readonly scores = new Tally<'month' | 'party_id' | 'state_id', 'good' | 'bad'>('report_score');
  private readonly paces = new Tally<'party_id' | 'state_id' | 'tenths', 'count'>('report_pace');
  private readonly dues = new Tally<'quarter' | 'state_id', 'count'>('report_due');
  private readonly vacated = new Set<number>();

  add({ facts, currency, amount }: Counted, count: 1 | -1): void {
    const worth = new Big(amount).times(count);
    for (const { kind, stateId: state_id, subject, detail } of facts.map(unpack)) {
      const on = (offset: number) => ({ state_id, day: subject * BLOCK_DAYS + offset, currency });
      if (kind === KIND.standing) this.days.add(on(detail), { count, standing: count }, worth);
      else if (kind === KIND.passed) {
        this.days.add(on(Math.floor(detail / BLOCK_DAYS)), { count, standing: 0 }, worth);
        this.days.add(on((detail % BLOCK_DAYS) + 1), { count: -count, standing: 0 }, worth.neg());
      } else if (kind === KIND.stayed) {
        this.stays.add({ state_id, month: subject, seconds: unpackSeconds(detail) }, { count });
      } else if (kind === KIND.due) {
        this.dues.add({ quarter: subject, state_id }, { count });
        if (count < 0) this.vacated.add(subject);
      } else {
        const [month, tenths] = [Math.floor(detail / TENTHS), detail % TENTHS];
        const sums = kind === KIND.good ? { good: count, bad: 0 } : { good: 0, bad: count };
        this.scores.add({ month, party_id: subject, state_id }, sums);
        if (tenths !== UNTIMED) this.paces.add({ party_id: subject, state_id, tenths }, { count });
      }
    }
  }

  async write(transaction: Transaction): Promise<void> {
    await this.days.write(transaction, 'amount');
    for (const tally of [this.stays, this.scores, this.paces, this.dues]) await tally.write(transaction);
    await transaction.query('DELETE FROM report_due WHERE quarter = ANY($1) AND count = 0', [[...this.vacated]]);
  }
}
