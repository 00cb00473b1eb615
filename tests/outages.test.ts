import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { office } from '../server/archive/testing/office';
import { WatchedFolder } from '../server/gateways/watched-folder';
import * as x12 from '../server/intake/testing/x12';
import { startReceiver } from '../server/outbox/testing/receivers';
import {
  databaseProcesses,
  dataFolder,
  killAll,
  smallDisk,
  startServer,
  tempFolder,
  testServices,
  ticketProcess,
} from '../server/runtime/testing';
import { apiOf, healthOf, order, passwordOf, signIn } from './testing/client';

const SETTINGS = `
us: { identifiers: [SHOP] }
inbox: { path: INBOX, pattern: '{messageId}', stableFor: 0.1s }
destinations:
  desk: { kind: webhook, types: [edi.escalation.*], urlEnv: HOOK_URL, secretEnv: HOOK_SECRET }
`;
const PATIENT = { timeout: 90_000 };

test('a database whose disk fills, and which then dies, is named as the cause, and all resumes once there is room', async () => {
  const [desk, inbox, disk] = [await startReceiver(), tempFolder(), smallDisk(120)];
  const settings = SETTINGS.replace('INBOX', inbox);
  const dataDir = dataFolder({ settings, processes: { ticket: ticketProcess('1h') } }, disk.folder);
  const server = await startServer({ dataDir });
  const token = await server.token();
  const api = apiOf(server, token);
  const cookie = await signIn(server.url, passwordOf(server));
  const answerTo = async (path, init?) => {
    const response = await fetch(`${server.url}/api${path}`, init);
    return { status: response.status, retryAfter: response.headers.get('retry-after'), ...(await response.json()) };
  };
  const post = (path, body) => answerTo(path, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body });
  const liveUpdate = () => answerTo('/v1/cycles', { headers: { cookie } });
  const FULL = { status: 503, retryAfter: '1', detail: expect.stringContaining('The disk is full') };

  const at = new Date(Date.now() - 3_597_000).toISOString();
  await api('/events', [order('PO-0'), { id: 't', event: 'open', process: 'ticket', key: 'T1', at }]);
  disk.fill();
  const batch = Array.from({ length: 500 }, (_, index) => order(`PO-${index}`));
  const file = x12.order('POSTED');
  expect(await post('/v1/events', JSON.stringify(batch))).toMatchObject(FULL);
  expect(await post('/v1/interchanges', file)).toMatchObject(FULL);
  expect(await answerTo('/health')).toMatchObject(FULL);
  expect(await liveUpdate()).toMatchObject({ status: 200 });

  killAll(databaseProcesses(dataDir));
  writeFileSync(join(inbox, 'order'), x12.order('DROPPED'));
  await expect.poll(() => server.output.stderr, PATIENT).toContain(`The disk of ${dataDir} is full`);
  expect(await post('/v1/events', JSON.stringify(batch))).toMatchObject(FULL);
  expect(await liveUpdate()).toMatchObject(FULL);
  expect(await server.run('token', 'list')).toMatchObject({ status: 1, stderr: expect.stringContaining('is full') });

  disk.free();
  await expect.poll(() => healthOf(server), PATIENT).toBe(200);
  const statuses = (await api('/events', batch)).results.map(({ status }) => status);
  expect(statuses).toEqual(['duplicate', ...Array(499).fill('applied')]);
  expect((await post('/v1/interchanges', file)).documents).toMatchObject([{ status: 'applied' }]);
  await expect.poll(async () => (await api('/cycles?key=DROPPED')).items).toHaveLength(1);
  await expect.poll(() => desk.taken.filter(({ data }) => data.key === 'T1')).toHaveLength(1);
  expect(await liveUpdate()).toMatchObject({ status: 200 });
  expect(await server.run('serve', '--port', '0')).toMatchObject({
    stderr: expect.stringContaining('already running'),
  });
  expect(await server.stop()).toMatchObject({ status: 0 });
  expect(databaseProcesses(dataDir)).toEqual([]);
});

test('a full disk holds the archive up, says so, and spoils nothing', async () => {
  const { root, process, run, seal, state, verify } = await office();
  const disk = smallDisk(1, root);
  await process('INV-1');
  disk.fill();
  await expect(run()).rejects.toThrow('no space left on device');
  expect(await state('INV-1')).toBe('Processed');
  disk.free();
  await run();
  expect(await state('INV-1')).toBe('Archived');

  disk.fill();
  await expect(seal()).rejects.toThrow('no space left on device');
  disk.free();
  await seal();
  expect(await verify()).toMatchObject({ faults: [], objects: 2, seals: { count: 1 } });
});

test('a watched folder on a full disk is still read, and its files are moved aside once there is room', async () => {
  const { folder, fill, free } = smallDisk(1);
  const services = await testServices({ settings: `inbox: { path: ${folder}, pattern: '*', stableFor: 0.02s }` });
  const errors = new Set();
  const watcher = new WatchedFolder(services, services.settings.current().inbox[0], ({ message }) =>
    errors.add(message),
  );
  writeFileSync(join(folder, 'order'), x12.order('PO-1'));
  fill();
  await vi.waitUntil(() => watcher.poll().then(() => errors.size), PATIENT);
  expect(await services.prisma.cycle.count()).toBe(1);
  expect(readdirSync(folder)).toContain('order');

  free();
  await expect.poll(() => watcher.poll().then(() => readdirSync(folder))).toEqual(['.edicycle']);
  expect(await services.prisma.document.count()).toBe(1);
  expect([...errors]).toEqual([
    `Files in ${folder} were taken in, and cannot be moved aside: ENOSPC: no space left on device`,
  ]);
});
