import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readFeed } from '../queries/feed';
import { retryDeliveriesOf } from './decisions';
import { BATCH_BYTES } from './lines';
import { pruneDeliveries } from './prune';
import { hook, LIFE, numbered, office, statesByKey, US } from './testing/office';
import { SECRET, startReceiver } from './testing/receivers';

const ALL = { destinations: { hook: hook(['edi.ticket.*']) } };
const compensation = (data = {}) => ({
  type: 'edi.outgoing.compensation',
  data: { partner: 'ACME', documentType: '860', content: 'ISA~', charset: 'utf-8', ...data },
});

test('two dispatchers deliver every message once and in order per cycle, to a receiver that often fails', async () => {
  let calls = 0;
  const receiver = await startReceiver('HOOK', () => [204, 500, 204, 'reset', 204, 204, 429][calls++ % 7]);
  const { services, dispatch, tickets, quiet, errors, outcomes } = await office(ALL);
  dispatch();
  dispatch();
  const keys = numbered(40);
  for (const name of LIFE.events) await tickets(keys, [name]);
  await quiet();

  expect(statesByKey(receiver.taken)).toEqual(Object.fromEntries(keys.map((key) => [key, LIFE.states])));
  const feed = (await readFeed(services, { limit: 1000 })).items;
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect(receiver.taken.toSorted(byId)).toEqual(JSON.parse(JSON.stringify(feed.toSorted(byId))));
  expect(outcomes.filter(({ outcome }) => outcome === 'delivered')).toHaveLength(feed.length);
  expect(errors).toEqual([]);
});

test('a refused 860 is a visible failed delivery that can be retried, and nothing says the partner was told', async () => {
  const receiver = await startReceiver('HOOK', ({ subject }) => (subject === 'A' ? 503 : 204));
  const other = await startReceiver('OTHER');
  const destinations = { as2: hook(['edi.outgoing.*']), copy: hook(['edi.outgoing.*'], 'OTHER') };
  const { dispatch, emit, quiet, get, post, list, outcomes } = await office(
    { us: US, destinations, deliveries: { attempts: 3 } },
    { ACME: { destinations: [{ name: 'as2' }, { name: 'copy' }] } },
  );
  dispatch();
  await emit(compensation(), compensation({ documentType: '180' }), { ...compensation(), subject: 'B' });
  await quiet();

  const [failed, behind, unrelated] = await list({ destination: 'as2' });
  const error = 'The receiver answered 503 Service Unavailable.';
  expect(failed).toMatchObject({ status: 'failed', about: '860', attempts: [{ error }, { error }, { error }] });
  expect(behind).toMatchObject({ status: 'pending', nextAttemptAt: null, attempts: [] });
  expect(unrelated.status).toBe('delivered');
  expect(other.taken).toHaveLength(3);
  expect((await get('/deliveries?status=failed')).body.items).toEqual([failed]);
  expect((await get('/stats/queue')).body.kinds).toMatchObject({ delivery: 1, approval: 0 });
  const heard = () =>
    outcomes.filter(({ event, destination }) => event.id === failed.event && destination.name === 'as2');
  expect(heard().map(({ outcome }) => outcome)).toEqual(['failed', 'failed', 'gave-up']);

  receiver.answer = () => 200;
  expect((await post(`/deliveries/${failed.id}/retry`)).body.status).toBe('pending');
  await quiet();
  expect(receiver.taken.slice(1).map(({ data }) => data.documentType)).toEqual(['860', '180']);
  expect((await get(`/deliveries/${failed.id}`)).body.attempts).toHaveLength(4);
  expect(heard().at(-1).outcome).toBe('delivered');
  expect((await post(`/deliveries/${failed.id}/retry`)).status).toBe(409);
});

test('retries back off, and a drop, a cycle’s retry and a retry of all each free what waited', async () => {
  const receiver = await startReceiver('HOOK', () => 500);
  const deliveries = { attempts: 3, firstRetry: '0.2s', longestRetry: '1h' };
  const { services, dispatch, tickets, quiet, post, list, statuses } = await office({ ...ALL, deliveries });
  dispatch();
  const cycles = await tickets(numbered(3), ['open']);
  await quiet();
  const [first] = await list({ cycle: cycles[0] });
  const times = first.attempts.map(({ at }) => Date.parse(at));
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(199);
  expect(times[2] - times[1]).toBeGreaterThanOrEqual(399);

  receiver.answer = () => 204;
  expect((await post(`/deliveries/${first.id}/drop`, {})).status).toBe(400);
  expect((await post(`/deliveries/${first.id}/drop`, { reason: 'Told by phone' })).body.note).toMatch(/admin: Told by/);
  expect(await services.store.transaction((within) => retryDeliveriesOf(within, [cycles[1]]))).toHaveLength(1);
  await post('/deliveries/retry', { failedBefore: first.createdAt });
  await quiet();
  expect(await statuses()).toEqual(['dropped', 'delivered', 'delivered', 'delivered', 'failed', 'pending']);
  await post('/deliveries/retry', { failedBefore: new Date().toISOString() });
  await quiet();
  expect(await statuses({ cycle: cycles[2] })).toEqual(['delivered', 'delivered']);
});

test('a destination that never answers holds up no other', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await startReceiver('DEAD', () => released);
  const alive = await startReceiver();
  const destinations = { dead: hook(['*'], 'DEAD'), ...ALL.destinations };
  const { dispatch, tickets, list } = await office({ destinations, deliveries: { timeout: '1h' } });
  dispatch();
  await tickets(numbered(40), LIFE.events);
  await expect.poll(() => alive.taken.length).toBe(200);
  expect((await list({ destination: 'dead' })).flatMap(({ attempts }) => attempts)).toEqual([]);
  release(204);
});

test.each([
  ['a redirect', 307, /307 Temporary Redirect. Redirects are not followed/],
  ['silence', 'hang', /No answer within 0.3 s/],
])('%s is a failure', async (_, answer, error) => {
  const receiver = await startReceiver('HOOK', () => answer);
  const { dispatch, emit, quiet, list } = await office({ ...ALL, deliveries: { attempts: 1, timeout: '0.3s' } });
  dispatch();
  await emit({ type: 'edi.ticket.x' });
  await quiet();
  expect(await list()).toMatchObject([{ status: 'failed', attempts: [{ error: expect.stringMatching(error) }] }]);
  expect(receiver.requests).toBeLessThanOrEqual(1);
});

test('a variable that is not set fails the delivery by name', async () => {
  const destinations = { hook: hook(['*'], 'UNSET') };
  const { dispatch, emit, quiet, list } = await office({ destinations, deliveries: { attempts: 1 } });
  dispatch();
  await emit({ type: 'edi.ticket.x' });
  await quiet();
  expect(await list()).toMatchObject([{ attempts: [{ error: 'The environment variable UNSET_URL is not set.' }] }]);
});

test.each(['running', 'started later'])(
  'a new destination gets all from its configuration on: worker %s',
  async (when) => {
    const receiver = await startReceiver();
    const { services, dispatch, tickets, configure } = await office({});
    if (when === 'running') dispatch();
    await tickets(['before'], ['open']);
    const emitted = Date.now();
    await vi.waitUntil(() => {
      configure(ALL);
      return statSync(join(services.dataDir, 'edicycle.yaml')).ctimeMs > emitted + 1;
    });
    await tickets(['after'], ['open']);
    if (when !== 'running') dispatch();
    await expect.poll(() => statesByKey(receiver.taken)).toEqual({ after: ['NEW', 'WAITING'] });
  },
);

test('what a command emitted while no server ran is delivered, though the settings were edited since', async () => {
  const receiver = await startReceiver();
  const { dispatch, tickets, configure, quiet } = await office(ALL);
  await tickets(['T'], ['open']);
  configure({ ...ALL, us: US });
  dispatch();
  await quiet();
  expect(statesByKey(receiver.taken)).toEqual({ T: ['NEW', 'WAITING'] });
});

test('outcomes that a worker could not report are reported by the next, and nothing is sent twice', async () => {
  const receiver = await startReceiver();
  const { dispatch, tickets, quiet, statuses, outcomes } = await office(ALL);
  const first = dispatch(() => Promise.reject(new Error('away')));
  await tickets(['T'], ['open']);
  await expect.poll(statuses).toEqual(['delivered', 'delivered']);
  await first.close();
  dispatch();
  await quiet();
  expect(outcomes.map(({ event, outcome }) => [event.data.state, outcome])).toEqual([
    ['NEW', 'delivered'],
    ['WAITING', 'delivered'],
  ]);
  expect(receiver.taken).toHaveLength(2);
});

test('a worker that loses its locks mid-flight loses no message', async () => {
  const receiver = await startReceiver();
  const { services, dispatch, tickets, quiet, errors } = await office(ALL);
  receiver.answer = async () => {
    receiver.answer = () => 204;
    await services.db.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid() AND query LIKE '%lock($1, hashtext%'`);
    return 204;
  };
  dispatch();
  await tickets(['T'], LIFE.events);
  await quiet();
  expect(statesByKey(receiver.taken)).toEqual({ T: LIFE.states });
  expect(errors[0].message).toMatch(/terminat/i);
});

test('with no destination, the dispatcher asks the database nothing after its start', async () => {
  const { services, dispatch, tickets, list } = await office({});
  const [query, current] = [vi.spyOn(services.db, 'query'), vi.spyOn(services.settings, 'current')];
  const dispatcher = dispatch();
  await vi.waitUntil(() => current.mock.calls.length >= 2, { timeout: 30_000 });
  await dispatcher.close();
  const own = query.mock.calls.length;
  query.mockClear();
  current.mockClear();
  dispatch();
  await vi.waitUntil(() => current.mock.calls.length >= 4, { timeout: 30_000 });
  expect(query).toHaveBeenCalledTimes(own);
  await tickets(['T'], ['open']);
  expect(await list()).toEqual([]);
});

test('a rejection waits for an operator where the profile says so, and holds up nothing meanwhile', async () => {
  const receiver = await startReceiver();
  const delivers = { acknowledgments: true, rejections: 'after-confirmation', reminders: false };
  const { dispatch, emit, quiet, list, get, post } = await office(
    { us: US, destinations: { as2: hook(['edi.outgoing.*']) } },
    { ACME: { destinations: [{ name: 'as2' }], delivers } },
  );
  dispatch();
  await emit(...['rejection', 'acknowledgment'].map((what) => ({ ...compensation(), type: `edi.outgoing.${what}` })));
  await quiet();
  const [parked, sent] = await list();
  expect([parked.status, sent.status]).toEqual(['parked', 'delivered']);
  expect((await get('/stats/queue?reason=parked')).body.total).toBe(1);
  expect((await post(`/deliveries/${parked.id}/retry`)).status).toBe(409);
  await post(`/deliveries/${parked.id}/confirm`);
  await quiet();
  expect(receiver.taken.map(({ type }) => type)).toEqual(['edi.outgoing.acknowledgment', 'edi.outgoing.rejection']);
});

test.each(['127.0.0.1', 'localhost'])(
  'a profile’s own webhook reaches %s only once the settings allow it',
  async (host) => {
    const receiver = await startReceiver();
    const { dispatch, emit, quiet, list, configure, post } = await office(
      { us: US, deliveries: { attempts: 1 } },
      { ACME: { destinations: [{ webhook: receiver.url.replace('127.0.0.1', host), secret: SECRET }] } },
    );
    dispatch();
    await emit(compensation());
    await quiet();
    const [failed] = await list();
    expect(failed).toMatchObject({ destination: 'webhook 1 of ACME', status: 'failed' });
    expect(failed.attempts[0].error).toMatch(/private network/);
    expect(receiver.requests).toBe(0);

    configure({ us: US, deliveries: { privateWebhooks: true } });
    await post(`/deliveries/${failed.id}/retry`);
    await quiet();
    expect(receiver.taken).toHaveLength(1);
  },
);

test('a profile that names a destination which the settings lack fails in plain sight', async () => {
  const { dispatch, emit, quiet, list } = await office(
    { us: US, deliveries: { attempts: 1 } },
    { ACME: { destinations: [{ name: 'as3' }] } },
  );
  dispatch();
  await emit(compensation());
  await quiet();
  expect(await list()).toMatchObject([{ status: 'failed', attempts: [{ error: expect.stringContaining('"as3"') }] }]);
});

test('large messages go in several batches, and none is skipped', async () => {
  const receiver = await startReceiver();
  const { dispatch, emit, quiet } = await office(ALL);
  const data = { text: `\0\ud800${'x'.repeat(BATCH_BYTES / 2)}` };
  await emit(...numbered(5).map((subject) => ({ type: 'edi.ticket.x', subject, data })));
  dispatch();
  await quiet();
  expect(receiver.taken.map(({ subject }) => subject).sort()).toEqual(numbered(5));
  expect(receiver.taken.every((event) => event.data.text === data.text)).toBe(true);
});

test('a renamed destination gets what it had not read and what had failed, and old deliveries are pruned', async () => {
  const receiver = await startReceiver('HOOK', () => 500);
  const named = (name) => ({ destinations: { [name]: hook(['edi.ticket.*']) }, deliveries: { attempts: 1 } });
  const { services, dispatch, tickets, configure, quiet, list, statuses, post } = await office(named('old'));
  const first = dispatch();
  await tickets(['failed'], ['open']);
  await expect.poll(statuses).toEqual(['failed', 'pending']);
  await first.close();
  await tickets(['unread'], ['open']);
  configure(named('new'));
  receiver.answer = () => 204;
  dispatch();
  await expect.poll(statuses).toEqual(['failed', 'pending', 'delivered', 'delivered']);
  await pruneDeliveries(services, Date.now() + 364 * 86_400_000);
  expect((await list()).map(({ destination }) => destination)).toEqual(['new', 'new', 'new', 'new']);
  await pruneDeliveries(services, Date.now() + 366 * 86_400_000);
  expect(await statuses()).toEqual(['failed', 'pending']);

  await post(`/deliveries/${(await list())[0].id}/retry`, {});
  await quiet();
  expect(statesByKey(receiver.taken)).toEqual({ failed: ['NEW', 'WAITING'], unread: ['NEW', 'WAITING'] });
});

test('what was sent and cannot be recorded yet is not sent again', async () => {
  const receiver = await startReceiver();
  const { services, dispatch, emit, quiet, errors, statuses } = await office({
    destinations: { erp: hook('edi.news') },
  });
  await services.db.query("ALTER TABLE delivery ADD CONSTRAINT jammed CHECK (status <> 'delivered')");
  await emit({ type: 'edi.news' });
  dispatch();
  await expect.poll(() => errors.length).toBeGreaterThan(2);
  await services.db.query('ALTER TABLE delivery DROP CONSTRAINT jammed');
  await quiet();
  expect([receiver.requests, await statuses()]).toEqual([1, ['delivered']]);
});

test('an attempt that the database refuses for its data holds up no other, and makes none go twice', async () => {
  const receiver = await startReceiver();
  const { services, dispatch, emit, list, errors } = await office({ destinations: { erp: hook('edi.news*') } });
  await services.db.query(`ALTER TABLE delivery ADD CHECK (
    1 / (status <> 'delivered' OR type <> 'edi.news.odd')::int = 1)`);
  await emit({ type: 'edi.news.odd' }, { type: 'edi.news', subject: 'B' });
  dispatch();
  await expect.poll(() => errors).toMatchObject([{ code: '22012' }]);
  await emit({ type: 'edi.news', subject: 'C' });
  const delivered = async () => (await list({ status: 'delivered' })).length;
  await expect.poll(delivered).toBe(2);
  expect(receiver.taken.flatMap(({ subject }) => (subject === 'A' ? [] : subject))).toEqual(['B', 'C']);
});

test('a worker that has lost its destination records what arrived, and no failure', async () => {
  let refusals = 0;
  const receiver = await startReceiver('HOOK', ({ subject }) => (subject === 'A' && ++refusals === 1 ? 503 : 204));
  const { services, dispatch, emit, quiet, errors, list } = await office({ destinations: { erp: hook('edi.news') } });
  await services.db.query("ALTER TABLE delivery ADD CONSTRAINT jammed CHECK (status <> 'delivered')");
  await emit({ type: 'edi.news' }, { type: 'edi.news', subject: 'B' });
  dispatch();
  await expect.poll(() => errors.length).toBeGreaterThan(0);
  await services.db.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'SELECT pg\\_%advisory\\_%lock($1, hashtext($2))%'`);
  // Two more tries after the loss, so that none from before it is still on its way.
  await expect.poll(() => errors.slice(0, -2).some(({ code }) => code === '57P01')).toBe(true);
  await services.db.query('ALTER TABLE delivery DROP CONSTRAINT jammed');
  await quiet();
  expect((await list()).map(({ attempts }) => attempts.length)).toEqual([1, 1]);
  expect(receiver.requests).toBe(3);
});
