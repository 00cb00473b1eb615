import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openPool, surviveDrops } from './database';
import { Outages } from './outages';
import { afterThisTest, recordingLogger, testDatabase } from './testing';
import { watchDatabase } from './watchdog';

/** A watchdog that has lost its connection, and whose next one waits to be let through. */
async function reconnecting() {
  const url = new URL(await testDatabase());
  const path = join(url.searchParams.get('host'), '.s.PGSQL.5432');
  const [passed, waiting]: Socket[][] = [[], []];
  const pass = (socket) => passed.push(socket.pipe(connect(path).on('error', () => {})).pipe(socket));
  let slow = false;
  const relay = createServer((socket) => {
    socket.on('error', () => {});
    if (slow) waiting.push(socket);
    else pass(socket);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.searchParams.set('host', '127.0.0.1');
  url.port = relay.address().port;

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { logger } = recordingLogger();
  const outages = new Outages(logger);
  const stop = await watchDatabase(url.href, outages);
  const db = surviveDrops(openPool(url.href), logger);
  afterThisTest(async () => {
    await stop().finally(() => vi.useRealTimers());
    await db.end();
    for (const socket of waiting) socket.destroy();
    relay.close();
  });
  const client = await db.connect();
  afterThisTest(async () => client.release());

  slow = true;
  await once(passed[0].end(), 'close');
  vi.advanceTimersByTime(1000);
  while (waiting.length === 0) await sleep(5);
  return { client, outages };
}

test('a connection that is slow to open is not taken for a hang', async () => {
  const { client, outages } = await reconnecting();
  vi.advanceTimersByTime(14_000);
  expect((await client.query('select 1 as one')).rows).toEqual([{ one: 1 }]);
  expect(outages.databaseIsAway).toBe(false);
});

test('one that never opens is', async () => {
  const { client, outages } = await reconnecting();
  vi.advanceTimersByTime(15_000);
  await expect(client.query('select')).rejects.toThrow('PostgreSQL has not answered for 15 s.');
  expect(outages.databaseIsAway).toBe(true);
});
