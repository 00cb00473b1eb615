import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventSchema } from './event-schema';
import { testApi } from './testing/client';

const send = { id: 'e1', event: 'send 850', process: 'purchase-order', key: 'PO-1', buyer: 'SHOP', supplier: 'ACME' };
const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);

test('an event applies once for each actor', async () => {
  const { post, as } = await testApi();
  const first = await post('/events', send);
  expect(first).toMatchObject({ status: 200, body: { id: 'e1', status: 'applied', state: 'SENT', reason: null } });
  expect((await post('/events', send)).body).toMatchObject({ status: 'duplicate', cycle: first.body.cycle });
  const confirm = { id: 'e1', event: 'receive 855', cycle: first.body.cycle.toUpperCase() };
  const other = await (await as('service')).post('/events', confirm);
  expect(other.body).toMatchObject({ status: 'applied', cycle: first.body.cycle, state: 'CONFIRMED' });
});

test('a rejected event is a 409 with its result', async () => {
  const { post } = await testApi();
  const { status, headers, body } = await post('/events', { ...send, event: 'dance' });
  expect([status, headers.get('content-type')]).toEqual([409, 'application/json']);
  expect(body).toMatchObject({ id: 'e1', status: 'rejected', cycle: null, state: null });
  expect(body.reason).toContain('dance');
});

test('a deadline is postponed to a plain day, as an event is dated by one', async () => {
  const { post } = await testApi();
  const { cycle } = (await post('/events', send)).body;
  const postpone = (until) => post(`/cycles/${cycle}/postpone`, { until, reason: 'Agreed by phone' });
  expect((await postpone('2999-01-31')).body.next.deadline).toBe('2999-01-31T00:00:00.000Z');
  expect((await postpone('2999-02-30')).body.detail).toMatch(/until.*or a day/);
});

const MALFORMED = [
  ['id', { id: undefined }],
  ['id', { id: 2 ** 53 }],
  ['id', { id: 'a\0' }],
  ['key', { key: 1.5 }],
  ['key', { key: '\ud800' }],
  ['key', { key: 'k'.repeat(201) }],
  ['key', { key: ' ' }],
  ['key', { key: undefined }],
  ['process', { process: undefined }],
  ['buyer', { buyer: {} }],
  ['supplier', { supplier: 'a\0' }],
  ['event', { event: 'timeout' }],
  ['event', { event: ' Resolve ' }],
  ['at', { at: '2026-01-05T09:00:00' }],
  ['at', { at: '2026-02-30' }],
  ['at', { at: '05/01/2026' }],
  ['at', { at: '0000-01-01' }],
  ['at', { at: 1767603600000 }],
  ['at', { at: '2999-01-01' }],
  ['data', { data: nested(65) }],
  ['test', { test: 'yes' }],
  ['suplier', { suplier: 'ACME' }],
  ['cycle', { cycle: 'PO-1' }],
  ['process', { cycle: '0198c0de-0000-7000-8000-000000000000' }],
];

test('a malformed event is refused by the name of its field, and its neighbours apply', async () => {
  const { post } = await testApi();
  for (const [index, [field, change]] of MALFORMED.entries()) {
    const bad = { ...send, ...change };
    const alone = await post('/events', bad);
    expect([alone.status, alone.body.errors[0].field]).toEqual([400, field]);

    const good = (suffix) => ({ ...send, id: `${index}${suffix}`, key: `PO-${index}${suffix}` });
    const { body } = await post('/events', [good('a'), bad, good('b')]);
    expect(body.results).toMatchObject([
      { id: `${index}a`, status: 'applied' },
      { id: field === 'id' ? null : 'e1', status: 'rejected', reason: expect.stringMatching(`^${field}: `) },
      { id: `${index}b`, status: 'applied' },
    ]);
  }
});

test('numbers, nulls, a byte order mark and any text inside data are taken', async () => {
  const { post, get } = await testApi();
  const data = { note: 'a\0b\ud800', deep: nested(63) };
  const event = { ...send, id: 7, key: 4500123, buyer: 12, cycle: null, at: null, release: '2', test: true, data };
  const { body } = await post('/events', `\ufeff${JSON.stringify(event)}`);
  expect(body).toMatchObject({ id: '7', status: 'applied' });
  const cycle = (await get(`/cycles/${body.cycle}`)).body;
  expect(cycle).toMatchObject({ key: '4500123', buyer: '12', qualifier: '2', test: true });
  expect(cycle.events[0].data).toEqual(data);
});

test.each([
  ['2026-01-05', '2026-01-05T00:00:00.000Z'],
  ['2026-01-05T09:30Z', '2026-01-05T09:30:00.000Z'],
  ['2026-01-05 09:30:15.123456+01:00', '2026-01-05T08:30:15.123Z'],
  ['2026-01-05T09:30:00-0530', '2026-01-05T15:00:00.000Z'],
  ['2026-01-05t09:30:00+02', '2026-01-05T07:30:00.000Z'],
])('%s is %s', (at, instant) => {
  expect(eventSchema.parse({ ...send, at }).at).toBe(Date.parse(instant));
});

test('any JSON in any member gets a result, and never fails the call', async () => {
  const { post } = await testApi();
  const member = fc.constantFrom(...Object.keys(send), 'cycle', 'at', 'data', 'release', 'test');
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }));
  const changed = fc.tuple(fc.uuid(), member, value).map(([id, name, any]) => ({ ...send, id, key: id, [name]: any }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(changed, fc.jsonValue()), { maxLength: 30, size: 'max' }), async (events) => {
      const { status, body } = await post('/events', events);
      expect([status, body.results?.length]).toEqual([200, events.length]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a body that is no JSON, or has too many events, changes nothing', async () => {
  const { post, get } = await testApi();
  for (const body of ['', '{"id":', Buffer.from('{"id":"\xe9"}', 'latin1')]) {
    expect(await post('/events', body)).toMatchObject({ status: 400, body: { detail: expect.stringMatching(/JSON/) } });
  }
  expect((await post('/events', Array(10_001).fill(send))).status).toBe(413);
  const deep = JSON.stringify({ ...send, data: 'x' }).replace('"x"', `${'['.repeat(1e5)}${']'.repeat(1e5)}`);
  expect((await post('/events', deep)).body.detail).toMatch(/^data: /);
  expect((await get('/cycles')).body.items).toEqual([]);
});
