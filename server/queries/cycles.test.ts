import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { testApi } from '../api/testing/client';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { countCycles, listCycles } from './cycles';
import { allPages, play, TICKET } from './testing/traffic';

const DAY = 86_400_000;
const START = Date.parse('2026-06-01');
const WHOLE_CYCLE = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];

test('every order, with every filter, gives each matching cycle once and those without a value last', async () => {
  const { services, get } = await testApi({ processes: { ticket: TICKET } });
  await services.settings.addOwnIdentifiers(['S2']);
  for (let n = 0; n < 15; n++) {
    const data = { currency: n % 2 ? 'EUR' : 'USD', lines: [{ line: 1, quantity: '1', price: String(9 + (n % 4)) }] };
    const options = { at: START + (n % 3) * DAY, buyer: `SHOP${n % 2}`, supplier: n % 7 ? `S${n % 3}` : null, data };
    if (n % 5 === 0) await play(services, `K${n}`, ['send'], { ...options, process: 'ticket' });
    else await play(services, `K${n}`, WHOLE_CYCLE.slice(0, [1, 2, 5][n % 3]), options);
  }
  const { items: all } = await listCycles(services);
  const values = {
    since: ({ since }) => since,
    deadline: ({ next }) => next?.deadline,
    amount: ({ amount }) => amount && Number(amount),
    state: ({ state }) => state,
    partner: ({ side, buyer, supplier }) => (side === 'supplier' ? buyer : supplier),
  };
  const filters = [
    [{}, () => true],
    [{ process: 'purchase-order', currency: 'EUR' }, ({ currency }) => currency === 'EUR'],
    [{ dueTo: 'now-1d', sinceTo: 'now' }, ({ next }) => next?.deadline],
    [{ partner: 'S1' }, ({ supplier }) => supplier === 'S1'],
    [{ minAmount: '10', maxAmount: '11.00' }, ({ amount }) => amount === '10.00' || amount === '11.00'],
    [{ sinceFrom: '2026-06-02', sinceTo: '2026-06-03' }, ({ since }) => since.startsWith('2026-06-02')],
    [{ dueTo: '2026-06-04T00:00:00+02:00' }, ({ next }) => next?.deadline < '2026-06-03T22'],
  ];
  const compare = (a, b) => (a < b ? -1 : Number(a > b));
  for (const [filter, matches] of filters) {
    const matching = all.filter(matches);
    expect(matching.length).toBeGreaterThan(1);
    expect(await countCycles(services, filter)).toEqual({ count: matching.length, more: false });
    for (const [key, value] of Object.entries(values)) {
      const upwards = matching.filter(value).sort((a, b) => compare(value(a), value(b)) || compare(a.id, b.id));
      const rest = matching.filter((cycle) => !value(cycle));
      for (const [sort, sorted] of [
        [key, upwards],
        [`-${key}`, upwards.toReversed()],
      ]) {
        const listed = await allPages((after) => listCycles(services, { ...filter, sort, limit: 4, after }));
        expect(listed, `${sort} ${JSON.stringify(filter)}`).toEqual([...sorted, ...rest]);
      }
    }
  }

  const { next } = (await get('/cycles?sort=amount&limit=1')).body;
  for (const query of [
    `sort=since&after=${next}`,
    `after=${next}`,
    'sort=colour',
    'minAmount=1,5',
    'dueTo=2026-02-30',
  ]) {
    expect((await get(`/cycles?${query}`)).status, query).toBe(400);
  }
});

test('an export holds the whole list, and no text of it can run in a spreadsheet', async () => {
  const { services, get } = await testApi();
  const keys = ['=1+1', '-2', '@SUM(A1)', 'a;=b', ...Array.from({ length: 1000 }, (_, n) => `K${n}`)];
  const data = { currency: 'EUR', lines: [{ line: 1, quantity: '1', price: '-8.5' }] };
  await services.store.submit(
    keys.map((key) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: START,
      target: { process: 'purchase-order', key, test: false },
      event: { name: 'send 850', at: START, data },
    })),
  );
  const { body, headers } = await get('/cycles.csv?state=SENT&limit=5');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="cycles-[\d-]+\.csv"$/);
  const rows = parse(body, { columns: true }).reverse();
  expect(rows.map(({ key }) => key)).toEqual(["'=1+1", "'-2", "'@SUM(A1)", ...keys.slice(3)]);
  expect(rows[0]).toMatchObject({ amount: '-8.50', test: 'false', nextStep: 'receive 855' });
  expect(body).toContain('"a;=b"');
  expect(body).not.toContain('{');

  const french = await get('/cycles.csv?key=K1&language=fr');
  expect(parse(french.body, { columns: true, delimiter: ';' })).toMatchObject([{ key: 'K1', amount: '-8,50' }]);
  expect((await get('/cycles.csv?sort=colour')).status).toBe(400);
  expect(parse((await get('/feed.csv?type=edi.po.sent')).body)).toHaveLength(keys.length + 1);
});

test('a saved view belongs to its user, and leads only into the console', async () => {
  const { as, get, post } = await testApi();
  await post('/views', { name: 'Late', address: '/cycles?escalated=true' });
  await post('/views', { name: 'Late', address: '/queue' });
  expect((await get('/views')).body.items).toEqual([{ name: 'Late', address: '/queue' }]);
  expect((await (await as('manager')).get('/views')).body.items).toEqual([]);
  for (const address of ['//elsewhere.example', 'javascript:alert(1)', '/\\elsewhere.example']) {
    expect((await post('/views', { name: 'Out', address })).status).toBe(400);
  }
  await post('/views/remove', { name: 'Late' });
  expect((await get('/views')).body.items).toEqual([]);
});

test('a read that takes too long is stopped with a 503, while an export waits', async () => {
  const { services, get } = await testApi();
  await play(services, 'K1');
  const limits = await services.timedDb.query('SHOW statement_timeout');
  expect(limits.rows).toEqual([{ statement_timeout: '10s' }]);
  await services.timedDb.query('SET statement_timeout = 50');

  const blocker = await services.db.connect();
  await blocker.query('BEGIN; LOCK TABLE cycle');
  const exported = get('/cycles.csv');
  const stopped = await get('/cycles');
  await blocker.query('COMMIT');
  blocker.release();
  expect(stopped).toMatchObject({ status: 503, body: { detail: expect.stringContaining('took too long') } });
  expect((await exported).body).toContain('K1');
});
