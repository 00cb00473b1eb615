import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testApi } from '../../api/testing/client';
import { readDocuments } from '../../documents/read';
import { desk, OPERATOR, openReasons, statesOf } from '../../intake/testing/desk';
import { receipt, response, shipment, x12 } from '../../intake/testing/x12';
import { cancelCycle, postponeDeadline, resolveEscalation } from '../../operations';
import { deleteThresholds, importThresholds, resumePosition } from '../../operations/stock';
import { router } from '../../outbox/routes';
import { DEFAULT_PROFILE } from '../../processes/profile';
import { activity, at, digits } from '../../processes/vmi/testing/papers';
import { search } from '../../queries/search';
import { getStockPast, listStock } from '../../queries/stock';
import { DAY } from '../../time';

async function warehouse(us = 'SHOP') {
  const installation = await desk();
  const { services, cycles, feed } = installation;
  await services.settings.addOwnIdentifiers([us]);
  return {
    ...installation,
    position: async (item, location = 'DC1') => (await cycles(`${location}/${item}`, 'vmi'))[0],
    orders: async () =>
      (await feed({ type: 'edi.outgoing.order' })).map((event) => {
        const [model] = readDocuments(Buffer.from(event.data.content, 'latin1')).documents;
        expect(model.problems).toEqual([]);
        return { ...model, event, quantities: model.lines.map(({ items, quantity }) => `${quantity} ${items[0]}`) };
      }),
    thresholds: (csv) => importThresholds(services, OPERATOR, { bytes: Buffer.from(csv) }),
    after: (days) => services.store.fireDue(Date.now() + days * DAY),
  };
}

test('a low report orders once, and the despatch advice and the next count close the loop', async () => {
  const { services, send, position, orders, order, thresholds, faults } = await warehouse();
  await thresholds('item,pack,price,currency\nBOLT,12,2.50,USD');
  await send(activity(-4, { BOLT: at(40, { QP: 14 }), NUT: at(60), NAIL: at(61) }));

  const [written] = await orders();
  expect(written).toMatchObject({ type: '850', shipTo: 'DC1', currency: 'USD', quantities: ['144 BOLT', '140 NUT'] });
  const bolt = await position('BOLT');
  expect(bolt).toMatchObject({
    state: 'ORDERED',
    details: { maximum: { source: 'report' }, pack: { source: 'file' } },
  });
  const placed = await order(written.number);
  expect(placed).toMatchObject({ state: 'SENT', buyer: 'SHOP', supplier: 'ACME' });
  expect(bolt.links).toMatchObject([{ cycle: placed.id }]);
  expect(placed.links.map(({ key }) => key)).toEqual(['DC1/BOLT', 'DC1/NUT']);
  const profiles = new Map([['ACME', { ...DEFAULT_PROFILE, destinations: [{ webhook: 'unused', secret: 's' }] }]]);
  expect(router(services.settings.current(), profiles)(written.event)).toMatchObject([{ kind: 'webhook' }]);
  expect(await send(receipt('PO', written.group.control, 'A'))).toMatchObject({ cycles: [placed.id] });

  // NUT is missing from it, and the one after is older.
  await send(activity(-3, { BOLT: at(30) }), activity(-5, { BOLT: at(500), NAIL: at(0) }));
  expect((await position('NUT')).details.stock).toBe('60');
  expect((await position('BOLT')).details.stock).toBe('30');
  await send(
    shipment('S1', { [written.number]: [[144, 'BOLT']] }, { date: digits(-2) }),
    activity(-1, { BOLT: at(20) }),
  );
  expect(await position('BOLT')).toMatchObject({ state: 'SHIPPED', details: { underWay: '144' } });
  await send(activity(0, { BOLT: at(150) }));
  const stocked = await position('BOLT');
  expect(statesOf(stocked)).toEqual(['WATCHED', 'LOW', 'ORDERED', 'SHIPPED', 'STOCKED']);
  expect(await orders()).toHaveLength(1);

  const past = await getStockPast(services, stocked.id);
  expect(past.levels.map(({ stock }) => stock)).toEqual(['40', '30', '20', '150']);
  expect(past.orders).toMatchObject([{ number: written.number, cycle: placed.id, status: 'arrived' }]);
  expect((await search(services, { q: 'DC1 BOLT' })).items[0].answer).toContain('150 in stock');
  expect(await faults()).toEqual([]);
});

test('what is refused, cancelled or shipped short is ordered again at the next count, and not before', async () => {
  const { services, send, position, orders, order, faults } = await warehouse();
  const last = async () => (await orders()).at(-1);
  await send(activity(-3, { BOLT: at(10) }));
  await send(response((await last()).number, { answer: 'RJ' }));
  expect(await position('BOLT')).toMatchObject({ state: 'LOW', details: { underWay: '0' } });
  expect(await orders()).toHaveLength(1);

  await send(activity(-2, { BOLT: at(10) }));
  await cancelCycle(services, OPERATOR, { cycle: (await order((await last()).number)).id, reason: 'Wrong week' });
  expect((await position('BOLT')).state).toBe('LOW');

  await send(activity(-1, { BOLT: at(10) }));
  await send(
    shipment('S1', { [(await last()).number]: [[30, 'BOLT']] }, { date: digits(0) }),
    activity(0, { BOLT: at(10) }),
  );
  expect((await orders()).map(({ quantities }) => quantities[0])).toEqual([
    '190 BOLT',
    '190 BOLT',
    '190 BOLT',
    '160 BOLT',
  ]);
  expect(await faults()).toEqual([]);
});

test('as the supplier we send the order to the customer, in its own standard, and can cancel it', async () => {
  const { services, send, position, orders, order, feed } = await warehouse('2002000000019');
  await send(readFileSync('examples/vmi/1-report-invrpt.edi'));
  const [written] = await orders();
  expect(written).toMatchObject({
    type: 'ORDERS',
    interchange: { sender: { id: '2002000000019' }, receiver: { id: '2001000000012' } },
    event: { data: { partner: '2001000000012' } },
    quantities: ['144 2002000011015', '96 2002000011022'],
  });
  const placed = await order('VMI000001');
  expect(placed).toMatchObject({ buyer: '2001000000012', supplier: '2002000000019', side: 'supplier' });
  await send(readFileSync('examples/vmi/2-shipment-desadv.edi'));
  expect((await position('2002000011015', '2001000000104')).state).toBe('SHIPPED');

  await send(activity(0, { BOLT: at(1) }, { to: '2002000000019' }));
  await cancelCycle(services, OPERATOR, { cycle: (await order('VMI000002')).id, reason: 'Out of bolts' });
  const [cancellation] = await feed({ type: 'edi.outgoing.compensation' });
  expect(cancellation.data.content).toContain('GS*CA*2002000000019*SHOP*');
});

test('past files, tests and a supplier’s own stock send nothing, and another’s order counts as under way', async () => {
  const { services, send, receive, position, orders, cycles } = await warehouse();
  await receive(activity(-9, { BOLT: at(1) }), { backfill: true });
  expect(await position('BOLT')).toMatchObject({ state: 'LOW' });
  expect(await orders()).toEqual([]);

  await send(x12(850, [`BEG*00*SA*MANUAL**${digits(-1)}`, 'N1*ST**92*DC1', 'PO1*1*10*CA***VP*BOLT', 'PO4*12']));
  await send(activity(0, { BOLT: at(1) }));
  expect(await position('BOLT')).toMatchObject({ state: 'ORDERED', details: { underWay: '120' } });

  const advice = [`BIA*00*MB*B1*${digits(0)}`, 'N1*WH**92*W9', 'LIN**VP*BOLT', 'QTY*33*0*EA'];
  expect(await send(x12(846, advice))).toMatchObject({
    status: 'ignored',
    reason: expect.stringContaining('has for sale'),
  });
  expect(await cycles('W9/BOLT', 'vmi')).toEqual([]);

  await send(activity(0, { NUT: at(1) }, { test: true }));
  const [trial, ...others] = await orders();
  const profiles = new Map([['ACME', { ...DEFAULT_PROFILE, destinations: [{ webhook: 'unused', secret: 's' }] }]]);
  expect([trial.test, others, router(services.settings.current(), profiles)(trial.event)]).toEqual([true, [], []]);
  expect((await listStock(services, {})).items.map(({ item }) => item)).toEqual(['BOLT']);
});

test('an order far above the past ones waits for an operator, who may refuse or approve it', async () => {
  const { services, send, position, orders, thresholds, after, faults } = await warehouse();
  await send(activity(-3, { BOLT: at(50) }));
  await send(
    activity(-2, { BOLT: at(50, { QL: 600, QM: 2000 }) }),
    activity(-1, { BOLT: at(45, { QL: 600, QM: 2000 }) }),
  );
  const { id: cycle, state, escalations } = await position('BOLT');
  expect([state, escalations]).toMatchObject(['AWAITING_APPROVAL', [{ reason: 'large-order', subject: '1800' }]]);
  const decide = (decision, subject = '1800') =>
    resolveEscalation(services, OPERATOR, { cycle, reason: 'large-order', subject, note: 'Checked', decision });
  await expect(decide(undefined)).rejects.toThrow('approve or refuse');
  await expect(decide('approve', '18')).rejects.toThrow('not open');
  await after(2.5);
  expect(openReasons(await position('BOLT'))).toEqual(['large-order', 'unapproved']);

  await decide('refuse');
  await send(activity(0, { BOLT: at(40, { QL: 600, QM: 2000 }) }));
  expect(await position('BOLT')).toMatchObject({ state: 'LOW', escalated: false });
  expect(await orders()).toHaveLength(1);

  expect(await thresholds('SKU;Site;Max\nBOLT;DC1;1 000')).toMatchObject({ positions: 1 });
  await decide('approve', '810');
  expect((await orders()).at(-1).quantities).toEqual(['810 BOLT']);
  expect(await position('BOLT')).toMatchObject({ state: 'ORDERED', escalated: false });
  await deleteThresholds(services, OPERATOR, { item: 'BOLT', location: 'DC1' });
  expect((await position('BOLT')).details.maximum).toEqual({ value: '2000', source: 'report' });
  expect(await faults()).toEqual([]);
});

test('one late file escalates once, however many positions it has, and a retired one rests', async () => {
  const { services, send, position, orders, feed, after } = await warehouse();
  const items = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`I${index}`, at(100)]));
  await send(activity(-7, items));
  const [retired, postponed] = [(await position('I1')).id, (await position('I2')).id];
  await cancelCycle(services, OPERATOR, { cycle: retired, reason: 'Delisted' });
  await postponeDeadline(services, OPERATOR, {
    cycle: postponed,
    until: new Date(Date.now() + DAY),
    reason: 'Stocktake',
  });
  await send(activity(0, { I1: at(0), I2: at(90) }));
  expect([await after(7), await orders()]).toEqual([0, []]);

  await after(8.5);
  const alarms = () => feed({ type: 'edi.escalation.vmi.no-report' });
  expect(await alarms()).toHaveLength(2);
  const late = await listStock(services, { state: 'UNREPORTED', limit: 500 });
  expect((await listStock(services, { state: 'UNREPORTED', after: late.next })).items).toHaveLength(99);

  // The one that bore the escalation is reported again, and the others are not.
  await send(activity(0, { I0: at(100) }));
  expect(await position('I0')).toMatchObject({ state: 'STOCKED', escalated: false });
  await after(15);
  expect(await alarms()).toHaveLength(3);

  await resumePosition(services, OPERATOR, { cycle: retired, reason: 'Listed again' });
  await send(activity(0, { I1: at(1) }));
  expect((await listStock(services, { q: 'I1' })).items).toMatchObject([{ state: 'ORDERED' }]);
});

test('events alone keep a position and order for it, and a late shipment escalates', async () => {
  const { services, call } = await testApi();
  let serial = 0;
  const post = async (event, process, key, data, parties = { buyer: 'SHOP', supplier: 'ACME' }) =>
    (await call('POST', '/events', { id: ++serial, event, process, key, data, ...parties })).body;
  const low = { onHand: 40, onOrder: 24, committed: 10, minimum: 60, maximum: 200, pack: 12, leadDays: 2 };

  expect(await post('report', 'vmi', 'DC1/BOLT', { onHand: 'lots' })).toMatchObject({
    reason: expect.stringContaining('data.onHand'),
  });
  const { cycle } = await post('receive INVRPT', 'vmi', 'DC1/BOLT', { ...low, standard: 'edifact' });
  const [{ data }] = (await call('GET', '/feed?type=edi.outgoing.order')).body.items;
  expect(data.content).toContain("NAD+DP+DC1::92'LIN+1++BOLT:ZZZ'QTY+21:144'");
  await services.store.fireDue(Date.now() + 3.5 * DAY);
  expect(openReasons((await call('GET', `/cycles/${cycle}`)).body)).toEqual(['no-shipment']);
  await post('receive DESADV', 'purchase-order', data.number);
  expect((await call('GET', `/cycles/${cycle}`)).body).toMatchObject({ state: 'SHIPPED', escalated: false });

  const nameless = await post('report', 'vmi', 'DC1/NUT', low, {});
  await services.store.fireDue(Date.now() + 3.5 * DAY);
  expect(openReasons((await call('GET', `/cycles/${nameless.cycle}`)).body)).toEqual(['not-ordered']);
  expect((await call('GET', '/stock')).body.items.map(({ risk }) => risk)).toEqual(['low', 'replenishing']);
});

test('the examples give the same when they come together', async () => {
  const { receive, position, document } = await warehouse('2001000000012');
  const files = readdirSync('examples/vmi').map((name) => readFileSync(`examples/vmi/${name}`));
  const [report] = await Promise.all(files.map((bytes) => receive(bytes)));
  const honey = await position('2002000011015', '2001000000104');
  expect(honey).toMatchObject({ state: 'SHIPPED', documents: [{ type: 'INVRPT', date: '2026-12-07' }] });
  expect((await position('AW-2210', 'DC04')).state).toBe('WATCHED');
  expect((await document(report.documents[0])).model.stock).toHaveLength(3);
});
