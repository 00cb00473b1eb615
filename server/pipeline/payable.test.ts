// Nothing reaches the ERP as payable twice, for too much, or after it was taken back.
import { describe, expect, test } from 'vitest';
import { desk, OPERATOR, openReasons } from '../intake/testing/desk';
import { desadv, HONEY, invoic, orders, ordrsp, remadv } from '../intake/testing/edifact';
import * as x12 from '../intake/testing/x12';
import { acceptDocument, dismissDocument, resolveInvoice } from '../operations';

const shipped = (key = 'PO') => [orders(key), desadv(key)];

async function given(...files) {
  const installation = await desk();
  const last = await installation.send(...files);
  const published = async () =>
    (await installation.feed({ type: 'edi.invoices' })).map(
      ({ data }) => `${data.invoice.number} ${data.invoice.total} v${data.version}`,
    );
  return { ...installation, last, published, bill: () => installation.invoice('I') };
}

describe('the match holds the money', () => {
  test.each([
    ['with no lines', { total: 99999, lines: [] }],
    ['with neither price nor amount', { total: 5000, lines: [HONEY, 'QTY+47:10:PCE'] }],
    ['with no price', { total: 5000, lines: [HONEY, 'QTY+47:10:PCE', 'MOA+203:5000'] }],
  ])('of an invoice %s against the order', async (_, options) => {
    const { bill, published } = await given(...shipped(), invoic('I', 'PO', options));
    expect([(await bill()).state, await published()]).toEqual(['BusinessRejected', []]);
  });

  test('of a second invoice without lines against what is left', async () => {
    const { published } = await given(
      ...shipped(),
      invoic('FIRST', 'PO', { lines: [] }),
      invoic('I', 'PO', { lines: [] }),
      invoic('J', 'PO'),
    );
    expect(await published()).toEqual(['FIRST 500 v1']);
  });
});

describe('an ordinary invoice is routed', () => {
  test('with a gross price and an allowance that give the ordered price', async () => {
    const lines = (amount) => [
      HONEY,
      'QTY+47:10:PCE',
      `MOA+203:${amount}`,
      'PRI+AAB:62.5',
      'ALC+A',
      `MOA+8:${625 - amount}`,
    ];
    const { published } = await given(
      ...shipped(),
      invoic('DEAR', 'PO', { total: 525, lines: lines(525) }),
      invoic('I', 'PO', { lines: lines(500) }),
    );
    expect(await published()).toEqual(['I 500 v1']);
  });

  const billed = () => [x12.order('PO'), x12.shipment('S', { PO: x12.LINES }), x12.invoice('FIRST', 'PO', 50000)];

  test('for freight alone, as unmatched', async () => {
    const freight = x12.x12(810, ['BIG*20261207*I**PO', 'TDS*1500', 'SAC*C*D240***1500']);
    const { bill } = await given(...billed(), freight);
    expect(await bill()).toMatchObject({ state: 'Routed', progress: 'Passed without a match' });
  });

  test.each([
    [50000, 'Routed'],
    [10000, 'BusinessRejected'],
  ])('for goods billed before, only after a full credit (%d: %s)', async (cents, state) => {
    const credit = x12.invoice('C', 'PO', cents, { type: 'CR', header: ['REF*OI*FIRST'], lines: [] });
    const { bill } = await given(...billed(), credit, x12.invoice('I', 'PO', 50000));
    expect((await bill()).state).toBe(state);
  });
});

test.each([
  [acceptDocument, 'Routed'],
  [dismissDocument, 'Abandoned'],
])('a negative credit note waits for an operator (%#)', async (rule, state) => {
  const credit = invoic('I', 'PO', { type: 381, total: -80, lines: [] });
  const { bill, last, services } = await given(...shipped(), invoic('FIRST', 'PO'), credit);
  expect([(await bill()).state, ...openReasons(await bill())]).toEqual(['SemanticallyValid', 'ambiguous-credit']);
  await rule(services, OPERATOR, { document: last.id, reason: 'Asked the supplier' });
  expect(await bill()).toMatchObject({ state, escalated: false });
});

test('the ERP is told of a fault that an operator let pass', async () => {
  const { bill, services, feed } = await given(x12.invoice('I', '', 60000));
  await resolveInvoice(services, OPERATOR, { cycle: (await bill()).id, way: 'accept', reason: 'Agreed' });
  expect(await feed({ type: 'edi.invoices' })).toMatchObject([{ data: { overruled: ['semantics'] } }]);
});

test('paying a rejected invoice is raised', async () => {
  const { order } = await given(...shipped(), invoic('I', 'PO', { total: 510 }), remadv('R', 'I', 510));
  expect(openReasons(await order('PO'))).toContain('overpaid');
});

test.each([['RMR*IV*I-PO**500.00'], ['RMR*IV*I-PO**-500.00'], ['RMR*PO*PO**500.00']])(
  "a supplier's remittance of %s is a refund",
  async (item) => {
    const refund = x12.remittance('BACK', '500.00', [item], { from: 'ACME', to: 'SHOP' });
    const { order, last } = await given(...x12.fullCycle('PO'), refund);
    expect([last.status, (await order('PO')).totals.paid]).toEqual(['applied', '0.00']);
  },
);

test('an invoice that an operator accepts uses up its goods', async () => {
  const { bill, services, send, published } = await given(...shipped(), invoic('I', 'PO', { total: 510 }));
  await resolveInvoice(services, OPERATOR, { cycle: (await bill()).id, way: 'accept', reason: 'Agreed' });
  await send(invoic('J', 'PO'));
  expect(await published()).toEqual(['I 510 v1']);
});

test('an invoice that comes again under another name of the buyer is a duplicate', async () => {
  const { cycles, published } = await given(
    x12.invoice('I', '', 50000),
    x12.invoice('I', '', 50000, { to: 'SHOP-AP' }),
  );
  expect([(await cycles('I', 'inbound-invoice'))[0].findings, await published()]).toMatchObject([
    [{ code: 'duplicate' }],
    ['I 500.00 v1'],
  ]);
});

test('an invoice for an order that its supplier refused is rejected', async () => {
  const { bill } = await given(...shipped(), ordrsp('PO', 27, '20261202'), invoic('I', 'PO'));
  expect((await bill()).findings).toMatchObject([{ code: 'order-refused' }]);
});

describe('of the versions of an invoice', () => {
  test('the correction stands, whatever the digests, also after two wrong ones in one file', async () => {
    const { send, invoice, order } = await given(orders('FIRST'));
    for (let total = 510; total < 600; total += 10) {
      const key = `PO${total}`;
      await send(
        ...shipped(key),
        Buffer.concat([total, total + 100, 500].map((each) => invoic(key, key, { total: each }))),
      );
      expect([(await invoice(key)).state, (await order(key)).totals.invoiced]).toEqual(['Routed', '500.00']);
    }
  });

  test.each([['PO'], ['']])('the latest by date stands, in any order of arrival, citing %j', async (key) => {
    const lines = (total) => [HONEY, `QTY+47:${total / 50}:PCE`, 'PRI+AAA:50'];
    const version = (total, date, purpose = 5) => invoic('I', key, { total, date, purpose, lines: lines(total) });
    const { bill, published, services } = await given(
      ...shipped(),
      version(400, '20261210'),
      version(450, '20261208'),
      version(500, '20261206', 9),
    );
    expect(await bill()).toMatchObject({ state: 'Routed', amount: '400', escalated: false });
    expect([await published(), await services.prisma.hold.count({ where: { documentId: { not: null } } })]).toEqual([
      ['I 400 v1'],
      0,
    ]);
  });

  test("a replacement in the new year replaces last year's", async () => {
    const { published } = await given(
      invoic('I', '', { date: '20261230' }),
      invoic('I', '', { date: '20270102', purpose: 5, total: 400 }),
    );
    expect(await published()).toEqual(['I 500 v1', 'I 400 v2']);
  });

  test.each([
    ['syntax', { count: 99 }, 50000],
    ['total', {}, 70000],
  ])("an original in the new year corrects last year's wrong %s", async (_, fault, cents) => {
    const { bill, order } = await given(
      x12.order('PO'),
      x12.shipment('S', { PO: x12.LINES }),
      x12.invoice('I', 'PO', cents, { date: '20261230', ...fault }),
      x12.invoice('I', 'PO', 50000, { date: '20270102' }),
    );
    expect([(await bill()).state, (await order('PO')).totals.invoiced]).toEqual(['Routed', '500.00']);
  });

  test("a number given again a year on leaves last year's rejected invoice alone", async () => {
    const { cycles } = await given(
      x12.invoice('I', '', 50000, { date: '20260105', count: 99 }),
      x12.invoice('I', '', 50000, { date: '20270102' }),
    );
    const states = (await cycles('I', 'inbound-invoice')).map(({ state }) => state);
    expect(states.sort()).toEqual(['Routed', 'SyntacticallyInvalid']);
  });

  test('one that our own translator rejected gives way to the next', async () => {
    const sent = (control) => x12.invoice('I', 'PO', 50000, { control });
    const rejection = x12.receipt('IN', 1, 'R', { from: 'SHOP', to: 'ACME' });
    const { bill, send } = await given(x12.order('PO'), sent(1), rejection);
    expect(openReasons(await bill())).toEqual(['document-rejected']);
    await send(sent(2), x12.shipment('S', { PO: x12.LINES }));
    expect(await bill()).toMatchObject({ state: 'Routed', escalated: false });
  });
});

describe('a cancellation', () => {
  const cancelling = (options?) => invoic('I', '', { purpose: 1, date: '20261208', ...options });

  test('of an invoice that the ERP has is raised', async () => {
    const { bill } = await given(invoic('I', ''), cancelling());
    expect([(await bill()).state, ...openReasons(await bill())]).toEqual(['Abandoned', 'recalled']);
  });

  test('that comes first keeps its invoice from the ERP', async () => {
    const { bill, published } = await given(cancelling(), invoic('I', ''));
    expect([(await bill()).state, await published()]).toEqual(['Abandoned', []]);
  });

  test('of a credit note leaves the invoice of the same number alone', async () => {
    const { cycles } = await given(
      invoic('I', ''),
      invoic('I', '', { type: 381, total: 80 }),
      cancelling({ type: 381, total: 80 }),
    );
    expect((await cycles('I', 'inbound-invoice')).map(({ amount, state }) => `${amount} ${state}`)).toEqual([
      '-80.00 Abandoned',
      '500 Routed',
    ]);
  });
});

describe('an acknowledged invoice is Processed', () => {
  const credit = invoic('C', 'PO', { type: 381, total: 80, lines: [], references: ['RFF+IV:I'] });

  test.each([
    ['by a payment net of a credit note', 'Processed', [credit, remadv('R', 'I', 420)]],
    [
      'not by half a payment and its cancellation',
      'AckedByERP',
      [remadv('R', 'I', 250), remadv('R', 'I', 250, { purpose: 1, date: '20261221' })],
    ],
    [
      'not by two halves of which one was taken back',
      'AckedByERP',
      [remadv('R', 'I', 250), remadv('R', '', 0, { purpose: 1 }), remadv('R2', 'I', 250)],
    ],
  ])('%s', async (_, state, files) => {
    const { report, send, bill } = await given(...shipped(), invoic('I', 'PO'));
    await report('I', 'erp ack');
    await send(...files);
    expect((await bill()).state).toBe(state);
  });

  test('by a remittance that cites only its order', async () => {
    const { report, send, bill } = await given(
      x12.order('PO'),
      x12.shipment('S', { PO: x12.LINES }),
      x12.invoice('I', 'PO', 50000),
    );
    await report('I', 'erp ack');
    await send(x12.remittance('R', '500.00', ['RMR*PO*PO**500.00']));
    expect((await bill()).state).toBe('Processed');
  });
});

test('a payment net of a credit note never looks like too much', async () => {
  const { feed, order } = await given(
    x12.order('PO'),
    x12.shipment('S', { PO: x12.LINES }),
    x12.invoice('I', 'PO', 50000),
    x12.invoice('C', 'PO', 2000, { type: 'CR', lines: [] }),
    x12.remittance('R', '480.00', ['RMR*IV*I**500.00', 'RMR*CM*C**-20.00']),
  );
  expect([(await order('PO')).totals.paid, await feed({ type: 'edi.escalation.po.overpaid' })]).toEqual(['480.00', []]);
});

test('a response is not held against a change of the same minute', async () => {
  const { order } = await given(
    x12.order('PO'),
    x12.response('PO', { answer: 'AC', body: ['PO1*1*10*EA*20.00**VP*BOLT', 'ACK*IA*10*EA'] }),
    x12.change('PO', { date: '20261202', body: ['POC*1*QI*12*2*EA*20.00**VP*BOLT'] }),
  );
  expect(openReasons(await order('PO'))).toEqual([]);
});

test("a service's pass is not taken for a match", async () => {
  const { report, bill } = await given(orders('PO'), invoic('I', 'PO'));
  await report('I', 'business ok');
  expect((await bill()).remarks).toEqual(['Passed without a match: a service passed it before its order bore it out']);
});

describe('past files', () => {
  test('do not make a live invoice one of them', async () => {
    const { receive, feed, bill } = await given(orders('OTHER'), invoic('I', 'PO'));
    for (const bytes of shipped()) await receive(bytes, { backfill: true });
    const [{ data }] = await feed({ type: 'edi.invoices' });
    expect([data.backfill, Date.now() - Date.parse((await bill()).since) < 3_600_000]).toEqual([undefined, true]);
  });

  test('stay silent when a live document completes them, and when they are faulty', async () => {
    const { receive, send, feed } = await desk();
    for (const bytes of [orders('PO'), invoic('I', 'PO'), x12.order('BAD', { count: 99 }), Buffer.from('Dear Sir,')])
      await receive(bytes, { backfill: true });
    await send(desadv('PO'));
    const heard = (await feed()).filter(({ type }) => /^edi\.(invoice|document|interchange)/.test(type));
    expect(heard.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['edi.invoices', 'edi.document.rejected', 'edi.interchange.unreadable']),
    );
    expect(heard.filter(({ data }) => !data.backfill)).toEqual([]);
  });
});
