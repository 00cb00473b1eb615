import { hash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../../runtime/testing';
import { edit, filesUnder, office, TODAY } from '../testing/office';
import { exportPeriod } from './export';
import { verifyExport } from './verify-export';

const period = { from: TODAY, to: '2999-01-01' };

async function exported() {
  const place = await office();
  await place.process('INV-1');
  await place.run().then(place.seal);
  await place.process('INV-2');
  await place.receive('INV-3');
  const out = tempFolder();
  await exportPeriod(place.archive, period, out);
  const fileOf = (folder, key) =>
    filesUnder(join(out, folder)).find((file) => readFileSync(file, 'utf8').includes(key));
  return { ...place, out, fileOf, faults: async () => (await verifyExport(out)).faults };
}

/** What someone who knows the format would do after editing an export. */
function relist(out) {
  const sums = filesUnder(out)
    .filter((file) => !/(SHA256SUMS|manifest\.json)$/.test(file))
    .map((file) => `${hash('sha256', readFileSync(file))}  ${relative(out, file)}\n`)
    .join('');
  writeFileSync(join(out, 'SHA256SUMS'), sums);
  edit(join(out, 'manifest.json'), (text) => JSON.stringify({ ...JSON.parse(text), sums: hash('sha256', sums) }));
}

test("a period's export is checked with no database and no data folder", async () => {
  const { process, receive, cli, rows } = await office();
  const bytes = await process('INV-1');
  await receive('=1+1');
  await receive('INV-TEST', { test: true });
  const out = join(tempFolder(), 'audit');
  const command = ['archive', 'export', '--from', period.from, '--to', period.to, '--out', out];
  expect(await cli(...command)).toMatchObject({ status: 0, stdout: expect.stringContaining('Exported 2 invoices') });
  expect(await rows('select action from audit')).toEqual([{ action: 'export archive' }]);

  const [head, first, second] = readFileSync(join(out, 'index.csv'), 'utf8')
    .split('\r\n')
    .map((line) => line.replaceAll('"', '').split(','));
  const row = Object.fromEntries(head.map((name, index) => [name.trim(), first[index]]));
  expect(row).toMatchObject({ number: 'INV-1', type: '810', issued: '2026-12-06', sender: 'ACME', state: 'Archived' });
  expect([Number(row.total), readFileSync(join(out, row.original))]).toEqual([500, bytes]);
  expect(existsSync(join(out, row.history))).toBe(true);
  expect([second[0], second.at(-1)]).toEqual(["'=1+1", expect.stringMatching(/^in_progress\//)]);

  writeFileSync(join(out, '.DS_Store'), '');
  const data = join(tempFolder(), 'none');
  const { status, stdout } = await runCli(['verify', '--export', out, '--json', '--data', data]);
  expect([status, JSON.parse(stdout), existsSync(data)]).toMatchObject([0, { ok: true, invoices: 2 }, false]);
  rmSync(join(out, row.original));
  expect(await runCli(['verify', '--export', out])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^INV-1: /),
  });

  expect(await cli(...command)).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
  expect((await cli(...command.with(3, '2027-02-30'))).status).toBe(2);
});

test('a period with no invoices holds none, and passes', async () => {
  const { archive } = await exported();
  for (const day of ['2020-01-01', '2999-01-01']) {
    const out = tempFolder();
    await exportPeriod(archive, { from: day, to: day }, out);
    expect(await verifyExport(out)).toMatchObject({ ok: true, invoices: 0 });
    expect(existsSync(join(out, 'originals'))).toBe(false);
  }
});

test('any one file of an export that is altered or removed is a fault', async () => {
  const { out, faults } = await exported();
  expect(await faults()).toEqual([]);
  for (const file of filesUnder(out).filter((name) => !name.endsWith('manifest.json'))) {
    const bytes = readFileSync(file);
    const named = expect.objectContaining({ object: relative(out, file) });
    writeFileSync(file, Buffer.concat([bytes, Buffer.from(' ')]));
    expect(await faults()).toContainEqual(named);
    rmSync(file);
    expect(await faults()).toContainEqual(named);
    writeFileSync(file, bytes);
  }
});

test('an invoice taken out of an export is named by the seals, though the lists were rewritten', async () => {
  const { out, fileOf, faults } = await exported();
  for (const folder of ['originals', 'histories']) rmSync(fileOf(folder, 'INV-2'));
  relist(out);
  expect(await faults()).toMatchObject(Array(3).fill({ key: 'INV-2' }));
});

test('so is an invoice in progress, even when the index and the count are rewritten too', async () => {
  const { out, fileOf, faults } = await exported();
  const file = fileOf('in_progress', 'INV-3');
  rmSync(file);
  relist(out);
  const sealed = { key: 'INV-3', message: expect.stringContaining('seal 2') };
  expect(await faults()).toMatchObject([sealed, { key: 'INV-3', object: relative(out, file) }]);

  edit(join(out, 'index.csv'), (text) => text.replace(/^"INV-3".*\r\n/m, ''));
  relist(out);
  expect(await faults()).toMatchObject([sealed, { message: 'index.csv lists 2, and the manifest counts 3' }]);
  edit(join(out, 'manifest.json'), (text) => text.replace('"invoices":3', '"invoices":2'));
  expect(await faults()).toMatchObject([sealed]);
});

test('the index takes its figures from the originals, whatever the database says', async () => {
  const { archive, rows, out } = await exported();
  await rows(
    `update document set sender = 'OTHER', model = replace(replace(model, '"500.00"', '"5.00"'), '2026-12-06', '2026-01-01')`,
  );
  const again = tempFolder();
  await exportPeriod(archive, period, again);
  const [before, after] = [out, again].map((folder) => readFileSync(join(folder, 'index.csv'), 'utf8'));
  expect(after).toBe(before);
  expect(after).toMatch(/"INV-1","810","2026-12-06","ACME","SHOP","?500\.00/);
});

test('so is leaving out the first seal with all that it holds', async () => {
  const { out, fileOf, faults } = await exported();
  for (const folder of ['originals', 'histories', 'seals']) rmSync(fileOf(folder, 'INV-1'));
  relist(out);
  expect(await faults()).toContainEqual({ message: expect.stringContaining('The seals before number 2 are missing') });
});

test('a history in progress is held to its sealed head', async () => {
  const { archive, rows, cycle, rehash } = await exported();
  await rows('update history set actor_id = 7 where cycle_id = $1', (await cycle('INV-3')).id);
  await rehash('INV-3');
  const out = tempFolder();
  await exportPeriod(archive, period, out);
  expect((await verifyExport(out)).faults).toMatchObject([
    { key: 'INV-3', message: expect.stringContaining('seal 2') },
  ]);
});

test('an export that would not be whole is refused, and does not pass for one', async () => {
  const { archive, root, objects } = await exported();
  rmSync(join(root, (await objects('INV-2'))[0].name));
  const out = tempFolder();
  await expect(exportPeriod(archive, period, out)).rejects.toThrow('Invoice INV-2 cannot be exported');
  await expect(verifyExport(out)).rejects.toThrow('cut short');
});
