import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';

export interface Statement {
  /** It is prepared once a connection under this name. */
  name: string;
  text: string;
  /** `array` gives each row as an array, which costs far less than an object. */
  rowMode?: string;
}

const ATTEMPTS = 8;
/** A deadlock, a serialisation failure, or another transaction's insert of the same unique key. */
const LOST_RACE = new Set(['40P01', '40001', '23505']);

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code ?? '');

const configOf = ({ name, text, rowMode }: Partial<Statement>, values: unknown[]) =>
  ({ name, text, rowMode, values }) as pg.QueryConfig;

export class Transaction {
  private readonly sent: Promise<unknown>[] = [];

  /** On a pool, each statement stands alone: that serves code which only reads. */
  constructor(private readonly client: Pick<pg.Pool, 'query'>) {}

  async rows<Row extends pg.QueryResultRow>(statement: Statement, values: unknown[] = []): Promise<Row[]> {
    return (await this.track(this.client.query<Row>(configOf(statement, values)))).rows;
  }

  /** As a pool has it, for code that may run in or out of a transaction. */
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<{ rows: Row[] }> {
    return this.track(this.client.query<Row>(text, values));
  }

  /** Does not wait: later statements see its work, and its failure fails the commit. */
  send(statement: Statement | string, values: unknown[] = []): void {
    this.track(this.client.query(configOf(typeof statement === 'string' ? { text: statement } : statement, values)));
  }

  /** Throws the first failure, since those after it only say that the transaction is aborted. */
  async settled(): Promise<void> {
    for (const statement of this.sent) await statement;
  }

  private track<Result>(statement: Promise<Result>): Promise<Result> {
    // Without its rows, which would otherwise stay in memory until the commit.
    const done = statement.then(() => {});
    done.catch(() => {});
    this.sent.push(done);
    return statement;
  }
}

/** A connection that is not pipelined must not be given a statement before it has answered the last. */
function oneAtATime(client: pg.PoolClient): Pick<pg.Pool, 'query'> {
  let last: Promise<unknown> = Promise.resolve();
  function query(statement: pg.QueryConfig | string, values?: unknown[]) {
    const run = () => client.query(statement, values);
    last = last.then(run, run);
    return last;
  }
  return { query } as Pick<pg.Pool, 'query'>;
}

const MOST_NAMES = 200;
const names = new Map<string, string>();

/** Planning one of the write path's statements costs more than running it, so those without a name are given one. */
function prepared(text: string, values?: unknown[]): pg.QueryConfig {
  if (values && names.size < MOST_NAMES && !names.has(text)) names.set(text, `statement ${names.size}`);
  return { name: names.get(text), text, values };
}

/** Statements that are sent together leave in one system call. */
function together(client: pg.PoolClient): Pick<pg.Pool, 'query'> {
  const { stream } = client.connection;
  function query(statement: pg.QueryConfig | string, values?: unknown[]) {
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return client.query(typeof statement === 'string' ? prepared(statement, values) : statement);
  }
  return { query } as Pick<pg.Pool, 'query'>;
}

async function attempt<Result>(pool: pg.Pool, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  const transaction = new Transaction(pool.options.pipeline ? together(client) : oneAtATime(client));
  try {
    transaction.send('begin');
    const result = await work(transaction);
    transaction.send('commit');
    await transaction.settled();
    client.release();
    return result;
  } catch (error) {
    const first = await transaction.settled().then(
      () => error,
      (cause: unknown) => cause,
    );
    // Closing the connection rolls back, and forgets statements whose preparation was cut short.
    client.release(true);
    throw first;
  }
}

/** `work` may run again, and so must change nothing outside the transaction. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt(pool, work);
    } catch (error) {
      if (attempts === ATTEMPTS || !LOST_RACE.has(codeOf(error))) throw error;
      await sleep(Math.random() * 5 * 2 ** attempts);
    }
  }
}

/** A value that the database refuses or a limit of its own (SQLSTATE classes 22 and 54), or one that trips our code. */
export const blamesTheData = (error: unknown): error is Error =>
  /^(22|54)\w{3}$/.test(codeOf(error)) || error instanceof TypeError || error instanceof RangeError;

/** Halves a batch that its data has failed, until the culprit stands alone and the rest has been done. */
export async function isolating<Item, Result>(
  items: Item[],
  work: (items: Item[]) => Promise<Result[]>,
  blame: (item: Item, error: Error) => Result | Promise<Result>,
): Promise<Result[]> {
  try {
    return await work(items);
  } catch (error) {
    const [first] = items;
    if (first === undefined || !blamesTheData(error)) throw error;
    if (items.length === 1) return [await blame(first, error)];
    const half = items.length >> 1;
    const earlier = await isolating(items.slice(0, half), work, blame);
    return [...earlier, ...(await isolating(items.slice(half), work, blame))];
  }
}
