import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { play } from '../queries/testing/traffic';
import { mergeParties } from '../store/merge';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { DAY } from '../time';
import { followMerges, project } from './projector';
import { dayOf, daysAgo, office } from './testing/office';

const keysOf = (cycles) => cycles.map(({ key }) => key).sort();

test('of 5 rejected invoices one is resolved: chart, list and export all say 4', async () => {
  const { services, get, post, listed, exported } = await office();
  const results = [];
  for (const key of ['I-1', 'I-2', 'I-3', 'I-4', 'I-5']) {
    results.push(
      await play(services, key, ['receive', 'syntactic ok', 'semantic ok', 'business failed'], {
        process: 'inbound-invoice',
      }),
    );
  }
  async function counts() {
    const found = [];
    for (const day of ['', dayOf(Date.now())]) {
      const { count, list } = (await get(`/reports/states?day=${day}`)).items.find(
        ({ state }) => state === 'BusinessRejected',
      );
      found.push(count, (await listed(list)).length, (await exported(list)).length);
    }
    return found;
  }
  expect(await counts()).toEqual([5, 5, 5, 5, 5, 5]);
  expect((await post(`/cycles/${results[0].cycle}/resolve`, { way: 'accept', reason: 'Agreed' })).status).toBe(200);
  expect(await counts()).toEqual([4, 4, 4, 4, 4, 4]);
  // It was rejected all the same.
  const [{ scores }] = (await get('/reports/scorecards?partner=ACME')).items;
  expect(scores).toMatchObject([{ process: 'inbound-invoice', state: null, count: 5, bad: { count: 5 } }]);

  const rejected = (await exported('/reports/states')).filter(({ state }) => state === 'BusinessRejected');
  expect(rejected).toMatchObject([{ count: '4' }]);
  expect(await exported('/reports/scorecards?partner=ACME')).toMatchObject([{ measure: 'not rejected', bad: '5' }]);
  for (const report of ['states', 'timeline?process=inbound-invoice', 'ageing', 'deadlines', 'durations']) {
    const cells = (await exported(`/reports/${report}`)).flatMap(Object.values);
    expect(cells.length).toBeGreaterThan(0);
    expect(cells.filter((cell) => /^[[{]/.test(cell))).toEqual([]);
  }
});

test('a scorecard judges each step by its own deadline, sees what is coming, and follows a merge', async () => {
  const { services, get, story, listed, exported } = await office();
  // A confirmation is due after seven days.
  await story('PROMPT', [
    ['send 850', 20],
    ['receive 855', 19],
  ]);
  await story('LAST-MINUTE', [
    ['send 850', 20],
    ['receive 855', 13.2],
  ]);
  await story('LATE', [
    ['send 850', 20],
    ['receive 855', 12],
  ]);
  await story('MISSING', [['send 850', 8]]);
  await story('CANCELLED-LATE', [
    ['send 850', 20],
    ['cancel command', 2],
  ]);
  await story('CANCELLED-IN-TIME', [
    ['send 850', 20],
    ['cancel command', 19],
  ]);
  await story('IMPLIED', [
    ['send 850', 20],
    ['receive 856', 18],
  ]);
  await story('WAITING', [['send 850', 5]]);
  await story('NEW', [['send 850', 0.1]], { supplier: 'OTHER' });
  await story('WAITING-ELSEWHERE', [['send 850', 5]], { supplier: 'OTHER' });
  await story('TEST', [['send 850', 30]], { test: true });

  const confirmations = async (partner) =>
    (await get(`/reports/scorecards?partner=${partner}`)).items[0]?.scores.find(({ step }) => step === 'receive 855');
  const { good, bad } = await confirmations('ACME');
  expect(keysOf(await listed(good.list))).toEqual(['LAST-MINUTE', 'PROMPT']);
  expect(keysOf(await listed(bad.list))).toEqual(['CANCELLED-LATE', 'LATE', 'MISSING']);

  const { items, count, list } = await get('/reports/at-risk');
  const reason =
    '70% of the time allowed has gone. When the confirmation was still missing at that point, ACME was late 3 times out of 4.';
  expect([count, items]).toMatchObject([1, [{ key: 'WAITING', risk: { reason: { en: reason } } }]]);
  expect(await exported(list)).toMatchObject([{ key: 'WAITING', reason }]);

  const idOf = async (identifier) => (await services.prisma.party.findUnique({ where: { identifier } })).id;
  const [kept, gone] = [await idOf('OTHER'), await idOf('ACME')];
  expect(await services.store.transaction((transaction) => mergeParties(transaction, kept, gone))).toBeUndefined();
  await followMerges(services);
  expect(await confirmations('OTHER')).toMatchObject({ good: { count: 2 }, bad: { count: 3 } });
});

test('today ends at the reader’s midnight, and a step turns late when its deadline passes', async () => {
  const { services, get, story, listed } = await office();
  const zone = 'Pacific/Chatham';
  const midnight = DateTime.now().setZone(zone).plus({ days: 1 }).startOf('day').toMillis();
  const dueAt = (key, deadline) => play(services, key, ['send'], { process: 'ticket', at: deadline - DAY });
  await dueAt('TONIGHT', midnight - 1);
  await dueAt('TOMORROW', midnight);
  await story('PAST', [['send', 3]], { process: 'ticket' });
  const { total, processes } = await get(`/reports/deadlines?zone=${zone}`);
  expect(processes).toMatchObject([{ process: 'ticket', overdue: { count: 1 }, today: { count: 1 } }]);
  expect(keysOf(await listed(processes[0].overdue.list))).toEqual(['PAST']);
  expect([total.today.count, keysOf(await listed(total.today.list))]).toEqual([1, ['TONIGHT']]);
  expect([total.overdue.count, total.week.count + total.nextWeek.count]).toEqual([1, 2]);

  await dueAt('IN-A-MOMENT', Date.now() + 300);
  await project(services);
  await expect
    .poll(
      async () => {
        await services.store.fireDue(Date.now());
        const [{ scores }] = (await get('/reports/scorecards?partner=ACME')).items;
        return [scores[0].bad.count, (await get('/reports/deadlines')).total.overdue.count];
      },
      { timeout: 10_000 },
    )
    .toEqual([2, 2]);

  for (const days of [40, 38, 37, 35, 33, 32, 30])
    await story(
      `Q-${days}`,
      [
        ['send 850', days],
        ['receive 855', days],
      ],
      { supplier: 'QUIET' },
    );
  // Our own orders are no sign of life from the supplier.
  await story('UNANSWERED', [['send 850', 1]], { supplier: 'QUIET' });
  expect((await get('/reports/silent')).items).toMatchObject([
    { partner: 'QUIET', days: 30, usualGap: 2, lastHeard: dayOf(daysAgo(30)) },
  ]);
});

test('the reports give way to a bulk load, say so, and catch up; a long list pages across shelves', async () => {
  const { services, get, listed } = await office();
  // Numbers the trails across the end of a shelf.
  await services.db.query('UPDATE report_cursor SET trails = 3000');
  const now = Date.now();
  await services.store.submit(
    Array.from({ length: 2100 }, (_, index) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: now,
      target: { process: 'ticket', key: `T-${index}`, test: false },
      event: { name: 'send', at: now },
    })),
  );
  // The load lasts for as long as this test needs.
  await services.db.query("UPDATE outbox SET recorded_at = now() + interval '1 hour'");
  await project(services, { givingWay: true });
  const today = `/reports/states?process=ticket&day=${dayOf(now)}`;
  const sent = ({ items }) => items.find(({ state }) => state === 'SENT');
  const behind = await get(today);
  expect([behind.behind, sent(behind).count, sent(await get('/reports/states?process=ticket')).count]).toEqual([
    true,
    0,
    2100,
  ]);

  await services.db.query("UPDATE outbox SET recorded_at = now() - interval '1 minute'");
  await project(services, { givingWay: true });
  const after = await get(today);
  expect([after.behind, sent(after).count]).toEqual([false, 2100]);
  expect(new Set(keysOf(await listed(sent(after).list, 900))).size).toBe(2100);
});

test('the reports give way to a large file, though it makes few events', async () => {
  const { services } = await office();
  const { db } = services;
  const now = Date.now();
  await services.intake.receive({ bytes: Buffer.from('Not a document'), actorId: COMMAND_LINE_ACTOR });
  await services.store.submit(
    Array.from({ length: 200 }, (_, index) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: now,
      target: { process: 'ticket', key: `T-${index}`, test: false },
      event: { name: 'send', at: now },
    })),
  );
  await db.query("UPDATE outbox SET recorded_at = now() + interval '1 hour'");
  const countedWith = async (documents) => {
    await db.query('UPDATE interchange SET document_count = $1', [documents]);
    await project(services, { givingWay: true });
    return (await db.query('SELECT FROM report_trail')).rowCount;
  };
  expect([await countedWith(null), await countedWith(0)]).toEqual([0, 200]);
});

test('a back-filled invoice is filed away at its own dates, and a live one when it happens', async () => {
  const { services, get } = await office();
  const steps = ['receive', 'syntactic ok', 'semantic ok', 'business ok', 'enriched', 'routed', 'erp ack', 'processed'];
  const process = 'inbound-invoice';
  const at = daysAgo(30);
  await services.store.submit(
    steps.map((name) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: Date.now(),
      target: { process, key: 'PAST', test: false },
      event: { name, at, backfill: true },
    })),
  );
  await play(services, 'LIVE', steps, { process, at });
  for (const key of ['PAST', 'LIVE']) await play(services, key, ['archived'], { process });
  const { items } = await get(`/reports/states?day=${dayOf(daysAgo(10))}`);
  expect(items.filter(({ count }) => count > 0)).toMatchObject([
    { state: 'Processed', count: 1 },
    { state: 'Archived', count: 1 },
  ]);
});

test('a wrong filter is refused by name', async () => {
  const { call } = await office();
  for (const [path, fault] of [
    ['states?day=2027-02-30', 'day: must be a day'],
    ['states?process=nothing', 'There is no process nothing.'],
    ['deadlines?zone=Mars', 'zone: must be a time zone'],
    ['cycles?of=day&process=ticket&state=SENT', 'day: must be a day'],
    ['cycles?process=ticket', 'of: must be day, stay, step or rejection'],
  ]) {
    expect((await call('GET', `/reports/${path}`)).body.detail).toContain(fault);
  }
});
