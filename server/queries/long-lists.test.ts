import { sumBy } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { testServices } from '../runtime/testing';
import { countCycles, listCycles } from './cycles';
import { play } from './testing/traffic';

const WHOLE_CYCLE = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];

// Enough closed orders to be read in an index's order, beside open ones that are few enough to be read whole.
const COPIES = `
  INSERT INTO cycle SELECT copy.* FROM cycle, generate_series(1, CASE state WHEN 'CLOSED' THEN 9000 ELSE 60 END) n,
    jsonb_populate_record(cycle, jsonb_build_object(
      'id', md5(key || n)::uuid, 'key', key || n, 'since', since - n % 97 * interval '1 day',
      'amount', CASE WHEN n % 50 > 0 THEN n % 83 END, 'currency', (ARRAY['EUR', 'EUR', 'EUR', 'USD', NULL])[1 + n % 5])) copy`;

test('a list is the same whichever index it is read by', async () => {
  const services = await testServices();
  const at = Date.parse('2026-06-01');
  await play(services, 'DONE', WHOLE_CYCLE, { at, supplier: 'S1' });
  await play(services, 'OPEN', WHOLE_CYCLE.slice(0, 1), { at, supplier: 'S2' });
  await services.db.query(`${COPIES}; ANALYZE cycle`);

  const filters = [
    [{ currency: 'EUR' }, "currency = 'EUR'"],
    [{ currency: 'USD', maxAmount: '40' }, "currency = 'USD' AND amount <= 40"],
    [{ minAmount: '10', sinceTo: '2026-05-20' }, "amount >= 10 AND since < '2026-05-20'"],
    [{ sinceFrom: '2026-05-20', ended: true }, "since >= '2026-05-20' AND state = 'CLOSED'"],
  ];
  const orders = [
    [undefined, 'id DESC'],
    ['since', 'since, id'],
    ['-amount', 'amount DESC NULLS LAST, id DESC'],
    ['-state', 'state DESC, id DESC'],
    ['-partner', 'supplier_id DESC, id DESC'],
  ];
  for (const [filter, where] of filters) {
    const idsBy = async (order) =>
      (await services.db.query(`SELECT id FROM cycle WHERE ${where} ORDER BY ${order}`)).rows.map(({ id }) => id);
    expect((await countCycles(services, filter)).count).toBe((await idsBy('id')).length);
    for (const [sort, order] of orders) {
      const first = await listCycles(services, { ...filter, sort, limit: 40 });
      const second = await listCycles(services, { ...filter, sort, limit: 40, after: first.next });
      const listed = [...first.items, ...second.items].map(({ id }) => id);
      expect(listed, `${sort} ${where}`).toEqual((await idsBy(order)).slice(0, 80));
    }
  }
});

const rowsRead = ({ Plans = [], ...node }) =>
  (node['Relation Name'] === 'cycle'
    ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
    : 0) + sumBy(Plans, rowsRead);

test('a page of many escalated or due cycles reads few of them, and few of the finished ones', async () => {
  const services = await testServices();
  const at = Date.parse('2026-06-01');
  await play(services, 'DONE', WHOLE_CYCLE, { at, supplier: 'S1' });
  await play(services, 'OPEN', WHOLE_CYCLE.slice(0, 1), { at, supplier: 'S2' });
  await services.db.query(`
    INSERT INTO cycle SELECT copy.* FROM cycle, generate_series(1, CASE state WHEN 'CLOSED' THEN 5000 ELSE 21000 END) n,
      jsonb_populate_record(cycle, jsonb_build_object(
        'id', md5(key || n)::uuid, 'key', key || n, 'since', since - n * interval '1 minute', 'amount', n,
        'deadline', deadline + n * interval '1 minute', 'escalated', state <> 'CLOSED' OR n % 500 = 0)) copy;
    ANALYZE cycle`);

  const filters = [
    [{ escalated: true }, 'escalated'],
    [{ dueFrom: '2026-06-01' }, "deadline >= '2026-06-01'"],
    [{ escalated: true, ended: true }, "escalated AND state = 'CLOSED'"],
  ];
  const orders = [
    [undefined, 'id DESC'],
    ['since', 'since, id'],
    ['deadline', 'deadline, id DESC'],
    ['amount', 'amount NULLS LAST, id'],
    ['state', 'state, id'],
    ['-partner', 'supplier_id DESC, id DESC'],
  ];
  const query = vi.spyOn(services.db, 'query');
  for (const [filter, where] of filters) {
    for (const [sort, order] of orders) {
      query.mockClear();
      const { items } = await listCycles(services, { ...filter, sort, limit: 20 });
      const pages = query.mock.calls.filter(([text]) => /AS value/.test(text));
      const plans = pages.map(([text, values]) => services.db.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values));
      const read = sumBy(await Promise.all(plans), ({ rows }) => rowsRead(rows[0]['QUERY PLAN'][0].Plan));
      const { rows } = await services.db.query(`SELECT id FROM cycle WHERE ${where} ORDER BY ${order} LIMIT 20`);
      expect(items, `${sort} ${where}`).toMatchObject(rows);
      expect(pages).not.toEqual([]);
      // The order by partner may pass over a partner's finished cycles.
      expect(read, `${sort} ${where}`).toBeLessThan(sort === '-partner' ? 5500 : 500);
    }
  }
});
