import { Redis } from 'ioredis';
import { describe, expect, test, vi } from 'vitest';
import {
  afterThisTest,
  freePort,
  recordingLogger,
  startRedis,
  testServices,
  ticketProcess,
} from '../server/runtime/testing';
import { SYSTEM_ACTOR } from '../server/store/types';
import { startWorker } from './worker';

const TIMEOUT_MS = 1000;

async function setUp(backend) {
  const redis = backend === 'Redis' ? await startRedis() : undefined;
  const { logger, messages } = recordingLogger();
  const services = await testServices({ processes: { ticket: ticketProcess('1s') }, logger });
  const rows = async (sql) => (await services.db.query(sql)).rows;

  async function start(store = services.store) {
    const worker = await startWorker({ ...services, store }, redis?.url);
    afterThisTest(worker.close);
    return worker;
  }

  async function send(name, key, at = Date.now()) {
    const target = { process: 'ticket', key, test: false };
    const [result] = await services.store.submit([
      { actorId: SYSTEM_ACTOR, receivedAt: at, target, event: { name, at } },
    ]);
    expect(result.status).toBe('applied');
    return at;
  }

  /** Waits until no deadline is left, and gives every escalation that was raised. */
  async function fired() {
    await expect.poll(() => services.store.nextDue()).toBeNull();
    return rows(`
      SELECT key, substring(effect FROM 'late[a-z-]*') AS reason, extract(epoch FROM recorded_at)::float8 * 1000 AS at
      FROM history JOIN cycle ON id = cycle_id WHERE effect LIKE '%late%' ORDER BY key`);
  }

  const withFireDue = (fireDue) => ({ nextDue: () => services.store.nextDue(), fireDue });
  return { services, redis, messages, rows, start, send, fired, withFireDue };
}

describe.each(['PostgreSQL', 'Redis'])('with the queue on %s', (backend) => {
  test('every deadline fires once and never early, whatever its key, with two workers', async () => {
    const { start, send, fired, messages } = await setUp(backend);
    await Promise.all([start(), start()]);
    const opened = [await send('open', '4500123'), await send('open', 'AB:12', Date.now() + 300)];

    const escalations = await fired();
    expect(escalations.map(({ key }) => key)).toEqual(['4500123', 'AB:12']);
    for (const [index, { at }] of escalations.entries()) expect(at).toBeGreaterThanOrEqual(opened[index] + TIMEOUT_MS);
    expect(messages).toEqual([]);
  });

  test('of a deadline postponed twice only the last fires, and one that was met does not', async () => {
    const { start, send, fired } = await setUp(backend);
    const at = Date.now();
    await send('open', 'met', at);
    await send('finish', 'met', at);
    await send('open', 'postponed', at);
    await send('postpone', 'postponed', at + 200);
    await send('postpone', 'postponed', at + 400);
    await start();
    expect(await fired()).toMatchObject([{ key: 'postponed', reason: 'late-twice' }]);
  });

  test('a job that fails is followed by another for the same instant', async () => {
    const { services, start, send, fired, withFireDue, messages } = await setUp(backend);
    const fireDue = vi.fn((now) => services.store.fireDue(now));
    fireDue.mockRejectedValueOnce(new Error('away')).mockRejectedValueOnce(new Error('away'));
    await send('open', 'T1', Date.now() - TIMEOUT_MS);
    await start(withFireDue(fireDue));
    expect(await fired()).toMatchObject([{ key: 'T1' }]);
    expect(messages).toHaveLength(1);
  });

  test('a job left active by a worker that will never finish it holds nothing up', async () => {
    const { start, send, fired, withFireDue } = await setUp(backend);
    let release;
    const fireDue = vi.fn(() => new Promise((resolve) => (release = resolve)));
    await send('open', 'T1', Date.now() - TIMEOUT_MS);
    await start(withFireDue(fireDue));
    await vi.waitUntil(() => release, { timeout: 30_000 });
    afterThisTest(async () => release(0));
    await start();
    expect(await fired()).toMatchObject([{ key: 'T1' }]);
  });

  test('the worker beats at once, and its ticks go on beating and moving the outbox', async () => {
    const { start, send, rows } = await setUp(backend);
    await start();
    expect(await rows('DELETE FROM heartbeat RETURNING name')).toEqual([{ name: 'worker' }]);
    await send('open', 'T1', Date.now() + 3_600_000);
    await expect.poll(() => rows('SELECT name FROM heartbeat')).toEqual([{ name: 'worker' }]);
    await expect.poll(() => rows('SELECT count::int FROM state_count WHERE count > 0')).toEqual([{ count: 1 }]);
  });
});

test('a deadline fires once though Redis is emptied and restarted while its job waits', async () => {
  const { redis, start, send, fired } = await setUp('Redis');
  await start();
  await send('open', 'T1', Date.now() + 500);
  const client = new Redis(redis.url);
  await expect.poll(() => client.keys('bull:*:delayed')).toHaveLength(1);
  client.disconnect();
  await redis.kill();
  await redis.start();
  expect(await fired()).toMatchObject([{ key: 'T1' }]);
});

test('the worker outlives the loss of its connections to a queue on PostgreSQL', async () => {
  const { start, send, fired, rows, services } = await setUp('PostgreSQL');
  await start();
  await send('open', 'T1');
  await rows(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()`);
  await expect.poll(() => services.store.nextDue()).toBeNull();
  expect(await fired()).toMatchObject([{ key: 'T1' }]);
});

test('the worker stops even while Redis is away', async () => {
  const { redis, start, messages } = await setUp('Redis');
  const worker = await start();
  await redis.kill();
  await expect.poll(() => messages).not.toEqual([]);
  await expect(worker.close()).resolves.toBeUndefined();
});

test('a Redis that cannot be reached stops the start, and is named without its password', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  await expect(startWorker(await testServices(), `redis://:hunter2@${address}`)).rejects.toThrow(
    `Cannot reach Redis at redis://${address}: `,
  );
});

test('a Redis that may evict jobs is refused', async () => {
  const redis = await startRedis('--maxmemory-policy', 'allkeys-lru');
  await expect(startWorker(await testServices(), redis.url)).rejects.toThrow('maxmemory-policy to noeviction');
});
