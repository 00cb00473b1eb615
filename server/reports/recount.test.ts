import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as x12 from '../intake/testing/x12';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { DAY } from '../time';
import { project } from './projector';
import { dayOf, daysAgo, figuresIn, office } from './testing/office';

const ORDER = ['receive 855', 'receive 856', 'receive 810', 'send 820', 'cancel command'];
const TICKET = ['finish', 'reopen', 'finish', 'lose'];

/** Events that are dated at random, so that many are late, early or before those that came first. */
const stories = (opening, events) =>
  fc.sample(
    fc
      .tuple(
        fc.integer({ min: 0, max: 700 }),
        fc.array(fc.tuple(fc.constantFrom(...events), fc.integer({ min: -30, max: 200 })), {
          maxLength: 5,
          size: 'max',
        }),
      )
      .map(([age, steps]) => [
        [opening, age / 10],
        ...steps.map(([event, later], index) => [event, Math.max(age - later * (index + 1), 0) / 10]),
      ]),
    { seed: 14, numRuns: 20, unbiased: true },
  );

async function trade({ services, story, get }) {
  const dated = (days) => ({ date: dayOf(daysAgo(days)).replaceAll('-', '') });
  const backfill = (bytes) => services.intake.receive({ bytes, actorId: COMMAND_LINE_ACTOR, backfill: true });
  await backfill(x12.order('OLD-1', dated(50)));
  await backfill(x12.shipment('S-1', { 'OLD-1': x12.LINES }, dated(40)));
  await backfill(x12.invoice('I-1', 'OLD-1', 50000, { ...dated(35), header: ['CUR*BY*USD'] }));
  await get('/reports/ageing');
  // A raised quantity reopens the shipment, and a credit note changes what the order has been worth all along.
  await backfill(x12.change('OLD-1', { ...dated(20), body: ['POC*1*QI*15*5*EA*20.00**BP*BOLT'] }));
  await backfill(
    x12.invoice('C-1', 'OLD-1', 2550, {
      ...dated(18),
      type: 'CR',
      header: ['CUR*BY*USD'],
      lines: [[1, 'BOLT', 'EA', '25.50']],
    }),
  );
  await backfill(x12.x12(850, [`BEG*00*SA*OLD-2**${dated(9).date}`, 'CUR*BY*EUR', 'PO1*1*3*EA*0.10**BP*PIN']));
  await story(
    'BAD',
    [
      ['receive', 3],
      ['syntactic failed', 3],
    ],
    { process: 'inbound-invoice' },
  );
  await story('TEST', [['send 850', 5]], { test: true });

  const all = [
    ...stories('send 850', ORDER).map((steps) => ({ steps, process: 'purchase-order' })),
    ...stories('send', TICKET).map((steps) => ({ steps, process: 'ticket' })),
  ];
  // Some rounds are projected by several readers at once, and others are left to pile up.
  for (let round = 0; round < 6; round++) {
    await Promise.all([
      ...all.map(({ steps, process }, index) =>
        story(`K-${index}`, steps.slice(round, round + 1), { process, supplier: `S${index % 2}` }),
      ),
      ...(round % 2 ? [project(services), project(services), get('/reports/ageing')] : []),
    ]);
  }
  await services.store.fireDue(Date.now());
}

async function historiesOf({ db }) {
  const { rows } = await db.query(`
    SELECT process, key, amount, currency, json_agg(json_build_object('at', at, 'effect', effect::json) ORDER BY history.seq) AS events
    FROM cycle JOIN history ON cycle_id = id WHERE NOT test GROUP BY id`);
  return rows.map(({ events, ...cycle }) => ({
    ...cycle,
    entered: events.flatMap(({ at, effect }) =>
      effect.entered.map((each) => ({ state: each.state, at: each.at ?? Date.parse(at) })),
    ),
  }));
}

const stateAt = ({ entered }, instant) => entered.findLast(({ at }) => at < instant)?.state;

/** Walks the time between each two instants that the history names, and sees which state held it. */
function timeIn(cycle, state) {
  if (!cycle.entered.slice(0, -1).some((each) => each.state === state)) return [];
  const instants = [...new Set(cycle.entered.map(({ at }) => at))]
    .filter((at) => at <= cycle.entered.at(-1).at)
    .sort((a, b) => a - b);
  return (
    instants
      .slice(1)
      .reduce((sum, end, index) => sum + (stateAt(cycle, end) === state ? end - instants[index] : 0), 0) / 1000
  );
}

const REPORTS = [
  'states',
  `states?day=${dayOf(daysAgo(17))}`,
  'timeline?process=ticket&every=7',
  'timeline?process=inbound-invoice&every=14&currency=USD',
  'ageing',
  'deadlines?zone=Asia/Kathmandu',
  'durations',
  'scorecards',
  'scorecards?months=0&partner=S1',
  'at-risk',
];

test('the roll-ups agree with a recount of the history, every figure with its list, and a rebuild with both', {
  timeout: 90_000,
}, async () => {
  const desk = await office();
  const { services, get, post, listed, exported } = desk;
  await trade(desk);
  const cycles = await historiesOf(services);
  const ofKey = (key) => cycles.find((cycle) => cycle.key === key);
  expect(
    ofKey('OLD-1')
      .entered.map(({ state }) => state)
      .slice(-2),
  ).toEqual(['INVOICED', 'CONFIRMED']);
  expect(stateAt(ofKey('OLD-1'), daysAgo(30))).toBe('INVOICED');
  expect(ofKey('C-1').amount).toBe('-25.50');
  expect(
    cycles.filter(({ entered }) => entered.some(({ at }, index) => at < entered[index - 1]?.at)).length,
  ).toBeGreaterThan(3);

  const inState = (process, state, day) =>
    cycles.filter((cycle) => cycle.process === process && stateAt(cycle, Date.parse(day) + DAY) === state);
  async function recount() {
    for (const day of [0, 1, 8, 19, 33, 48, 71].map((days) => dayOf(daysAgo(days)))) {
      for (const { process, state, count, money } of (await get(`/reports/states?day=${day}`)).items) {
        const expected = inState(process, state, day);
        const sums = {};
        for (const { currency, amount } of expected)
          if (currency) sums[currency] = new Big(sums[currency] ?? 0).plus(amount ?? 0).toFixed(2);
        expect([day, state, count]).toEqual([day, state, expected.length]);
        expect(Object.fromEntries(money.map(({ currency, amount }) => [currency, amount]))).toEqual(sums);
      }
    }
    const { days, items } = await get('/reports/timeline?process=ticket&every=3');
    for (const day of days) {
      for (const state of ['SENT', 'DONE', 'LOST']) {
        const point = items.find((item) => item.day === day && item.state === state);
        expect([day, state, point?.count ?? 0]).toEqual([day, state, inState('ticket', state, day).length]);
      }
    }
    const durations = (await get('/reports/durations?months=24')).items;
    expect(durations.length).toBeGreaterThan(8);
    for (const { process, state, count, median, p90 } of durations) {
      const times = cycles
        .flatMap((cycle) => (cycle.process === process ? timeIn(cycle, state) : []))
        .sort((a, b) => a - b);
      expect([state, count]).toEqual([state, times.length]);
      for (const [{ seconds }, percent] of [
        [median, 50],
        [p90, 90],
      ]) {
        const exact = times[Math.ceil((times.length * percent) / 100) - 1];
        expect(seconds).toBeLessThanOrEqual(exact);
        expect(exact - seconds).toBeLessThan(
          exact < 120 ? 1 : exact < 172_800 ? 3600 : exact < 864_000 ? 8640 : 86_400,
        );
      }
    }
  }
  await recount();

  for (const report of REPORTS) {
    const figures = figuresIn(await get(`/reports/${report}`));
    expect([report, figures.some(({ count }) => count > 0)]).toEqual([report, true]);
    const [largest] = figures.toSorted((a, b) => b.count - a.count);
    expect(await exported(largest.list)).toHaveLength(largest.count);
    for (const { count, list, amount } of figures) {
      const items = await listed(list, 7);
      expect([list, new Set(items.map(({ id }) => id)).size, items.length]).toEqual([list, count, count]);
      if (list.startsWith('/reports/')) expect((await get(list)).count).toBe(count);
      if (amount) expect(items.reduce((sum, item) => sum.plus(item.amount ?? 0), new Big(0)).toFixed(2)).toBe(amount);
    }
  }

  const scores = (await get('/reports/scorecards')).items;
  expect((await post('/reports/rebuild', { reason: 'A test' })).status).toBe(200);
  expect(await services.prisma.reportTrail.count()).toBe(0);
  await project(services);
  await recount();
  expect((await get('/reports/scorecards')).items).toEqual(scores);
});
