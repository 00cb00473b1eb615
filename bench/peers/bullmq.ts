// One delayed BullMQ job for each deadline. A job commits one statement, which marks its row and adds a line of history.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BackendFactory, type IQueueBackend, Queue, Worker } from 'bullmq';
import { chunk } from 'es-toolkit';
import pg from 'pg';
import { range, rateOf } from '../measuring';
import { atEnd } from '../programs';

/** Jobs at a time, and so the connections in each of its pools. */
export const CONCURRENCY = 64;
const DELAY_MS = 200;

const TABLES = `
  DROP TABLE IF EXISTS peer_cycle, peer_history;
  CREATE TABLE peer_cycle (id integer PRIMARY KEY, late boolean NOT NULL DEFAULT false);
  CREATE TABLE peer_history (cycle_id integer PRIMARY KEY, at timestamptz NOT NULL, message text NOT NULL)`;
const FIRE = {
  name: 'fire',
  text: `WITH fired AS (UPDATE peer_cycle SET late = true WHERE id = $1 AND NOT late RETURNING id)
         INSERT INTO peer_history SELECT id, now(), '{"type":"edi.escalation","reason":"not-sent"}' FROM fired`,
};

export async function jobsPerSecond<Backend extends IQueueBackend, Connection>(
  connectionString: string | undefined,
  count: number,
  connection: Connection,
  backend: BackendFactory<Backend, Connection>,
): Promise<number> {
  const db = new pg.Pool({ connectionString, max: CONCURRENCY, idleTimeoutMillis: 0 }).on('error', () => {});
  atEnd(() => db.end());
  // Opened before the clock starts.
  await Promise.all(range(CONCURRENCY).map(() => db.query('SELECT')));
  await db.query(TABLES);
  await db.query('INSERT INTO peer_cycle SELECT generate_series(1, $1)', [count]);
  const queue = new Queue('deadlines', { connection }, backend);
  atEnd(() => queue.close());
  const opts = { delay: DELAY_MS, removeOnComplete: true };
  for (const ids of chunk(range(count, 1), 1000))
    await queue.addBulk(ids.map((id) => ({ name: 'fire', data: { id }, opts })));
  await sleep(DELAY_MS);

  const options = { connection, concurrency: CONCURRENCY, autorun: false };
  const worker = new Worker(
    'deadlines',
    async ({ data }) => void (await db.query({ ...FIRE, values: [data.id] })),
    options,
    backend,
  );
  atEnd(() => worker.close(true));
  await worker.waitUntilReady();
  let completed = 0;
  const rate = await rateOf(
    count,
    () =>
      new Promise<void>((resolve, reject) => {
        worker.on('completed', () => ++completed === count && resolve());
        worker.on('failed', (_, error) => reject(error)).on('error', reject);
        worker.run().catch(reject);
      }),
  );
  assert.equal((await db.query('SELECT count(*)::int FROM peer_history')).rows[0].count, count);
  return rate;
}
