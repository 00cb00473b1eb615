import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { testApi } from '../api/testing/client';
import { MAX_FILE_BYTES } from '../intake/content';
import { order } from '../intake/testing/x12';
import { readFeed } from '../queries/feed';
import { recordingLogger, tempFolder, testServices } from '../runtime/testing';
import { WatchedFolder } from './watched-folder';

async function setUp({ stableFor = '0.02s', watchFor = '1h' } = {}) {
  const root = tempFolder();
  const settings = `inbox: { path: ${root}, stableFor: ${stableFor}, watchFor: ${watchFor} }`;
  const services = await testServices({ settings, logger: recordingLogger().logger });
  const errors = [];
  const watcher = () =>
    new WatchedFolder(services, services.settings.current().inbox[0], (error) => errors.push(error));
  const folder = watcher();
  function put(path, bytes) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
    return join(root, path);
  }
  const under = (path) =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== '.versions.json' && entry.parentPath.includes(path))
      .map(({ name }) => name)
      .sort();
  const orders = async () => (await services.prisma.cycle.findMany()).map(({ key }) => key).sort();
  /** Polls the folder until `look` gives what is expected. */
  const polled = (look, folders = [folder]) =>
    expect.poll(() => Promise.all(folders.map((each) => each.poll())).then(look), { interval: 10 });
  return { root, services, folder, watcher, errors, put, under, orders, polled };
}

test('in OpenAS2’s data folder only the inboxes are read, with their message ids and senders', async () => {
  const { services, put, under, orders, polled, errors } = await setUp();
  const receive = vi.spyOn(services.intake, 'receivePacked');
  put('ACME-SHOP/inbox/20270102-1@acme', order('PO-1'));
  const others = [
    'ACME-SHOP/msgheaders/2027-01-02/1',
    'ACME-SHOP/mdn/2027-01-02/1',
    'outbox/ACME/1',
    'temp/1',
    'inbox/error/1',
  ]
    .concat(['.hidden', 'a.tmp', 'b.filepart'].map((name) => `ACME-SHOP/inbox/${name}`))
    .map((path) => put(path, order('OTHER')));
  await polled(() => under('.edicycle/recent')).toEqual(['20270102-1@acme']);
  expect(await orders()).toEqual(['PO-1']);
  expect(receive.mock.calls).toMatchObject([[{ transport: { messageId: '20270102-1@acme', sender: 'ACME' } }]]);
  expect(others.every((path) => existsSync(path))).toBe(true);
  expect(errors).toEqual([]);
});

test('a slow writer’s file is read once, whole', async () => {
  const { services, folder, put, orders, polled } = await setUp();
  const bytes = order('PO-1');
  const file = put('slow.edi', '');
  for (let start = 0; start < bytes.length; start += 5) {
    await folder.poll();
    appendFileSync(file, bytes.subarray(start, start + 5));
  }
  await polled(orders).toEqual(['PO-1']);
  expect(await services.prisma.interchange.count()).toBe(1);
});

test.each([[-60], [-10]])('a transfer that stalls (%d) and resumes is taken once, whole', async (cut) => {
  const { services, put, under, orders, polled } = await setUp();
  const warn = vi.spyOn(services.logger, 'warn');
  const bytes = order('PO-1');
  const file = put('stalled.edi', bytes.subarray(0, cut));
  await polled(() => warn.mock.calls.length).toBe(1);
  appendFileSync(file, bytes.subarray(cut));
  await polled(() => under('.edicycle')).toEqual(['stalled.edi']);
  expect([await orders(), await services.prisma.interchange.count()]).toEqual([['PO-1'], 1]);
});

test('a file that stays cut short is taken in the end', async () => {
  const { services, put, under, polled } = await setUp({ watchFor: '0.2s' });
  put('cut.edi', order('PO-1').subarray(0, -60));
  await polled(() => under('.edicycle')).toEqual(['cut.edi']);
  expect(await services.prisma.document.findMany()).toMatchObject([{ status: 'rejected' }]);
});

test('what a writer adds to a file that was already moved aside is taken too, even after a restart', async () => {
  const { root, watcher, under, orders, polled } = await setUp();
  const file = openSync(join(root, 'open.edi'), 'w');
  writeSync(file, order('PO-1'));
  await polled(() => under('.edicycle')).toEqual(['open.edi']);
  writeSync(file, order('PO-2'));
  closeSync(file);
  await polled(orders, [watcher()]).toEqual(['PO-1', 'PO-2']);
});

test('a file stays where it is until its commit', async () => {
  const { services, put, orders, polled, errors } = await setUp();
  const receive = vi.spyOn(services.intake, 'receivePacked').mockRejectedValue(new Error('away'));
  const file = put('a.edi', order('PO-1'));
  await polled(() => errors.length).toBeGreaterThan(1);
  expect(existsSync(file)).toBe(true);
  receive.mockRestore();
  await polled(() => existsSync(file)).toBe(false);
  expect(await orders()).toEqual(['PO-1']);
});

test('two workers take each file once, whatever its name, and keep them all', async () => {
  const { root, services, watcher, put, under, orders, polled, errors } = await setUp({ watchFor: '0.2s' });
  for (let index = 0; index < 250; index++) put(`ACME-SHOP/inbox/${index}`, order(`PO-${index}`));
  writeFileSync(Buffer.concat([Buffer.from(root), Buffer.from('/café.edi', 'latin1')]), order('PO-LATIN'));
  await polled(() => under('.edicycle/taken').length, [watcher(), watcher()]).toBe(251);
  expect(await orders()).toHaveLength(251);
  expect(await services.prisma.document.count()).toBe(251);
  expect(errors).toEqual([]);
});

test('unreadable, empty and oversized files are moved aside, each with a trace', async () => {
  const { services, put, under, polled } = await setUp({ watchFor: '0.2s' });
  put('letter.txt', 'Dear supplier');
  put('empty.edi', '');
  truncateSync(put('huge.edi', ''), MAX_FILE_BYTES + 1);
  await polled(() => under('.edicycle/taken')).toEqual(['empty.edi', 'letter.txt']);
  expect(under('.edicycle/refused')).toEqual(['huge.edi']);
  expect(await services.prisma.interchange.count({ where: { documentCount: 0 } })).toBe(2);
  const { items } = await readFeed(services, { type: 'edi.dead-letter.file' });
  expect(items).toMatchObject([{ data: { path: expect.stringContaining('huge.edi') } }]);
});

test('over HTTP the transport comes from the AS2 headers, or from parameters', async () => {
  const { services, post } = await testApi();
  const receive = vi.spyOn(services.intake, 'receivePacked');
  await post('/interchanges', order('PO-1'), { 'Message-ID': '<1@acme>', 'AS2-From': '"ACME \\"EU\\""' });
  await post('/interchanges?messageId=2&sender=ACME', order('PO-2'), { 'AS2-From': 'PROXY' });
  await post('/interchanges', order('PO-3'));
  expect(receive.mock.calls.map(([{ transport }]) => transport)).toEqual([
    { messageId: '1@acme', sender: 'ACME "EU"' },
    { messageId: '2', sender: 'ACME' },
    undefined,
  ]);
});
