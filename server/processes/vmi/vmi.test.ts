import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../../engine/decide';
import { parseDefinition } from '../../engine/parse';
import { DAY } from '../../time';
import { vmi } from '.';
import { detailsOf } from './figures';
import { planOf } from './plan';
import { dayOf } from './position';

const { definition } = parseDefinition('vmi', readFileSync(vmi.file, 'utf8'), vmi.behaviour);
const START = Date.UTC(2026, 0, 1, 8);
const day = (offset) => dayOf(START + offset * DAY);

/** One position, with the installation's part played here: what it plans is ordered. */
function shelf(rule?) {
  const state = { snapshot: undefined, orders: [] };
  const play = (name, offset, data) => {
    const at = START + offset * DAY;
    const decision = decide(definition, state.snapshot, { name, at, data }, at);
    if (decision.changed) state.snapshot = JSON.parse(JSON.stringify(decision.snapshot));
    return decision;
  };
  return Object.assign(state, {
    play,
    details: () => detailsOf(state.snapshot.data),
    report(offset, data, receivedOn = offset) {
      expect(play('receive INVRPT', receivedOn, { date: day(offset), ...data }).effect.status).toBe('applied');
      if (rule) play('set thresholds', receivedOn, rule);
      const quantity = planOf(state.snapshot.data).order?.toFixed();
      if (!quantity) return undefined;
      const order = {
        number: `N${state.orders.length}`,
        day: day(receivedOn),
        ordered: quantity,
        open: quantity,
        shipped: '0',
      };
      state.orders.push(order);
      play('order written', receivedOn, order);
      return quantity;
    },
    ship: (offset, order = state.orders.at(-1)) =>
      play('order progress', offset, { ...order, open: '0', shipped: order.ordered, shippedOn: day(offset) }),
  });
}

const LEVELS = { minimum: 60, maximum: 200 };

test.each([
  ['the maximum is a ceiling', { onHand: 40, onOrder: 24, committed: 10, ...LEVELS, pack: 12 }, {}, '144'],
  [
    'available stock already lacks what is committed',
    { available: 61, onHand: 70, committed: 20, ...LEVELS },
    {},
    undefined,
  ],
  ['goods in transit are among those on order', { onHand: 10, onOrder: 30, inTransit: 30, ...LEVELS }, {}, '160'],
  ['backorders are owed', { onHand: 0, backordered: 15, ...LEVELS }, {}, '215'],
  ['a pack may pass the maximum', { onHand: 55, ...LEVELS, pack: 500 }, {}, '500'],
  ['the minimum order is met in packs', { onHand: 55, ...LEVELS }, { pack: '24', minimumOrder: '250' }, '264'],
  ['the file comes before the report', { onHand: 70, ...LEVELS }, { reorderPoint: '80', maximum: '100' }, '30'],
  ['a request overrides the planning', { onHand: 500, requested: 20, ...LEVELS, pack: 6 }, {}, '24'],
  ['cases are not ordered by the dozen', { onHand: 55, ...LEVELS, pack: 12, unit: 'CA' }, {}, '145'],
  ['a weight keeps its decimals', { onHand: '1.25', minimum: 2, maximum: 5, unit: 'KGM' }, { pack: '0.5' }, '3.5'],
  ['sales alone are no count of zero', { sold: 9, ...LEVELS }, {}, undefined],
  ['a maximum below the reorder point orders nothing', { onHand: 0, minimum: 60, maximum: 50 }, {}, undefined],
])('%s', (_, report, rule, expected) => {
  const position = shelf(rule);
  expect([position.report(0, report), position.report(1, report)]).toEqual([expected, undefined]);
});

test('demand and a lead time give the thresholds, and without a lead time nothing is ordered', () => {
  const [known, unknown] = [shelf({ leadDays: '4' }), shelf()];
  const reports = [300, 230, 160, 90].map((onHand, week) =>
    [known, unknown].map((each) => each.report(week * 7, { onHand })),
  );
  // 10 a day for 4 days of lead and 7 to the next report, and half the lead again; then two weeks more.
  expect(known.details()).toMatchObject({
    reorderPoint: { value: '130', source: 'observed' },
    maximum: { value: '270' },
  });
  expect(reports.flat().filter(Boolean)).toEqual(['180']);
  expect(unknown.snapshot.state).toBe('WATCHED');
});

test('the first order that rests on observation alone is put to an operator', () => {
  const position = shelf();
  const manual = { number: 'M', day: day(0), ordered: '200', open: '200', shipped: '0' };
  position.report(0, { onHand: 100 });
  position.play('order progress', 0, manual);
  position.ship(2, manual);
  for (const [week, onHand] of [230, 160].entries()) position.report(week * 7 + 7, { onHand });
  expect(position.details()).toMatchObject({
    leadDays: { value: '7', source: 'observed' },
    approval: { reason: 'first-order' },
  });
  expect(position.orders).toEqual([]);
});

test('an approval is good for one order, though the position is still low after it', () => {
  const position = shelf();
  position.report(0, { onHand: 50, ...LEVELS });
  position.report(1, { onHand: 50, minimum: 900, maximum: 2000 });
  position.report(2, { onHand: 50, minimum: 9000, maximum: 20_000 });
  position.play('resolve', 2, { reason: 'large-order', subject: '1800', decision: 'approve' });
  expect([3, 4].map((offset) => position.report(offset, { onHand: 50 }))).toEqual(['1800', undefined]);
  expect(position.details().approval).toMatchObject({ reason: 'large-order', quantity: '18000' });
});

test('our order adds to what was on order before it, until the report takes it in', () => {
  const position = shelf();
  const report = (offset, onOrder, onHand = 0) =>
    position.report(offset, { onHand, onOrder, minimum: 60, maximum: 100 });
  expect([report(0, 50), report(1, 50), report(2, 50)]).toEqual(['50', undefined, undefined]);
  report(3, 100);
  expect(position.details().underWay).toBe('100');
  expect([report(4, 50, 20), position.details().underWay]).toEqual([undefined, '50']);
});

test('a position that is often late keeps only its latest closed escalations', () => {
  const position = shelf();
  for (let offset = 0; offset < 200; offset++) {
    position.report(offset, { onHand: 100, ...LEVELS });
    position.play('overdue', offset, { reason: 'no-report', speaks: true });
  }
  const { escalations } = position.snapshot;
  expect(escalations.map(({ open }) => open)).toEqual([...Array(20).fill(false), true]);
  expect(escalations[0].at).toBe(START + 179 * DAY);
});

test('shipped goods count until a count shows them, or their lead time has passed', () => {
  const position = shelf({ leadDays: '3' });
  position.report(0, { onHand: 50, ...LEVELS });
  position.ship(1);
  expect([position.report(4, { onHand: 50 }), position.snapshot.state]).toEqual([undefined, 'SHIPPED']);
  expect(position.report(5, { onHand: 50 })).toBe('150');
  // These come before their despatch advice.
  position.report(6, { onHand: 190 });
  position.ship(7);
  expect([position.details().underWay, position.snapshot.state]).toEqual(['0', 'STOCKED']);
});

test('a date far in the future does not shut later reports out, and another unit is converted or refused', () => {
  const position = shelf();
  position.report(9000, { onHand: 100, unit: 'EA', ...LEVELS }, 0);
  expect(position.report(1, { onHand: 4, unit: 'CA', pack: 12 })).toBe('144');
  position.report(2, { onHand: 1, unit: 'KGM' });
  expect(position.details().stock).toBe('48');
});

test('reports give the same stock in any order of arrival', () => {
  const counts = fc.array(fc.nat(500), { minLength: 1, maxLength: 8 });
  const shuffled = counts.chain((all) => fc.shuffledSubarray([...all.entries()], { minLength: all.length }));
  fc.assert(
    fc.property(shuffled, (reports) => {
      const position = shelf();
      for (const [offset, onHand] of reports) position.report(offset, { onHand }, 10);
      expect(position.details().stock).toBe(String(new Map(reports).get(reports.length - 1)));
    }),
    { seed: 7 },
  );
});

test('over a year, orders are whole packs, never overfill the shelf, and leave the snapshot small', () => {
  const trade = fc.record({
    pack: fc.constantFrom(1, 6, 12),
    lead: fc.integer({ min: 1, max: 6 }),
    every: fc.integer({ min: 1, max: 7 }),
    sales: fc.array(fc.nat(20), { minLength: 30, maxLength: 30 }),
    reportsSales: fc.boolean(),
  });
  fc.assert(
    fc.property(trade, ({ pack, lead, every, sales, reportsSales }) => {
      const position = shelf({ leadDays: String(lead) });
      let [stock, sold, coming] = [200, 0, []];
      for (let today = 0; today < 365; today++) {
        for (const { quantity } of coming.filter(({ on }) => on === today)) stock += quantity;
        coming = coming.filter(({ on }) => on > today);
        const taken = Math.min(sales[today % 30], stock);
        [stock, sold] = [stock - taken, sold + taken];
        if (today % every !== 0) continue;
        const quantity = Number(
          position.report(today, { onHand: stock, sold: reportsSales ? sold : undefined, pack, ...LEVELS }) ?? 0,
        );
        sold = 0;
        if (quantity === 0) continue;
        position.ship(today);
        coming.push({ quantity, on: today + lead });
        expect(quantity % pack).toBe(0);
        expect(coming.reduce((total, each) => total + each.quantity, stock)).toBeLessThanOrEqual(200);
      }
      expect(position.orders.length > 0).toBe(sales.some(Boolean));
      expect(JSON.stringify(position.snapshot).length).toBeLessThan(2000);
    }),
    { seed: 11, numRuns: 12 },
  );
});
