import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { column, desk, openReasons, statesOf } from '../intake/testing/desk';
import { order, shipment } from '../intake/testing/x12';
import { readFeed } from '../queries/feed';
import { stateCounts } from '../queries/stats';
import { testServices, ticketProcess } from '../runtime/testing';
import { COMMAND_LINE_ACTOR, SYSTEM_ACTOR } from './types';

const DAY = 86_400_000;
const FIVE = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];
const named = (identifier) => identifier && { identifiers: [identifier] };

function event(
  name,
  key,
  {
    id = `${key} ${name}`,
    at = Date.now(),
    data,
    buyer,
    supplier,
    process = 'purchase-order',
    actorId = COMMAND_LINE_ACTOR,
  } = {},
) {
  const target = { process, key, test: false, buyer: named(buyer), supplier: named(supplier) };
  return { id, actorId, receivedAt: Date.now(), target, event: { name, at, data } };
}

const statuses = (results) => results.map(({ status }) => status);

describe('events', () => {
  test('in any order, duplication and batching give the same result, which a replay confirms', async () => {
    const { services, order: cycleOf, faults } = await desk();
    const lines = (quantity) => ({ lines: [{ line: 1, quantity, price: '2.50' }] });
    const story = [
      ['create'],
      ['send ORDERS', lines(10)],
      ['receive 855'],
      ['receive 856', lines(4)],
      ['receive DESADV', lines('6')],
      ['receive 810', { ...lines(10), total: '30.00' }],
      ['send 820', { paid: '10.00' }],
      ['send 820', { paid: 19.4, discount: '0.60' }],
    ];
    const indexes = [...story.keys()];
    const arrivals = fc
      .array(fc.constantFrom(...indexes), { maxLength: 8 })
      .chain((repeats) =>
        fc.shuffledSubarray([...indexes, ...repeats], { minLength: indexes.length + repeats.length }),
      );
    let run = 0;
    await fc.assert(
      fc.asyncProperty(arrivals, fc.integer({ min: 1, max: 8 }), fc.boolean(), async (arrival, size, atOnce) => {
        const key = `PO-${++run}`;
        const events = arrival.map((index) =>
          event(story[index][0], key, { id: `${key} ${index}`, data: story[index][1] }),
        );
        const batches = [];
        for (let start = 0; start < events.length; start += size) {
          batches.push(services.store.submit(events.slice(start, start + size)));
          if (!atOnce) await batches.at(-1);
        }
        const duplicates = statuses((await Promise.all(batches)).flat()).filter((status) => status === 'duplicate');
        const cycle = await cycleOf(key);
        expect(duplicates).toHaveLength(arrival.length - story.length);
        expect(cycle).toMatchObject({
          state: 'CLOSED',
          totals: { invoiced: '30.00', paid: '29.40', discount: '0.60', balance: '0.00' },
        });
        expect([cycle.events.length, ...column(cycle, 'shipped')]).toEqual([story.length, '10']);
      }),
      { seed: 855, numRuns: 150, endOnFailure: true },
    );
    expect(await faults()).toEqual([]);
    expect((await stateCounts(services)).items).toMatchObject([{ state: 'CLOSED', count: run }]);
  });

  test('that race the creation of their order from another process are never left held', async () => {
    const { services, faults } = await desk();
    const other = await testServices({ databaseUrl: services.databaseUrl });
    const keys = Array.from({ length: 150 }, (_, index) => `PO-${index}`);
    for (const key of keys) {
      await Promise.all([
        services.store.submit([event('send 850', key)]),
        other.store.submit([event('receive 855', key), event('send 850', key, { id: `${key} again` })]),
      ]);
    }
    expect((await stateCounts(services)).items).toMatchObject([{ state: 'CONFIRMED', count: keys.length }]);
    expect(await faults()).toEqual([]);
  });

  test('in large batches that overlap in opposite orders are each applied once', async () => {
    const { services } = await desk();
    const events = Array.from({ length: 500 }, (_, index) =>
      FIVE.map((name) => event(name, `PO-${index}`, { buyer: `B${index % 40}`, supplier: 'S' })),
    ).flat();
    const results = await Promise.all(
      [events, events.toReversed(), events].map((batch) => services.store.submit(batch)),
    );
    expect(statuses(results.flat()).filter((status) => status !== 'duplicate')).toHaveLength(events.length);
    expect((await stateCounts(services)).items).toMatchObject([{ state: 'CLOSED', count: 500 }]);
  });

  test('are deduplicated per actor, and a failed attempt does not use up its id', async () => {
    const { services, cycles } = await desk({ processes: { ticket: ticketProcess('1h') } });
    const ticket = (name, options) => event(name, 'T', { process: 'ticket', id: 'same', ...options });
    const results = await services.store.submit([
      ticket('create', { id: 'first' }),
      ticket('postpone'),
      ticket('open'),
      ticket('postpone'),
      ticket('postpone', { actorId: SYSTEM_ACTOR }),
    ]);
    expect(statuses(results)).toEqual(['applied', 'rejected', 'applied', 'duplicate', 'applied']);
    expect(statuses((await cycles('T', 'ticket'))[0].events)).toEqual(['applied', 'rejected', 'applied', 'applied']);
  });

  test('that are bad do not sink their batch', async () => {
    const { services, order: cycleOf } = await desk();
    const awkward = { note: 'nul \0, half \ud83d, separator \x1f, "quotes" {braces}' };
    const results = await services.store.submit([
      event('send 850', 'A", \\ {NULL}\x1f', { data: awkward }),
      event('send 850', 'B\0'),
      event('send 851', 'C'),
      event('send 850', 'D', { process: 'none' }),
      event('send 850', 'E', { data: { lines: [{ quantity: '1,5' }] } }),
      event('send 850', 'F'),
    ]);
    expect(statuses(results)).toEqual(['applied', 'rejected', 'rejected', 'rejected', 'rejected', 'applied']);
    expect(results[4].reason).toContain('data.lines.0.quantity');
    expect((await cycleOf('A", \\ {NULL}\x1f')).events[0].data).toEqual(awkward);
  });

  test("keep any data that only shares a figure's name, and stand for the whole order without lines", async () => {
    const { services, order: cycleOf } = await desk();
    const results = await services.store.submit([
      event('send 850', 'PO', { data: { lines: [{ line: 1, quantity: 10, price: 50 }] } }),
      event('receive 856', 'PO', { data: { paid: true, number: { of: 'boxes' }, lines: [{ sku: 'A' }] } }),
      event('receive 810', 'PO', { data: { total: '480', dueDate: '2099-03-01T10:00:00Z' } }),
    ]);
    expect(statuses(results)).toEqual(Array(3).fill('applied'));
    expect(await cycleOf('PO')).toMatchObject({
      state: 'INVOICED',
      totals: { invoiced: '480.00' },
      next: { deadline: '2099-03-01T23:59:59.000Z' },
    });
  });

  test('without parties are rejected, with the candidates, where the key names two cycles', async () => {
    const { services } = await desk();
    const [east, west, unclear, clear] = await services.store.submit([
      event('send 850', '1', { id: 'east', buyer: 'EAST' }),
      event('send 850', '1', { id: 'west', buyer: 'WEST' }),
      event('receive 855', '1'),
      event('receive 855', '1', { buyer: 'WEST' }),
    ]);
    expect(unclear).toMatchObject({ status: 'rejected', candidates: [east.cycle, west.cycle] });
    expect(clear).toMatchObject({ status: 'applied', cycle: west.cycle, state: 'CONFIRMED' });
  });

  test('stand for the whole order until a document gives the real figures', async () => {
    const { services, send, order: cycleOf } = await desk();
    await services.store.submit([event('create', 'PO'), event('receive 856', 'PO')]);
    await send(order('PO'));
    const whole = await cycleOf('PO');
    expect([whole.state, whole.buyer, ...column(whole, 'shipped')]).toEqual(['SHIPPED', 'SHOP', '10', '4']);
    await send(shipment('S', { PO: [[4, 'BOLT']] }));
    expect(await cycleOf('PO')).toMatchObject({ state: 'CONFIRMED', progress: '4 of 14 shipped' });
  });
});

describe("an order's timers", () => {
  test.each([
    [1, 7, 'no-855', 'edi.escalation.po.unconfirmed'],
    [2, 30, 'no-shipment', 'edi.escalation.po.unshipped'],
    [3, 30, 'no-invoice', 'edi.escalation.po.uninvoiced'],
    [4, 30, 'unpaid', 'edi.escalation.po.unpaid'],
  ])('after %i documents and %i days escalate %s once, on %s', async (count, days, reason, type) => {
    const { services, order: cycleOf, faults } = await desk();
    const { store } = services;
    const at = Date.now();
    await store.submit(FIVE.slice(0, count).map((name) => event(name, 'PO', { at })));
    const due = at + days * DAY;
    expect([await store.nextDue(), await store.fireDue(due - 1)]).toEqual([due, 0]);
    expect((await Promise.all([store.fireDue(due), store.fireDue(due)])).sort()).toEqual([0, 1]);

    const late = await cycleOf('PO');
    expect([...openReasons(late), late.next.deadline, await store.nextDue()]).toEqual([
      reason,
      new Date(due).toISOString(),
      due + 7 * DAY,
    ]);
    expect((await readFeed(services, { type })).items).toMatchObject([{ subject: late.id }]);
    await store.submit([event(FIVE[count], 'PO')]);
    expect(openReasons(await cycleOf('PO'))).toEqual([]);
    expect(await faults()).toEqual([]);
  });
});

test('a cycle stays on the version of the definition that it started on', async () => {
  const { services } = await desk({ processes: { ticket: ticketProcess('1h') } });
  const ticket = (name, key) => event(name, key, { process: 'ticket' });
  await services.store.submit([ticket('open', 'OLD')]);
  const changed = await desk({
    databaseUrl: services.databaseUrl,
    processes: { ticket: ticketProcess('1h').replaceAll('DONE', 'FINISHED') },
  });
  await changed.services.store.submit([ticket('open', 'NEW'), ticket('finish', 'NEW'), ticket('finish', 'OLD')]);
  const ends = await Promise.all(
    ['OLD', 'NEW'].map(async (key) => statesOf((await changed.cycles(key, 'ticket'))[0]).at(-1)),
  );
  expect(ends).toEqual(['DONE', 'FINISHED']);
});

test.each([
  ['an altered payload', `update history set payload = '{}' where seq = 2`, 2, 'altered'],
  ['an altered time', `update history set at = at - interval '1 day' where seq = 3`, 3, 'altered'],
  ['a missing row', 'delete from history where seq = 2', 2, 'missing'],
  ['a missing last row', 'delete from history where seq = 5', 5, 'missing'],
  ['an altered state', `update cycle set state = 'SENT'`, 5, 'Replaying'],
  ['a missing cycle', 'delete from cycle', 1, 'gone'],
])('checking the histories names %s', async (_, tampering, seq, words) => {
  const { services, faults } = await desk();
  const [{ cycle }] = await services.store.submit(FIVE.map((name) => event(name, 'PO')));
  await services.db.query(tampering);
  expect(await faults()).toMatchObject([{ cycle, seq, message: expect.stringContaining(words) }]);
});
