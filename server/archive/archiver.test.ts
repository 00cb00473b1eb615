import { hash } from 'node:crypto';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startArchiving } from '../../jobs/archive';
import { PIECE_BYTES } from '../intake/content';
import { OPERATOR } from '../intake/testing/desk';
import { invoice, order, x12 } from '../intake/testing/x12';
import { resolveInvoice } from '../operations';
import { afterThisTest, recordingLogger, testServices } from '../runtime/testing';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { edit, office, openArchive, readJson, yearsLater } from './testing/office';

test('every invoice file is kept as it arrived, whatever became of it, and nothing else is', async () => {
  const { services, run, files, receive, verify } = await office();
  const take = (bytes) => services.intake.receive({ bytes, actorId: COMMAND_LINE_ACTOR }).then(() => bytes);
  const kept = [
    await receive('INV-1'),
    await take(invoice('INV-1', '', 123)),
    await take(invoice('INV-2', '', 50000, { count: 99 })),
    await take(x12(810, ['BIG*20261206', 'TDS*100'])),
  ];
  await take(order('PO-1'));
  await receive('INV-TEST', { test: true });
  expect(await verify()).toMatchObject({ ok: true, pending: { originals: 4 } });

  await run();
  expect(
    files('originals')
      .map((file) => readFileSync(file, 'latin1'))
      .sort(),
  ).toEqual(kept.map((bytes) => bytes.toString('latin1')).sort());
  expect(files('originals').map((file) => statSync(file).mode & 0o777)).toEqual(kept.map(() => 0o400));
  expect(await verify()).toMatchObject({ ok: true, objects: 4, pending: { originals: 0 } });
});

test('an ended invoice is Archived with a history whose chain the manual lets anyone recompute', async () => {
  const { process, run, state, objects, root, rows, verify } = await office();
  const bytes = await process('INV-1');
  await process('INV-TEST', { test: true });
  await run();
  expect([await state('INV-1'), await objects('INV-TEST')]).toEqual(['Archived', []]);
  expect(await state('INV-TEST')).not.toBe('Archived');

  const [original, object, ...more] = await objects('INV-1');
  expect(more).toEqual([]);
  const { cycle, history, originals } = readJson(join(root, object.name));
  expect(originals).toMatchObject([{ name: original.name, sha256: hash('sha256', bytes), fileName: 'INV-1.edi' }]);
  expect(history.at(-1)).toMatchObject({ event: 'processed', actor: 'command line' });
  let head = hash('sha256', JSON.stringify([cycle.id, cycle.process, cycle.key, cycle.qualifier, cycle.test]));
  for (const row of history) {
    const numbers = [row.seq, row.at, row.receivedAt, row.recordedAt, row.actorId, row.definitionId];
    const texts = [
      row.documentId ?? 'null',
      hash('sha256', row.salt + row.payload),
      `"${row.event}"`,
      hash('sha256', row.salt + row.effect),
    ];
    head = hash('sha256', [head, ...numbers, ...texts].join(' '));
  }
  expect(head).toBe(cycle.head);

  const [{ payload }] = await rows("select payload from history where event = 'archived'");
  const { data } = JSON.parse(payload);
  expect(data).toMatchObject({ object: object.name, sha256: hash('sha256', readFileSync(join(root, object.name))) });
  expect(new Date(data.retainUntil).getUTCFullYear()).toBe(new Date().getUTCFullYear() + 10);
  expect(await verify()).toMatchObject({ ok: true, invoices: { received: 1, archived: 1, inProgress: 0 } });
});

test('a rejected invoice is archived with its history once it is given up, and so is one that was cancelled', async () => {
  const { services, receive, run, cycle, state, objects, root, verify } = await office();
  await receive('INV-1', { count: 99 });
  await receive('INV-2');
  await run();
  expect([await state('INV-1'), await objects('INV-1')]).toMatchObject(['SyntacticallyInvalid', [{ seq: 0 }]]);

  await resolveInvoice(services, OPERATOR, { cycle: (await cycle('INV-1')).id, way: 'reject', reason: 'Cut' });
  await receive('INV-2', { purpose: '01' });
  await run();
  expect([await state('INV-1'), await state('INV-2')]).toEqual(['Archived', 'Archived']);
  expect(readJson(join(root, (await objects('INV-2')).at(-1).name))).toMatchObject({
    cycle: { state: 'Abandoned', supplier: { identifier: 'ACME' }, buyer: { identifier: 'SHOP' } },
    originals: [{}, {}],
  });
  expect(await verify()).toMatchObject({ faults: [], invoices: { received: 2, archived: 2 } });
});

test('an event that comes while the history is being written is in the archive before the invoice is Archived', async () => {
  const { process, run, report, archive, objects, rows, root } = await office();
  await process('INV-1');
  const vault = await archive.vaults.current();
  const write = vault.write.bind(vault);
  vi.spyOn(vault, 'write')
    .mockImplementationOnce(write)
    .mockImplementationOnce(async (...given) => {
      await report('INV-1', 'erp ack');
      return write(...given);
    });
  await run();
  const last = (await objects('INV-1')).at(-1);
  expect(readJson(join(root, last.name)).history.at(-1).effect).toContain('rejected');
  const reports = await rows("select seq, payload from history where event = 'archived'");
  expect(reports).toEqual([{ seq: last.seq + 1, payload: expect.stringContaining(last.name) }]);
});

test('a large original is archived in pieces, and one reading of it serves for a while only', async () => {
  const { process, report, run, archive, files, state } = await office({ logger: recordingLogger().logger });
  const bytes = await process('INV-1', { blankLines: 2.5 * PIECE_BYTES });
  const digests = vi.spyOn(archive.vaults, 'digest');
  const again = () => report('INV-1', 'processed').then(run);
  await run().then(again).then(again).then(again);
  expect(await state('INV-1')).toBe('Archived');
  expect(readFileSync(files('originals')[0]).equals(bytes)).toBe(true);
  expect(digests.mock.calls.filter(([{ seq }]) => seq === 0)).toHaveLength(2);

  edit(files('originals')[0], (text) => `${text}\n`);
  yearsLater(1);
  expect((await again()).failures).toContainEqual(expect.stringContaining('was altered'));
});

test('a large original that has lost a piece in the database is not archived', async () => {
  const { receive, run, rows, files } = await office({ logger: recordingLogger().logger });
  await receive('INV-1', { blankLines: 2.5 * PIECE_BYTES });
  await receive('INV-2');
  await rows('delete from interchange_content where piece = 1');
  expect((await run()).failures).toEqual([expect.stringContaining('in the database was altered')]);
  expect(files('originals')).toHaveLength(1);
});

test('history that comes after Archived is archived too', async () => {
  const { process, run, report, objects, cycle, verify } = await office();
  await process('INV-1');
  await run();
  await report('INV-1', 'processed');
  expect(await verify()).toMatchObject({ ok: true, pending: { histories: 1 } });
  await run();
  expect((await objects('INV-1')).at(-1).seq).toBe((await cycle('INV-1')).seq);
});

test("a user's service may report the step, and gives it back", async () => {
  const { process, run, report, objects, cycle, state, settings, verify } = await office({
    settings: 'invoices: {external: [archive]}',
  });
  await process('INV-1');
  await process('INV-2');
  await run();
  expect([await state('INV-1'), (await objects('INV-1')).length]).toEqual(['Processed', 2]);
  await report('INV-1', 'archived');
  await run();
  expect((await objects('INV-1')).at(-1).seq).toBe((await cycle('INV-1')).seq);
  expect(await verify()).toMatchObject({ ok: true, invoices: { received: 2, archived: 1, inProgress: 1 } });

  settings('');
  await run();
  expect([await state('INV-2'), (await objects('INV-2')).length]).toEqual(['Archived', 2]);
});

test('an invoice whose original does not read back is not Archived, and holds up no other', async () => {
  const { logger, messages } = recordingLogger();
  const { receive, report, process, run, state, objects, root, verify, cli } = await office({ logger });
  const bytes = await receive('INV-1');
  await run();
  const file = join(root, (await objects('INV-1'))[0].name);
  rmSync(file);
  for (const step of ['erp ack', 'processed']) await report('INV-1', step);
  await process('INV-2');
  await run();
  expect([await state('INV-1'), await state('INV-2')]).toEqual(['Processed', 'Archived']);
  expect(messages).toEqual([expect.stringMatching(/^Invoice INV-1 .* is missing/)]);
  expect((await verify()).ok).toBe(false);

  writeFileSync(file, bytes);
  expect((await cli('archive', 'run')).status).toBe(0);
  expect([await state('INV-1'), (await verify()).faults]).toEqual(['Archived', []]);
});

test('what was altered in the database is not put in the archive as true', async () => {
  const { process, run, rows, objects, cycle } = await office({ logger: recordingLogger().logger });
  await process('INV-1');
  await rows("update interchange_content set bytes = bytes || 'x'");
  await process('INV-2');
  await rows('update history set actor_id = 7 where cycle_id = $1', (await cycle('INV-2')).id);
  expect((await run()).failures).toHaveLength(3);
  expect([await objects('INV-1'), await objects('INV-2')]).toMatchObject([[], [{ seq: 0 }]]);
});

test.each([
  ['before the objects are recorded', 'archive_object', 'insert'],
  ['before the event is recorded', 'history', 'insert'],
  ['before the queue is cleared', 'archive_queue', 'delete'],
  ['before the seal is recorded', 'archive_seal', 'insert'],
])('a crash %s loses nothing and repeats nothing', async (_, table, operation) => {
  const { process, run, seal, rows, files, verify } = await office();
  await process('INV-1');
  await rows(`create function crash() returns trigger language plpgsql as $$ begin raise 'crash'; end $$;
    create trigger crash before ${operation} on ${table} execute function crash()`);
  await expect(run().then(seal)).rejects.toThrow('crash');
  expect((await verify()).faults).toEqual([]);
  await rows('drop function crash cascade');
  await run().then(seal);
  expect(await verify()).toMatchObject({
    ok: true,
    invoices: { archived: 1 },
    pending: { originals: 0, histories: 0 },
  });
  expect([files('originals').length, files('histories').length]).toEqual([1, 1]);
  expect(await rows('select from archive_object where seal is null')).toEqual([]);
  expect(await rows("select from history where event = 'archived'")).toHaveLength(1);
});

test('several workers archive each invoice once, and verify sees no fault meanwhile', async () => {
  const { services, process, rows, verify, files } = await office();
  const workers = [openArchive(services), openArchive(services), openArchive(services)];
  let arriving = true;
  const whileArriving = async (work) => {
    while (arriving) await work();
    await work();
  };
  const faults = [];
  const busy = [
    ...workers.map(({ archiver, sealer, signal }) =>
      whileArriving(() => archiver.run(signal).then(() => sealer.seal(signal))),
    ),
    whileArriving(async () => faults.push(...(await verify()).faults)),
  ];
  for (let number = 0; number < 30; number++) await process(`INV-${number}`);
  arriving = false;
  await Promise.all(busy);
  expect(faults).toEqual([]);
  expect(await verify()).toMatchObject({ ok: true, objects: 60, invoices: { received: 30, archived: 30 } });
  expect(await rows("select from history where event = 'archived'")).toHaveLength(30);
  expect(files('histories')).toHaveLength(30);
});

test('the worker archives and seals by itself, and seals again as it stops', async () => {
  const { services, process, receive, state, rows, settings, files } = await office({
    settings: 'archive: {sealEvery: 1s}',
    logger: recordingLogger().logger,
  });
  const worker = startArchiving(services);
  afterThisTest(worker.close);
  await process('INV-1');
  await expect.poll(() => state('INV-1')).toBe('Archived');
  await expect.poll(() => rows('select from archive_object where seal is not null')).toHaveLength(2);

  settings('');
  await receive('INV-2');
  await worker.close();
  expect(readJson(files('seals').at(-1)).heads).toContainEqual(expect.objectContaining({ key: 'INV-2' }));
});

test.each([
  ['archive: {retentionYears: 0}', 'archive.retentionYears: expected whole years'],
  ['archive: {sealEvery: hourly}', '"hourly" is not a duration'],
  ['archive: {s3: {bucket: "s3://invoices"}}', "expected the bucket's name alone"],
  ['archive: {s3: {bucket: invoices, mode: strict}}', 'archive.s3.mode'],
])('the settings %s are refused with the cause', async (settings, cause) => {
  await expect(testServices({ settings })).rejects.toThrow(cause);
});
