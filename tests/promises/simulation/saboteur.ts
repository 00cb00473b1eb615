// Spoils commits from outside the product, by standing between it and the `pg` driver.
import pg from 'pg';

const SENT_INSTEAD = {
  /** The connection dies with its transaction open. */
  'connection lost': 'select pg_terminate_backend(pg_backend_pid())',
  /** The store runs such a transaction again by itself. */
  'race lost': "do $$ begin raise exception using errcode = '40001'; end $$",
};

/** With `answer lost` the commit happens, and the product is told that it failed. */
type Sabotage = keyof typeof SENT_INSTEAD | 'answer lost';
export const SABOTAGES: Sabotage[] = ['connection lost', 'race lost', 'answer lost'];

type Query = (this: pg.Client, statement: string | pg.QueryConfig, ...rest: unknown[]) => Promise<unknown>;

export class Saboteur {
  /** How many commits it has spoiled. */
  strikes = 0;
  private plan?: { sabotage: Sabotage; spared: number };
  private readonly original = pg.Client.prototype.query;

  constructor(databaseUrl: string) {
    const database = new URL(databaseUrl).pathname.slice(1);
    const [query, next] = [this.original as Query, () => this.next()];
    const spoiling: Query = function (statement, ...rest) {
      const text = typeof statement === 'string' ? statement : statement.text;
      const sabotage = this.database === database && /^commit$/i.test(text) ? next() : undefined;
      if (!sabotage) return query.call(this, statement, ...rest);
      if (sabotage !== 'answer lost') return query.call(this, SENT_INSTEAD[sabotage]);
      return query.call(this, statement, ...rest).then(() => Promise.reject(new Error('The answer was lost')));
    };
    pg.Client.prototype.query = spoiling as typeof this.original;
  }

  /** Spoils one commit of `work`, after sparing so many. Gives its result, or nothing if it failed for that. */
  async during<Result>(work: () => Promise<Result>, sabotage: Sabotage, spared = 0): Promise<Result | undefined> {
    const before = this.strikes;
    this.plan = { sabotage, spared };
    try {
      return await work();
    } catch (error) {
      if (this.strikes === before) throw error;
    } finally {
      this.plan = undefined;
    }
  }

  release(): void {
    pg.Client.prototype.query = this.original;
  }

  private next(): Sabotage | undefined {
    if (!this.plan || this.plan.spared-- > 0) return undefined;
    const { sabotage } = this.plan;
    this.plan = undefined;
    this.strikes++;
    return sabotage;
  }
}
