import { expect, test } from 'vitest';
import { testApi } from '../../api/testing/client';
import { createToken, listTokens, revokeTokens } from '../../auth/tokens';
import { createUser, disableUser } from '../../auth/users';
import { allPages, play, receive, shipment } from '../../queries/testing/traffic';
import { testServices } from '../../runtime/testing';
import { SYSTEM_ACTOR } from '../../store/types';
import { DAY } from '../../time';
import { advanceBulks } from './run';

const JOB = `
states: [NEW, RUNNING, DONE]
errors: [FAILED]
transitions:
  NEW -> RUNNING: on start
  RUNNING -> FAILED: on fail
  FAILED -> RUNNING: on retry
  RUNNING, FAILED -> DONE: on finish
timers:
  - RUNNING timeout 1d -> escalate(slow)
`;
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

function jobs({ store }, keys, names, at = Date.now()) {
  const about = (key) => ({ actorId: SYSTEM_ACTOR, receivedAt: at, target: { process: 'job', key, test: false } });
  return store.submit(keys.flatMap((key) => names.map((name) => ({ ...about(key), event: { name, at } }))));
}

async function drain(services) {
  while (await advanceBulks(services));
}

const resultsOf = (get, id) => allPages(async (after = '') => (await get(`/bulk/${id}/items?after=${after}`)).body);

test('"select all" is the set that was there: later failures are untouched, and one fixed since is skipped', async () => {
  const { services, get, post, as } = await testApi({ processes: { job: JOB } });
  await jobs(services, numbered('F', 137), ['start', 'fail']);
  const [first, second, fixed] = (await get('/queue?kind=error&limit=50')).body.items;
  const { id } = (await post('/bulk', { filter: { kind: 'error' } })).body;
  const choice = { action: 'retry', except: [first.id, second.id] };

  await jobs(services, numbered('N', 3), ['start', 'fail']);
  const colleague = await as('operator', 'bob');
  await colleague.post(`/cycles/${fixed.id}/move`, { event: 'finish', reason: 'Done by hand' });
  expect((await post(`/bulk/${id}/preview`, choice)).body).toMatchObject({
    total: 135,
    groups: [{ subject: 'cycle', count: 135 }],
    gone: 1,
  });
  expect((await colleague.post(`/bulk/${id}/start`, { ...choice, reason: 'Mine' })).status).toBe(403);
  expect((await post(`/bulk/${id}/start`, { ...choice, reason: 'The ERP is back' })).body.status).toBe('running');
  expect((await post(`/bulk/${id}/start`, { ...choice, reason: 'Again' })).status).toBe(409);
  await drain(services);

  expect((await get(`/bulk/${id}`)).body).toMatchObject({ status: 'finished', total: 135, done: 134, skipped: 1 });
  expect((await get(`/bulk/${id}/items?status=skipped`)).body.items).toMatchObject([
    { id: fixed.id, cause: 'changed', changes: [{ by: 'bob', action: 'finish', reason: 'Done by hand' }] },
  ]);
  const left = (await get('/queue')).body.items.map(({ name }) => name);
  expect(left.sort()).toEqual([first.name, second.name, 'N0', 'N1', 'N2'].sort());
  expect((await get('/audit?action=retry&limit=1000')).body.items).toHaveLength(134);
});

test('a bulk action stops when its author is disabled', async () => {
  const { services, get, post } = await testApi({ processes: { job: JOB } });
  await jobs(services, numbered('F', 2), ['start', 'fail']);
  const { id } = (await post('/bulk', { filter: {} })).body;
  await post(`/bulk/${id}/start`, { action: 'retry', reason: 'The ERP is back' });
  const { actorId } = await createUser(services, {
    name: 'leaver',
    role: 'operator',
    password: 'a long enough secret',
  });
  await services.db.query('UPDATE bulk SET actor_id = $1', [actorId]);
  await disableUser(services, 'leaver');
  await drain(services);

  expect((await get(`/bulk/${id}`)).body).toMatchObject({ status: 'finished', done: 0, skipped: 2 });
  expect((await resultsOf(get, id)).map(({ cause }) => cause)).toEqual(['author-disabled', 'author-disabled']);
});

test('a bulk action stops when its token is revoked or its token’s owner disabled, though a namesake works', async () => {
  const { services, client, get } = await testApi({ processes: { job: JOB } });
  await jobs(services, numbered('F', 2), ['start', 'fail']);
  const owner = await createUser(services, { name: 'leaver', role: 'admin', password: 'a long enough secret' });
  await createUser(services, { name: 'stayer', role: 'admin', password: 'a long enough secret' });
  const ids = [];
  for (const ownerId of [undefined, owner.actorId, undefined]) {
    const { post } = client(await createToken(services, { name: 'script', role: 'operator' }, ownerId));
    const { id } = (await post('/bulk', { filter: {} })).body;
    await post(`/bulk/${id}/start`, { action: 'retry', reason: 'The ERP is back' });
    ids.push(id);
  }
  await revokeTokens(services, { id: (await listTokens(services)).find(({ name }) => name === 'script').id });
  await disableUser(services, 'leaver');
  await drain(services);

  const causes = await Promise.all(ids.map(async (id) => (await resultsOf(get, id))[0].cause));
  expect(causes).toEqual(['author-disabled', 'author-disabled', undefined]);
});

test('each item is done once, through a crash and with two workers', async () => {
  const { services, get, post } = await testApi({ processes: { job: JOB } });
  await jobs(services, numbered('L', 1100), ['start'], Date.now() - 2 * DAY);
  await services.store.fireDue(Date.now());
  const { id } = (await post('/bulk', { filter: {} })).body;
  await post(`/bulk/${id}/start`, { action: 'postpone', until: new Date(Date.now() + DAY), reason: 'A holiday' });
  await advanceBulks(services);

  await services.db.query('ALTER TABLE bulk_item ADD CONSTRAINT crash CHECK (position < 0) NOT VALID');
  await expect(advanceBulks(services)).rejects.toThrow(/crash/);
  await services.db.query('ALTER TABLE bulk_item DROP CONSTRAINT crash');
  expect((await get('/stats/queue')).body.total).toBe(600);

  const other = await testServices({ databaseUrl: services.databaseUrl, processes: { job: JOB } });
  await Promise.all([drain(services), drain(other)]);
  expect((await get(`/bulk/${id}`)).body).toMatchObject({ status: 'finished', done: 1100, skipped: 0 });
  expect(await services.prisma.history.count({ where: { event: 'postpone deadline' } })).toBe(1100);
  expect(await services.prisma.audit.count({ where: { bulkId: id } })).toBe(1100);
});

test('resolving a mixed selection does to each kind what fits it, and a stop leaves the rest alone', async () => {
  const { services, get, post } = await testApi({ processes: { job: JOB } });
  await jobs(services, ['SLOW'], ['start'], Date.now() - 2 * DAY);
  await jobs(services, ['FAILED'], ['start', 'fail']);
  await services.store.fireDue(Date.now());
  await receive(services, shipment('S1', ['NONE']));
  await receive(services, 'junk', 'junk.txt');
  await play(services, 'EARLY', ['receive 856']);
  const items = (await get('/queue')).body.items.map(({ id, version }) => ({ id, seen: version }));
  async function start(order) {
    const { id } = (await post('/bulk', { items })).body;
    return { id, ...(await post(`/bulk/${id}/start`, { ...order, reason: 'Spring cleaning' })) };
  }

  expect((await start({ action: 'postpone' })).body.detail).toMatch(/^until/);
  expect((await start({ action: 'assign', assignee: 'nobody' })).status).toBe(400);
  const stopped = await start({ action: 'resolve' });
  expect((await post(`/bulk/${stopped.id}/stop`, {})).body).toMatchObject({ status: 'finished', skipped: 5 });
  const { id } = await start({ action: 'resolve' });
  await drain(services);
  expect((await resultsOf(get, id)).map(({ name, status, cause }) => `${name}: ${cause ?? status}`).sort()).toEqual([
    '856 S1: done',
    'FAILED: not-applicable',
    'SLOW: done',
    'junk.txt: done',
    'receive 856 · EARLY: done',
  ]);
  expect((await get('/queue')).body.items).toMatchObject([{ name: 'FAILED' }]);
});
