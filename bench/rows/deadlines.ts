import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, createRedisBackend } from 'bullmq';
import { chunk } from 'es-toolkit';
import pMap from 'p-map';
import { counted } from '../figures';
import { Installation } from '../installation';
import { type Measure, range, rateOf, until } from '../measuring';
import { DAY_MS } from '../paperwork';
import { CONCURRENCY, jobsPerSecond } from '../peers/bullmq';
import { freePort, Program, scratchFolder, tidily } from '../programs';
import { BULK, eventOf } from '../workload';

/** Creates orders, which escalate at `dueOf` for not having been sent in seven days. */
export async function createDue(installation: Installation, orders: number[], dueOf: (order: number) => number) {
  const creation = (order: number) => {
    const { data: _, ...event } = eventOf(order, 0);
    return { ...event, event: 'create', at: new Date(dueOf(order) - 7 * DAY_MS).toISOString() };
  };
  const send = (batch: number[]) => installation.send(batch.map(creation));
  return (await pMap(chunk(orders, BULK.batch), send, { concurrency: BULK.clients })).flat();
}

const ESCALATED = 'SELECT count(*) FROM cycle WHERE escalated';

/** No worker runs while they are created, so all are due when it starts. */
async function firedPerSecond(count: number): Promise<number> {
  const installation = await new Installation().serve('web');
  const due = Date.now();
  await createDue(installation, range(count), () => due);
  assert.equal(await installation.number(ESCALATED), 0);
  await installation.serve('worker');
  const allFired = async () => !(await installation.number('SELECT min(due_at) < now() FROM cycle'));
  const rate = await rateOf(count, () => until('the deadlines to fire', allFired));
  assert.equal(await installation.number(ESCALATED), count);
  return rate;
}

/** From each deadline until its escalation can be read. */
async function worstLateness(installation: Installation, count: number): Promise<number> {
  const start = Date.now() + 1500;
  const dueOf = (order: number) => start + order * 137;
  const results = await createDue(installation, range(count), dueOf);
  const lateness = await pMap(results, async ({ cycle }, order) => {
    await sleep(dueOf(order) - Date.now());
    await until(
      'a deadline to fire',
      async () => (await installation.call<{ escalated: boolean }>(`/cycles/${cycle}`)).escalated,
      20,
    );
    return Date.now() - dueOf(order);
  });
  return Math.max(...lateness);
}

async function startRedis() {
  const port = await freePort();
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--dir', scratchFolder()];
  await new Program(['redis-server', '--bind', '127.0.0.1', '--port', String(port), ...durable]).prints(
    /Ready to accept/,
  );
  return { host: '127.0.0.1', port };
}

export const deadlines: Measure = async function* ({ sized, peers }) {
  const [count, jobs] = [sized(100_000), sized(10_000)];
  const row = {
    work: `${counted(count)} deadlines due at once`,
    unit: '/s',
    ours: await tidily(() => firedPerSecond(count)),
  };
  const installation = await new Installation().serve();
  const lateness = await worstLateness(installation, sized(30, 5));
  const { connectionString } = (await installation.db()).options;
  await installation.server?.stop();

  const connection = { connectionString, migrate: true, max: CONCURRENCY };
  const onPostgres = peers
    ? await tidily(() => jobsPerSecond(connectionString, jobs, connection, createPostgresBackend))
    : undefined;
  yield { ...row, against: { name: 'BullMQ on PostgreSQL', figure: onPostgres }, atLeast: 5 };
  yield { work: 'The latest deadline at low load', unit: ' ms', ours: lateness, limit: 1000 };
  if (!peers) return;
  const onRedis = await jobsPerSecond(connectionString, jobs, await startRedis(), createRedisBackend);
  yield { ...row, against: { name: 'BullMQ on Redis', figure: onRedis }, atLeast: 5 };
};
