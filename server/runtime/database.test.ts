import { expect, test } from 'vitest';
import { testDatabase, testServices } from './testing';

test('times are right on a server whose zone is not UTC', async () => {
  const url = new URL(await testDatabase());
  url.searchParams.set('options', '-c timezone=Europe/Paris');
  const { db, prisma } = await testServices({ databaseUrl: url.href });
  const at = new Date('2027-07-01T12:00:00Z');
  await db.query("INSERT INTO heartbeat VALUES ('ours', $1)", [at]);
  await prisma.heartbeat.create({ data: { name: 'prisma', at } });
  expect((await prisma.heartbeat.findMany()).map((row) => row.at)).toEqual([at, at]);
  expect((await db.query('SELECT at FROM heartbeat')).rows).toEqual([{ at }, { at }]);
});

test.each([
  ['off', 'on'],
  ['remote_apply', 'remote_apply'],
])('where synchronous_commit is %s, writes are made with it %s', async (given, used) => {
  const url = new URL(await testDatabase());
  url.searchParams.set('options', `-c synchronous_commit=${given}`);
  const { db, store } = await testServices({ databaseUrl: url.href });
  const show = async (client) => (await client.query('SHOW synchronous_commit')).rows[0].synchronous_commit;
  expect([await show(db), await store.transaction(show)]).toEqual([used, used]);
});
