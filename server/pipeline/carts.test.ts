import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as cxml from '../documents/cxml/testing/messages';
import { column, desk, OPERATOR, openReasons, permutations, statesOf } from '../intake/testing/desk';
import { attachDocument, cancelCycle } from '../operations';
import { packageRoot } from '../runtime/paths';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { DAY, HOUR } from '../time';

const { BUYER, SECRET, SUPPLIER } = cxml;
const CLEAN_UP = 'edi.command.clean-up-visit';
const basket = (key) => [
  ['PEN', 10, '2.50', key],
  ['INK', 4, '12.00', key],
];

async function shop() {
  const office = await desk();
  const visit = async (cookie) => {
    const found = await office.cycles(cookie, 'punchout');
    expect(found).toHaveLength(1);
    return found[0];
  };
  return {
    ...office,
    visit,
    after: (time) => office.services.store.fireDue(Date.now() + time),
    cleanUps: async ({ id }) => (await office.feed({ type: CLEAN_UP, subject: id })).map(({ data }) => data.detail),
  };
}
const relatedOf = (cycle) => cycle.related.map(({ key }) => key).sort();
const differencesOf = (visit) => visit.details.lines.map(({ item, differences }) => [item, ...differences].join(' '));

test('a visit is edited, gives two orders, and its order is confirmed, shipped and invoiced by payloadID', async () => {
  const { send, visit, order, invoice, feed, faults, services, cleanUps } = await shop();
  const edited = [['PEN', 12, '2.50', 'q1'], ...basket('q1').slice(1), ['PAD', 1, '3.00', 'q1']];
  await send(cxml.setup('V1'), cxml.response(), cxml.form('cXML-urlencoded', cxml.cart('V1', basket('q1')).toString()));
  await send(cxml.setup('V1', { operation: 'edit' }), cxml.response());
  await send(cxml.form('cxml-base64', cxml.cart('V1', edited).toString('base64')));
  expect(await visit('V1')).toMatchObject({
    state: 'CART_RETURNED',
    amount: '81.00',
    buyer: BUYER,
    supplier: SUPPLIER,
  });

  await send(cxml.order('PO-1', [edited[0], ['GLUE', 1, '1.00']], { id: 'o1@test' }));
  await send(cxml.order('PO-2', [['INK', 3, '11.00', 'q1']]));
  let found = await visit('V1');
  expect(statesOf(found)).toEqual(['REQUESTED', 'SHOPPING', 'CART_RETURNED', 'EDITING', 'CART_RETURNED', 'CONVERTED']);
  expect(differencesOf(found)).toEqual(['PEN', 'INK quantity price', 'PAD not-ordered', 'GLUE added']);
  expect([relatedOf(found), openReasons(found)]).toEqual([['PO-1', 'PO-2'], ['cart-mismatch']]);

  await send(cxml.order('PO-2', [edited[1]], { type: 'update', version: 2 }));
  found = await visit('V1');
  expect([differencesOf(found)[1], openReasons(found), await cleanUps(found)]).toEqual(['INK', [], []]);

  const billed = [edited[0], ['GLUE', 1, '1.00']];
  await send(cxml.confirmation('o1@test'), cxml.shipNotice('S1', { 'o1@test': [12, 1] }));
  await send(cxml.invoice('F1', 'o1@test', billed, { id: 'f1@test' }));
  const credit = { attributes: 'purpose="lineLevelCreditMemo"', header: '<DocumentReference payloadID="f1@test"/>' };
  await send(cxml.invoice('A1', 'o1@test', [['PEN', -2, '2.50']], credit));
  const placed = await order('PO-1');
  expect(placed).toMatchObject({ state: 'INVOICED', totals: { invoiced: '26.00', credited: '5.00' } });
  expect(relatedOf(placed)).toEqual(['A1', 'F1', 'V1']);
  expect(statesOf(await invoice('F1'))).toContain('Routed');

  expect((await feed()).filter(({ type }) => type.startsWith('edi.outgoing'))).toEqual([]);
  const tables = ['document', 'history', 'cycle', 'outbox', 'hold', 'interchange', 'reference'];
  for (const table of tables) {
    const { rows } = await services.db.query(`select string_agg(${table}::text, '') as text from ${table}`);
    expect(rows[0].text ?? '').not.toContain(SECRET);
  }
  expect(await faults()).toEqual([]);
});

test('any order of arrival ends alike', async () => {
  const { send, visit, order, invoice, feed, faults } = await shop();
  for (const [run, arrival] of permutations([0, 1, 2, 3])
    .filter((_, index) => index % 3 === 2)
    .entries()) {
    const [lines, id] = [basket(`q${run}`), `o${run}@test`];
    const steps = [
      [cxml.setup(`V${run}`), cxml.cart(`V${run}`, lines)],
      [cxml.order(`PO-${run}`, lines, { id })],
      [cxml.confirmation(id), cxml.shipNotice(`S${run}`, { [id]: [10, 4] })],
      // Some networks put the order's number in the place of its payloadID.
      [cxml.invoice(`F${run}`, run % 3 ? id : `PO-${run}`, lines)],
    ];
    await send(...arrival.flatMap((step) => (run % 2 ? steps[step].toReversed() : steps[step])));
    const [visited, placed] = [await visit(`V${run}`), await order(`PO-${run}`)];
    expect([visited.state, differencesOf(visited), relatedOf(visited)]).toEqual([
      'CONVERTED',
      ['PEN', 'INK'],
      [`PO-${run}`],
    ]);
    expect([placed.state, column(placed, 'shipped'), placed.totals.invoiced]).toEqual([
      'INVOICED',
      ['10', '4'],
      '73.00',
    ]);
    const [published] = await feed({ type: 'edi.invoices', subject: (await invoice(`F${run}`)).id });
    expect(published.data).toMatchObject({ matched: true, invoice: { orders: [{ number: `PO-${run}` }] } });
  }
  expect(await faults()).toEqual([]);
});

test('a visit that is left times out and is cleaned up, and a late cart or order is not lost', async () => {
  const { send, visit, after, cleanUps, cycles, faults } = await shop();
  await send(cxml.setup('LEFT'), cxml.response());
  await send(cxml.setup('DOWN'), cxml.response({ code: 401, text: 'Unauthorized' }));
  await send(cxml.setup('EMPTY'), cxml.response(), cxml.cart('EMPTY', []));
  await send(cxml.cart('KEPT', basket('k')), cxml.setup('KEPT', { operation: 'edit' }));
  expect((await visit('DOWN')).escalations).toMatchObject([
    { reason: 'setup-failed', detail: 'Status 401 Unauthorized', open: true },
  ]);
  expect(await cleanUps(await visit('EMPTY'))).toEqual(['The shopper came back with nothing']);

  await after(2 * HOUR - 60_000);
  expect((await visit('LEFT')).state).toBe('SHOPPING');
  await after(2 * HOUR + 60_000);
  const [left, kept] = [await visit('LEFT'), await visit('KEPT')];
  expect([left.state, left.phase, await cleanUps(left)]).toEqual(['ABANDONED', 'cancelled', ['No cart came back']]);
  expect([kept.state, kept.amount, (await cleanUps(kept)).length]).toEqual(['CART_RETURNED', '73.00', 1]);

  const time = '2026-04-01T09:00:00Z';
  await send(cxml.cart('LEFT', basket('l')), cxml.setup('DOWN', { time }), cxml.response({ time }));
  expect([(await visit('LEFT')).state, (await visit('DOWN')).state]).toEqual(['CART_RETURNED', 'SHOPPING']);
  await after(15 * DAY);
  expect(openReasons(await visit('LEFT'))).toEqual(['no-order']);
  await after(31 * DAY);
  expect(await cleanUps(await visit('LEFT'))).toEqual(['No cart came back', 'The cart was not ordered']);
  await send(cxml.order('PO-L', basket('l')));
  expect(statesOf(await visit('LEFT')).slice(-2)).toEqual(['EXPIRED', 'CONVERTED']);

  // The same cookie again is another visit.
  await send(cxml.setup('LEFT'));
  expect((await cycles('LEFT', 'punchout')).map(({ state }) => state).sort()).toEqual(['CONVERTED', 'REQUESTED']);
  expect(await faults()).toEqual([]);
});

test('a response finds its request by what the gateway says or by time, and waits where neither tells', async () => {
  const { send, receive, visit, order, services } = await shop();
  const time = cxml.nextTime();
  await send(cxml.setup('A', { time, id: 'a@test' }), cxml.setup('B', { time, test: true }), cxml.setup('C', { time }));
  const doubtful = await send(cxml.response({ time }));
  expect(doubtful).toMatchObject({ status: 'held', reason: expect.stringContaining('visit A or visit B or visit C') });
  await receive(cxml.response(), { inReplyTo: 'a@test' });
  await attachDocument(services, OPERATOR, {
    id: doubtful.id,
    cycle: (await visit('B')).id,
    reason: 'From the log',
  });
  await send(cxml.response({ time }));
  for (const cookie of 'ABC') expect((await visit(cookie)).state).toBe('SHOPPING');

  const later = cxml.nextTime();
  expect((await send(cxml.response({ time: later }))).status).toBe('held');
  await send(cxml.setup('D', { time: later }));
  expect((await visit('D')).state).toBe('SHOPPING');

  // A cart that copies the request's header, and does not say that it is a test.
  await send(cxml.cart('B', basket('b'), { from: BUYER, to: SUPPLIER }));
  expect(await visit('B')).toMatchObject({ state: 'CART_RETURNED', test: true, buyer: BUYER });

  const sent = cxml.nextTime();
  await send(
    cxml.order('PO-R', basket('r'), { time: sent }),
    cxml.response({ code: 406, text: 'Unknown part', time: sent }),
  );
  expect((await order('PO-R')).escalations).toMatchObject([
    { reason: 'document-rejected', detail: expect.stringContaining('406 Unknown part') },
  ]);
});

test('without keys an order takes the cart that fits it best, once, and never a later one or another buyer’s', async () => {
  const { send, visit, order } = await shop();
  const pens = (quantity) => [['PEN', quantity, '2.50']];
  await send(cxml.order('PO-0', pens(5)), cxml.cart('FIVE', pens(5)), cxml.cart('NINE', pens(9)));
  await send(cxml.cart('THEIRS', pens(5), { to: 'AN-OTHER' }));
  await send(cxml.order('PO-1', pens(5)), cxml.order('PO-2', pens(9)), cxml.order('PO-3', pens(9)));
  const origins = async (number) => relatedOf(await order(number));
  expect(await Promise.all(['PO-0', 'PO-1', 'PO-2', 'PO-3'].map(origins))).toEqual([[], ['FIVE'], ['NINE'], []]);
  expect((await visit('FIVE')).remarks[0]).toContain('linked by its items alone');

  await send(
    cxml.cart('X', basket('x')),
    cxml.cart('Y', basket('y')),
    cxml.order('PO-4', [...basket('x'), ...basket('y')]),
  );
  expect([await origins('PO-4'), differencesOf(await visit('X'))]).toEqual([
    ['X', 'Y'],
    ['PEN', 'INK'],
  ]);
});

test('a cXML partner is answered in cXML, or by a command, and never in X12', async () => {
  const { send, order, invoice, feed, services } = await shop();
  await send(cxml.order('PO-1', basket('a'), { id: 'o1@test' }), cxml.shipNotice('S1', { 'o1@test': [10, 4] }));
  await send(cxml.invoice('F1', 'o1@test', [['PEN', 10, '9.00']]));
  expect((await invoice('F1')).state).toBe('BusinessRejected');
  await send(cxml.invoice('F2', 'o1@test', basket('a'), { id: 'f2@test' }));
  await send(
    cxml.invoice('F2-X', 'o1@test', basket('a'), {
      attributes: 'operation="delete"',
      header: '<DocumentReference payloadID="f2@test"/>',
    }),
  );
  expect(await order('PO-1')).toMatchObject({ state: 'SHIPPED', totals: { invoiced: '0.00' } });

  await send(cxml.order('PO-2', basket('b')));
  await cancelCycle(services, OPERATOR, { cycle: (await order('PO-2')).id, reason: 'Not needed' });
  expect(openReasons(await order('PO-2'))).toEqual(['not-told']);
  await send(cxml.order('PO-2', basket('b'), { type: 'delete', version: 2 }));
  await send(cxml.order('PO-3', basket('c')), cxml.order('PO-3', basket('c'), { type: 'delete', version: 2 }));
  for (const each of [await order('PO-2'), await order('PO-3')])
    expect([each.state, openReasons(each)]).toEqual(['CANCELLED', []]);

  const told = (await feed()).filter(({ type }) => /^edi\.(outgoing|command)/.test(type));
  expect(told.map(({ type, data }) => data.documentType ?? type)).toEqual([
    'StatusUpdateRequest',
    'edi.command.cancel-order',
  ]);
});

test('a service can report a whole visit, whose order starts a purchase order', async () => {
  const { report, visit, order, send, services, faults } = await shop();
  const tell = (name, data?) => report('E1', name, data, 'punchout');
  const parties = { buyer: { identifiers: [BUYER] }, supplier: { identifiers: [SUPPLIER] } };
  const [at, target] = [Date.now(), { process: 'punchout', key: 'E1', test: false, ...parties }];
  await services.store.submit([
    { actorId: COMMAND_LINE_ACTOR, receivedAt: at, target, event: { name: 'setup request', at } },
  ]);
  expect((await tell('setup response', { status: 503 })).state).toBe('SETUP_FAILED');
  expect((await tell('setup response')).state).toBe('SHOPPING');
  expect(await tell('cart', { lines: [{ item: 'PEN', quantity: 'ten' }] })).toMatchObject({ status: 'rejected' });
  await tell('cart', { currency: 'EUR', lines: [{ item: 'PEN', quantity: 10, price: '2.50' }] });
  expect((await tell('order')).reason).toContain('data.number');
  await tell('order', { number: 'PO-E' });
  const placed = await order('PO-E');
  expect([placed.state, placed.amount, placed.supplier, relatedOf(placed)]).toEqual([
    'SENT',
    '25.00',
    SUPPLIER,
    ['E1'],
  ]);
  expect(relatedOf(await visit('E1'))).toEqual(['PO-E']);

  await send(cxml.order('PO-E', [['PEN', 8, '2.50']]));
  expect(differencesOf(await visit('E1'))).toEqual(['PEN quantity']);
  expect(await faults()).toEqual([]);
});

const samples = process.env.EDICYCLE_SAMPLES;

test.skipIf(!samples)('each public cXML file moves its cycle', async () => {
  const { send, services } = await shop();
  const folder = join(samples, 'corpus', 'cxml');
  const moves = [
    ['punchout-setup-request-coupa', 'REQUESTED'],
    ['punchout-setup-response', 'SHOPPING'],
    ['punchout-setup-request-with-items', 'REQUESTED'],
    ['response-error-400', 'SETUP_FAILED'],
    ['punchout-order-message', 'CART_RETURNED'],
    ['punchout-order-message-price-basis', 'CART_RETURNED'],
    ['order-request', 'SENT'],
    ['order-request-coupa', 'SENT'],
  ];
  expect(readdirSync(folder)).toHaveLength(moves.length);
  for (const [name, state] of moves) {
    const { status, cycles } = await send(readFileSync(join(folder, `${name}.xml`)));
    const moved = await services.prisma.cycle.findMany({ where: { id: { in: cycles } } });
    expect([name, status, moved.map((cycle) => cycle.state)]).toEqual([name, 'applied', [state]]);
  }
});

test('the examples give one visit and its invoiced order, first to last and last to first', async () => {
  const folder = join(packageRoot, 'examples', 'cxml');
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  for (const arrival of [files, files.toReversed()]) {
    const { receive, visit, order, services } = await shop();
    await Promise.all(arrival.map((bytes) => receive(bytes)));
    expect(differencesOf(await visit('FH-7F3A91C2'))).toEqual(['QO-2210', 'QO-2245 quantity', 'QO-2315 not-ordered']);
    expect(await order('FH-20417')).toMatchObject({ state: 'INVOICED', totals: { balance: '387.12' } });
    expect(await services.prisma.hold.count()).toBe(0);
  }
});
