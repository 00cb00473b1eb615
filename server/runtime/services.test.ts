import pg from 'pg';
import { expect, test } from 'vitest';
import { freePort, testServices } from './testing';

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
