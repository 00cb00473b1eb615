import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, test } from 'vitest';
import { loadDefinitions } from './definitions';
import { dataFolder, freePort, recordingLogger, testServices, ticketProcess } from './testing';

test("users' definitions load beside the built-in ones, and a bad one is named and skipped", () => {
  const good = ticketProcess('1h');
  const broken = 'states: [A, B]\ntransitions:\n  A -> NOWHERE: on go\n';
  const folder = join(dataFolder({ processes: { ticket: good, broken, 'purchase-order': broken } }), 'processes');
  writeFileSync(join(folder, 'short.yml'), `\uFEFF${good}`);
  writeFileSync(join(folder, 'ticket.yml'), ticketProcess('2h'));
  writeFileSync(join(folder, '.ticket.yaml'), 'an editor left this');
  mkdirSync(join(folder, 'folder.yaml'));
  const { logger, messages } = recordingLogger();

  const sources = Object.fromEntries(loadDefinitions(folder, logger).map(({ name, source }) => [name, source]));

  expect(sources).toMatchObject({ ticket: good, short: good, 'purchase-order': expect.stringContaining('INVOICED') });
  expect(Object.keys(sources).filter((name) => /broken|folder|^\./.test(name))).toEqual([]);
  for (const place of ['broken.yaml:3: ', 'ticket.yml: another file', 'folder.yaml: ']) {
    expect(messages).toContainEqual(expect.stringContaining(place));
  }
});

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
