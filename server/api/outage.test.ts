import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, test } from 'vitest';
import { order } from '../queries/testing/traffic';
import { afterThisTest, recordingLogger, tempFolder, testDatabase } from '../runtime/testing';
import { health } from './health';
import { testApi } from './testing/client';

const SOCKET = '.s.PGSQL.5432';

/** A way to the test's database that can be cut. */
async function relayedDatabase() {
  const url = new URL(await testDatabase());
  const [real, folder] = [url.searchParams.get('host'), tempFolder()];
  url.searchParams.set('host', folder);
  const sockets: Socket[] = [];
  const relay = createServer((socket) => {
    sockets.push(socket);
    pipeline(socket, connect(join(real, SOCKET)), socket, () => {});
  });
  const restore = () => once(relay.listen(join(folder, SOCKET)), 'listening');
  const cut = async () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  await restore();
  afterThisTest(cut);
  return { databaseUrl: url.href, cut, restore };
}

test('while the database is away every call is a 503, and afterwards the same call works', async () => {
  const { databaseUrl, cut, restore } = await relayedDatabase();
  const { services, get, post, as } = await testApi({ databaseUrl, logger: recordingLogger().logger });
  const event = { id: 1, event: 'create', process: 'purchase-order', key: 1 };
  const unseen = await as('manager');
  const calls = () => [
    get('/cycles'),
    unseen.get('/cycles'),
    post('/events', event),
    post('/interchanges', order('PO-1')),
  ];
  await get('/cycles');

  await cut();
  for (const { status, headers } of await Promise.all(calls())) {
    expect([status, headers.get('retry-after')]).toEqual([503, '1']);
  }
  expect((await health(services)).body).toContain('The database cannot be reached');
  await restore();
  expect((await Promise.all(calls())).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});
