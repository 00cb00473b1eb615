// Keeps the reports behind the outbox. Any number of workers and readers may call this at once.
import type { Services } from '../runtime/services';
import { advanceOutbox } from '../store/positions';
import { inTransaction, type Transaction } from '../store/transaction';
import { MOST_CYCLES, projectCycles } from './batch';
import type { Freshness } from './views';

type Queryable = Pick<Transaction, 'query'>;

/** Up to this many events, a reader brings the reports up to date itself. */
const SMALL_BACKLOG = 500;
/** More events than this in two seconds are a bulk load. */
const BULK_EVENTS = 1000;
/** Or this many, while a file is being taken in: large documents make few events. */
const FILE_EVENTS = 100;
const LONGEST_WAIT_MS = 15 * 60_000;

const SIZE = 'greatest(1, cardinality(seqs) + cardinality(silent_ids))';

// Walks the commits one by one, so that it reads no more of a long backlog than it is asked for.
const BACKLOG = `
  WITH RECURSIVE taken (position, events, at) AS (
    SELECT position, 0, null::timestamptz(3) FROM report_cursor
    UNION ALL
    SELECT next.position, events + next.size, next.recorded_at FROM taken, LATERAL (
      SELECT position, recorded_at, ${SIZE} AS size FROM outbox WHERE position > taken.position ORDER BY position LIMIT 1) next
    WHERE events < $1)
  SELECT min(position) AS after, max(position) AS "upTo", max(events) AS events, min(at) AS since FROM taken`;

interface Backlog {
  after: string;
  upTo: string;
  events: number;
  since: Date | null;
}

async function one<Row extends object>(db: Queryable, text: string, values?: unknown[]): Promise<Row> {
  const [row] = (await db.query<Row>(text, values)).rows;
  if (!row) throw new Error('The reports have lost their cursor.');
  return row;
}

const backlogOf = (db: Queryable, most: number) => one<Backlog>(db, BACKLOG, [most]);

function withCursor<Result>(
  { db }: Services,
  work: (transaction: Transaction, trails: number) => Promise<Result>,
): Promise<Result> {
  return inTransaction(db, async (transaction) => {
    const { trails } = await one<{ trails: number }>(transaction, 'SELECT trails FROM report_cursor FOR UPDATE');
    // What a crash loses is lost with its cursor, and is projected again.
    await transaction.query('SET LOCAL synchronous_commit = off');
    return work(transaction, trails);
  });
}

/** Projects the next commits, and says whether more may be waiting. */
function projectNext(services: Services, most: number): Promise<boolean> {
  return withCursor(services, async (transaction, trails) => {
    const { after, upTo, events } = await backlogOf(transaction, most);
    if (events === 0) return false;
    const { ids } = await one<{ ids: string[] }>(
      transaction,
      'SELECT ARRAY(SELECT DISTINCT unnest(cycle_ids || silent_ids) FROM outbox WHERE position > $1 AND position <= $2) AS ids',
      [after, upTo],
    );
    const done = await projectCycles(services, transaction, ids, trails);
    if (done) await transaction.query('UPDATE report_cursor SET position = $1', [upTo]);
    return !done || events >= most;
  });
}

async function underBulkLoad({ db }: Services): Promise<boolean> {
  const { events, reading } = await one<{ events: number; reading: boolean }>(
    db,
    `SELECT coalesce(sum(${SIZE}), 0)::int AS events, EXISTS (SELECT FROM interchange WHERE document_count IS NULL) AS reading
     FROM (SELECT * FROM outbox ORDER BY id DESC LIMIT ${BULK_EVENTS + 1}) latest WHERE recorded_at > $1`,
    [new Date(Date.now() - 2000)],
  );
  return events > (reading ? FILE_EVENTS : BULK_EVENTS);
}

/** Projects all that waits. With `givingWay`, it stops for a bulk load, unless the reports have waited very long. */
export async function project(
  services: Services,
  { givingWay = false, signal }: { givingWay?: boolean; signal?: AbortSignal } = {},
): Promise<void> {
  await advanceOutbox(services.db);
  while (!signal?.aborted) {
    const { since } = await backlogOf(services.db, 1);
    if (!since) return;
    if (givingWay && Date.now() - since.getTime() < LONGEST_WAIT_MS && (await underBulkLoad(services))) return;
    if (!(await projectNext(services, MOST_CYCLES))) return;
  }
}

/** Before a report is read: catches up where that is quick, and says as of when the figures are. */
export async function freshen(services: Services): Promise<Freshness> {
  const now = new Date();
  await advanceOutbox(services.db);
  const { events, since } = await backlogOf(services.db, SMALL_BACKLOG);
  if (since && events >= SMALL_BACKLOG) return { asOf: since.toISOString(), behind: true };
  if (since) await projectNext(services, SMALL_BACKLOG);
  return { asOf: now.toISOString(), behind: false };
}

/** A merge of two parties moves cycles without an event. It leaves here a party that is no more. */
export async function followMerges(services: Services): Promise<void> {
  const { rows } = await services.db.query<{ party_id: number }>(
    'SELECT party_id FROM report_party WHERE NOT EXISTS (SELECT FROM party WHERE id = party_id)',
  );
  for (const { party_id: gone } of rows) {
    for (let done = false; !done; ) {
      done = await withCursor(services, async (transaction, trails) => {
        const { ids } = await one<{ ids: string[] }>(
          transaction,
          `SELECT ARRAY(SELECT id FROM report_trail WHERE $1 IN (buyer_id, supplier_id) LIMIT ${MOST_CYCLES}) AS ids`,
          [gone],
        );
        if (!(await projectCycles(services, transaction, ids, trails))) return false;
        await transaction.query('DELETE FROM report_party WHERE party_id = $1', [gone]);
        return true;
      });
    }
  }
}

/** Empties the reports, which are then projected again from the start of the history. */
export async function forgetReports(transaction: Queryable): Promise<void> {
  await transaction.query('UPDATE report_cursor SET position = 0, trails = 0');
  await transaction.query(
    'TRUNCATE report_trail, report_day, report_stay, report_score, report_pace, report_due, report_party',
  );
}
