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
