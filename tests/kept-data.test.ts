import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { expect, test } from 'vitest';
import { verify } from '../server/archive/proof/verify';
import { openArchive } from '../server/archive/testing/office';
import { openServices } from '../server/runtime/services';
import { afterThisTest, emptyDatabase, tempFolder } from '../server/runtime/testing';
import { answersOf } from './kept-data/answers';

const root = join(import.meta.dirname, 'kept-data');
const releases = readdirSync(root).filter((name) => /^\d/.test(name));

test.each(releases)('data kept from release %s is migrated, verifies, and gives the same answers', async (release) => {
  const read = (name) => readFileSync(join(root, release, name), 'utf8');
  const linesOf = (name) =>
    read(name)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [dataDir, databaseUrl] = [tempFolder(), await emptyDatabase()];
  for (const [name, content] of linesOf('files.jsonl')) {
    mkdirSync(dirname(join(dataDir, name)), { recursive: true });
    writeFileSync(join(dataDir, name), content, 'latin1');
  }
  const client = new pg.Client(databaseUrl);
  await client.connect();
  afterThisTest(() => client.end());
  await client.query(read('database.sql'));

  const services = await openServices({ dataDir, databaseUrl, exclusive: ['web'] });
  afterThisTest(services.close);
  const answers = linesOf('answers.jsonl');
  const processes = new Set(answers.map(({ process }) => process));
  expect(processes).toEqual(new Set(['purchase-order', 'inbound-invoice', 'ctc-invoice', 'punchout', 'vmi']));
  const archive = openArchive(services);
  expect(await verify(archive)).toMatchObject({ faults: [], cycles: answers.length, invoices: { archived: 1 } });
  expect(await answersOf(services)).toEqual(answers);

  // As if that release had worded its escalations otherwise.
  const reworded = await services.db.query(`update cycle set snapshot = jsonb_set(
    snapshot::jsonb, '{escalations,0,detail}', '"In other words"')::text where escalated`);
  expect(reworded.rowCount).toBeGreaterThan(0);
  expect((await verify(archive)).faults).toEqual([]);

  await services.db.query(`insert into _prisma_migrations (id, checksum, migration_name, finished_at)
    values ('later', '', '29990101000000_later', now())`);
  await expect(openServices({ dataDir, databaseUrl })).rejects.toThrow('comes from a newer release');
});
