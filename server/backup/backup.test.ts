import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../archive/proof/verify';
import { startMinio } from '../archive/testing/minio';
import { edit, filesUnder, office, openArchive } from '../archive/testing/office';
import { invoice } from '../intake/testing/x12';
import { readFeed } from '../queries/feed';
import { RESTORING } from '../runtime/migrate';
import { openServices } from '../runtime/services';
import { afterThisTest, emptyDatabase, tempFolder, ticketProcess } from '../runtime/testing';
import { backUp } from './backup';
import { restore } from './restore';

test('a backup taken while writes and seals go on restores to a clean verify, and nothing else restores', async () => {
  const live = await office({ processes: { ticket: ticketProcess('1h') } });
  const step = async (key) => {
    await live.process(key);
    await live.run();
    await live.seal();
  };
  await step('INV-0');
  await live.rows("insert into control_number values ('US>THEM', 7)");
  const backup = join(tempFolder(), 'backup');
  let [writing, written] = [true, 0];
  const writer = (async () => {
    while (writing) await step(`INV-${++written}`);
  })();
  await backUp(live.services, backup).finally(() => (writing = false));
  await writer;
  await step('INV-LOST');
  expect([backup, ...filesUnder(backup)].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  await expect(backUp(live.services, backup)).rejects.toThrow('is not empty');
  await expect(backUp({ dataDir: tempFolder() }, tempFolder())).rejects.toThrow('is not a data folder');

  const target = { dataDir: tempFolder(), databaseUrl: await emptyDatabase() };
  const spoilers = {
    'it was cut short': (copy) => rmSync(join(copy, 'backup.json')),
    'database.dump is missing or altered': (copy) => appendFileSync(join(copy, 'database.dump'), 'x'),
    'is missing or altered': (copy) => rmSync(join(copy, 'archive/originals'), { recursive: true }),
    'newer release (migration': (copy) => edit(join(copy, 'backup.json'), (text) => text.replace('"name": "2', '$&9')),
    'newer release (99': (copy) => edit(join(copy, 'backup.json'), (text) => text.replace('"release": "', '$&99')),
    'newer release (edicycle-backup/2)': (copy) =>
      edit(join(copy, 'backup.json'), (text) => text.replace('p/1', 'p/2')),
  };
  for (const [refusal, spoil] of Object.entries(spoilers)) {
    const copy = tempFolder();
    cpSync(backup, copy, { recursive: true });
    spoil(copy);
    await expect(restore(copy, target)).rejects.toThrow(refusal);
  }
  await expect(restore(backup, live.services)).rejects.toThrow('is not empty');
  await expect(restore(backup, { ...target, databaseUrl: live.services.databaseUrl })).rejects.toThrow('is not empty');
  expect(readdirSync(target.dataDir)).toEqual([]);

  const { skipped } = await restore(backup, target);
  const services = await openServices(target);
  afterThisTest(services.close);
  const archive = openArchive(services);
  expect(await verify(archive)).toMatchObject({ faults: [], invoices: { escaped: 0 } });
  expect(existsSync(join(target.dataDir, 'processes/ticket.yaml'))).toBe(true);
  expect(await services.prisma.cycle.count({ where: { key: { in: ['INV-0', 'INV-LOST'] } } })).toBe(1);
  expect(skipped).toBeGreaterThan(10_000);
  expect(await services.prisma.controlNumber.findUnique({ where: { route: 'US>THEM' } })).toMatchObject({
    last: 7 + skipped,
  });

  // A reader of the feed that had seen all that was lost still sees what comes next, and the seals go on.
  const next = (await readFeed(live.services, { limit: 10_000 })).items.at(-1).cursor;
  const at = Date.now();
  const started = { target: { process: 'ticket', key: 'T-1', test: false }, event: { name: 'open', at } };
  await services.store.submit([{ actorId: 2, receivedAt: at, ...started }]);
  expect(JSON.stringify((await readFeed(services, { after: next, limit: 10 })).items)).toContain('T-1');
  expect(await archive.sealer.seal(archive.signal)).toHaveLength(1);
  expect((await verify(archive)).faults).toEqual([]);

  writeFileSync(join(target.dataDir, RESTORING), '');
  await expect(openServices(target)).rejects.toThrow('was cut short');
});

test('with the archive on S3, a restore verifies against the bucket, and names what was sealed after the backup', async () => {
  const live = await office({ settings: await (await startMinio()).bucket('invoices') });
  const step = (key) => live.process(key).then(live.run).then(live.seal);
  await step('INV-1');
  const backup = tempFolder();
  expect((await backUp(live.services, backup)).buckets).toEqual([expect.stringContaining('invoices')]);

  const target = { dataDir: tempFolder(), databaseUrl: await emptyDatabase() };
  await restore(backup, target);
  const services = await openServices(target);
  afterThisTest(services.close);
  const archive = openArchive(services);
  expect(await verify(archive)).toMatchObject({ faults: [], objects: 2, seals: { count: 1 } });

  await step('INV-LOST');
  const lost = (await verify(archive)).faults;
  expect(lost).not.toEqual([]);
  expect(new Set(lost.map(({ key }) => key))).toEqual(new Set(['INV-LOST']));

  // The restored installation goes on from the bucket's last seal, and overwrites none.
  await services.intake.receive({ bytes: invoice('INV-2', '', 50000), actorId: 2, name: 'INV-2.edi' });
  await archive.archiver.run(archive.signal);
  expect(await archive.sealer.seal(archive.signal)).toMatchObject([{ number: 3 }]);
  expect((await verify(archive)).faults).toEqual(lost);
});
