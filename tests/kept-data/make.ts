// Keeps this release's data for later releases to open: `npx tsx tests/kept-data/make.ts`, just before it is published.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from '../../package.json';
import { Archive } from '../../server/archive/archive';
import { createUser } from '../../server/auth/users';
import { LEFT_OUT } from '../../server/backup/backup';
import { filesAt } from '../../server/backup/folder';
import { programFor, runProgram, serverMajor } from '../../server/backup/programs';
import { addNote, assignCycle } from '../../server/operations/cycles';
import { erase } from '../../server/privacy/erase';
import { packageRoot } from '../../server/runtime/paths';
import { openServices, type Services } from '../../server/runtime/services';
import { COMMAND_LINE_ACTOR } from '../../server/store/types';
import { DAY } from '../../server/time';
import { answersOf } from './answers';

async function live(services: Services): Promise<void> {
  const { db, intake, store } = services;
  for (const folder of ['x12', 'edifact', 'cxml', 'vmi', 'ctc-invoice']) {
    // The issued invoices are ours only once we are their seller.
    if (folder === 'ctc-invoice') await services.settings.addOwnIdentifiers(['300000007']);
    for (const name of readdirSync(join(packageRoot, 'examples', folder)).sort()) {
      const bytes = readFileSync(join(packageRoot, 'examples', folder, name));
      await intake.receive({ bytes, name, actorId: COMMAND_LINE_ACTOR });
    }
  }
  const firstOf = async (process: string): Promise<string> =>
    (await db.query('select id from cycle where process = $1 order by id limit 1', [process])).rows[0].id;
  const user = await createUser(services, { name: 'clerk', role: 'operator', password: crypto.randomUUID() });
  const cycle = await firstOf('purchase-order');
  await assignCycle(services, user, { cycle, assignee: 'clerk' });
  await addNote(services, user, { cycle, note: 'Asked buyer@example.com for the delivery date.' });
  const archive = new Archive(services);
  await erase(archive, { terms: ['buyer@example.com'] }, 'At their request');
  const target = { cycle: await firstOf('inbound-invoice') };
  for (const name of ['erp ack', 'processed']) {
    const at = Date.now();
    await store.submit([{ actorId: user.actorId, receivedAt: at, target, event: { name, at } }]);
  }
  await store.fireDue(Date.now() + 30 * DAY);
  await archive.archiver.run(archive.signal);
  await archive.sealer.seal(archive.signal);
  await archive.close();
}

async function keep(services: Services, out: string): Promise<void> {
  const { db, dataDir, databaseUrl } = services;
  const writeLines = (name: string, values: unknown[]) =>
    writeFileSync(join(out, name), values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  mkdirSync(out, { recursive: true });
  writeLines('answers.jsonl', await answersOf(services));
  const files = [];
  for (const part of ['edicycle.yaml', 'archive']) {
    for await (const name of filesAt(dataDir, part)) files.push([name, readFileSync(join(dataDir, name), 'latin1')]);
  }
  writeLines('files.jsonl', files);

  const dump = join(dataDir, 'dump.sql');
  const program = programFor('pg_dump', await serverMajor(db));
  await runProgram(program, databaseUrl, ['--rows-per-insert=1000', `--file=${dump}`, ...LEFT_OUT]);
  // Without its headings, psql's own commands and a setting that older servers lack.
  const noise = /^(--\n-- .*\n--\n+|\\(un)?restrict .*\n|SET transaction_timeout .*\n)/gm;
  writeFileSync(join(out, 'database.sql'), readFileSync(dump, 'utf8').replace(noise, ''));
}

delete process.env.DATABASE_URL;
const dataDir = mkdtempSync(join(tmpdir(), 'edicycle-kept-'));
const services = await openServices({ dataDir });
try {
  await live(services);
  await keep(services, join(packageRoot, 'tests', 'kept-data', version));
} finally {
  await services.close();
  rmSync(dataDir, { recursive: true });
}
