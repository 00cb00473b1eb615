import pg from 'pg';
import { expect, test } from 'vitest';
import { openServices } from './services';
import { dataFolder, freePort, recordingLogger, testDatabase, testServices } from './testing';

test('connections that drop while idle are replaced', async () => {
  const { db, prisma, store, databaseUrl } = await testServices();
  const work = async () => [await prisma.actor.count(), await store.nextDue(), (await db.query('SELECT')).rowCount];
  const before = await work();

  const admin = new pg.Client(databaseUrl);
  await admin.connect();
  const { rowCount } = await admin.query(
    'SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
  );
  await admin.end();

  expect(rowCount).toBeGreaterThan(1);
  await expect.poll(work).toEqual(before);
});

test('a database that cannot be reached is named without its password', async () => {
  const address = `127.0.0.1:${await freePort()}/orders`;
  const error = await testServices({ databaseUrl: `postgresql://me:hunter2@${address}` }).catch((thrown) => thrown);
  expect(error.message).toContain(`Cannot reach PostgreSQL at postgresql://${address}`);
  expect(error.message).not.toContain('hunter2');
});

test('only a server upgrades the database', async () => {
  const options = { dataDir: dataFolder(), databaseUrl: await testDatabase() };
  const client = new pg.Client(options.databaseUrl);
  await client.connect();
  await client.query("UPDATE release SET version = '0.0.1'").finally(() => client.end());
  await expect(openServices(options)).rejects.toThrow('comes from an older release, and was left as it is');
  await (await openServices({ ...options, exclusive: ['web'] })).close();
  await (await openServices(options)).close();
});

test('a variable that is not set stops a server that needs it, and is named by one that does not', async () => {
  const hook = 'destinations: { desk: { kind: webhook, types: ["*"], urlEnv: NO_URL, secretEnv: NO_SECRET } }';
  const sso = 'sso: { issuer: "https://id.example.com", clientId: a, secretEnv: NO_SECRET, roles: { admin: b } }';
  const { logger, messages } = recordingLogger();
  const databaseUrl = await testDatabase();
  const start = (settings, duty) =>
    openServices({ dataDir: dataFolder({ settings }), databaseUrl, logger, exclusive: [duty] });
  const mistake = 'destinations.desk.urlEnv: the environment variable NO_URL is not set.';
  await expect(start(hook, 'worker')).rejects.toThrow(mistake);
  await expect(start(sso, 'web')).rejects.toThrow('sso.secretEnv: the environment variable NO_SECRET is not set.');
  await (await start(hook, 'web')).close();
  expect(messages).toContain(`${mistake} Only the role worker needs it.`);
});
