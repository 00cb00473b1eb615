import { expect, test } from 'vitest';
import { testServices } from '../runtime/testing';
import { readFeed } from './feed';
import { allPages, play } from './testing/traffic';

const STEPS = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];
const STATES = ['INITIATED', 'SENT', 'CONFIRMED', 'SHIPPED', 'INVOICED', 'PAID', 'CLOSED'];

function commitNotices(client, ...notices) {
  return client.query(
    `INSERT INTO outbox (recorded_at, types, cycle_ids, seqs, notices, counts) VALUES (now(), $1, '{}', '{}', $2, '[]')`,
    [notices.map(({ type }) => type), JSON.stringify(notices)],
  );
}

test('an entry is a CloudEvent that says which cycle it is about', async () => {
  const services = await testServices();
  const { cycle } = await play(services, 'PO-1', ['send 850'], { at: Date.parse('2026-01-05T09:00:00Z') });
  expect((await readFeed(services, { type: 'edi.po.sent' })).items).toMatchObject([
    {
      specversion: '1.0',
      id: `${cycle}.1.1`,
      source: '/edicycle',
      subject: cycle,
      time: '2026-01-05T09:00:00.000Z',
      data: { process: 'purchase-order', key: 'PO-1', buyer: 'SHOP', supplier: 'ACME', test: false, state: 'SENT' },
    },
  ]);
});

test('every filter, page size and cursor agrees with the whole feed', async () => {
  const services = await testServices();
  const [{ cycle }] = await Promise.all(['A', 'B', 'C'].map((key) => play(services, key, STEPS.slice(0, 3))));
  await commitNotices(services.db, ...['x', 'y', 'x'].map((subject) => ({ type: 'edi.note', subject, data: {} })));
  await Promise.all(['A', 'B'].map((key) => play(services, key, STEPS.slice(3))));
  const { items: all } = await readFeed(services);
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);

  const filters = [
    {},
    { type: 'edi.po.paid' },
    { type: 'edi.note' },
    { subject: cycle },
    { subject: 'x' },
    { subject: cycle, type: 'edi.po.closed' },
  ];
  for (const filter of filters) {
    const matches = (event) => Object.entries(filter).every(([name, value]) => event[name] === value);
    expect(all.some(matches)).toBe(true);
    for (const limit of [1, 2, 5]) {
      expect(await allPages((after) => readFeed(services, { ...filter, limit, after }))).toEqual(all.filter(matches));
    }
    for (const [index, { cursor }] of all.entries()) {
      const rest = await readFeed(services, { ...filter, after: cursor });
      expect(rest).toEqual({ items: all.slice(index + 1).filter(matches), next: null });
    }
  }
  expect((await readFeed(services, { type: 'edi.po' })).items).toEqual([]);
});

test('a filter finds the few that it wants among more than one batch of entries', async () => {
  const services = await testServices();
  const notices = Array.from({ length: 1100 }, (_, n) => ({ type: 'edi.note', subject: `s${n % 1099}`, data: { n } }));
  await Promise.all(notices.slice(1, -1).map((notice) => commitNotices(services.db, notice)));
  await commitNotices(services.db, notices.at(-1));
  expect((await readFeed(services, { subject: 's0' })).items).toMatchObject([{ data: { n: 1099 } }]);
});

test('a follower misses and repeats nothing under concurrent writers and a late commit', async () => {
  const services = await testServices();
  const late = await services.db.connect();
  await late.query('BEGIN');
  await commitNotices(late, { type: 'edi.late', subject: 'late', data: {} });

  const seen = [];
  async function catchUp() {
    let page: Awaited<ReturnType<typeof readFeed>>;
    do {
      page = await readFeed(services, { limit: 7, after: seen.at(-1)?.cursor });
      seen.push(...page.items);
    } while (page.next);
  }
  let writing = true;
  const keys = Array.from({ length: 30 }, (_, n) => `PO-${n}`);
  const writers = Promise.all(
    keys.map(async (key, n) => {
      if (n % 2) await readFeed(services, { limit: 1 });
      for (const step of STEPS) await play(services, key, [step]);
    }),
  ).finally(() => (writing = false));
  while (writing) await catchUp();
  await writers;
  await catchUp();
  await late.query('COMMIT');
  late.release();
  await catchUp();

  expect(seen.at(-1).type).toBe('edi.late');
  expect(seen).toEqual((await readFeed(services, { limit: 1000 })).items);
  for (const key of keys) {
    const states = seen.filter(({ type, data }) => data.key === key && type.startsWith('edi.po.'));
    expect(states.map(({ data }) => data.state)).toEqual(STATES);
  }
});
