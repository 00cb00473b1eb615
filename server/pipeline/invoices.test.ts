import { describe, expect, test } from 'vitest';
import { readDocuments } from '../documents/read';
import { column, desk, OPERATOR, openReasons, statesOf } from '../intake/testing/desk';
import { change, invoice, LINES, order, receipt, remittance, response, shipment, x12 } from '../intake/testing/x12';
import { resolveInvoice } from '../operations';
import { retryEnrichments } from '../operations/invoices';
import { listQueue } from '../queries/queue/list';
import { search } from '../queries/search';
import { HOUR } from '../time';

const HAPPY = ['Received', 'SyntacticallyValid', 'SemanticallyValid', 'BusinessValid', 'Enriched', 'Routed'];
const shipped = () => [order('PO'), shipment('S', { PO: LINES })];
const dear = (options?) => invoice('I', 'PO', 51000, { lines: [[10, 'BOLT', 'EA', '21.00'], LINES[1]], ...options });
const read = ({ data }) => [...readDocuments(Buffer.from(data.content, 'latin1')).documents];

async function given(files, options?) {
  const installation = await desk(options);
  const last = await installation.send(...files);
  const bill = () => installation.invoice('I');
  const resolve = async (way) =>
    resolveInvoice(installation.services, OPERATOR, { cycle: (await bill()).id, way, reason: 'Checked' });
  return { ...installation, last, bill, resolve, cycle: await bill() };
}

describe('an invoice that matches', () => {
  test('is routed in the commit that takes it in, with every step on the record', async () => {
    const { cycle, last, feed, order: orderOf, faults } = await given([...shipped(), invoice('I', 'PO', 50000)]);
    const placed = await orderOf('PO');
    expect(statesOf(cycle)).toEqual(HAPPY);
    expect([last.status, last.cycles.toSorted()]).toEqual(['applied', [placed.id, cycle.id].toSorted()]);
    expect(cycle).toMatchObject({
      amount: '500.00',
      links: [{ cycle: placed.id, note: 'matches' }],
      next: { step: 'erp ack', deadline: null },
    });
    const messages = await feed({ subject: cycle.id });
    expect(messages.filter(({ type }) => type.startsWith('edi.invoice.'))).toHaveLength(HAPPY.length);
    expect(messages.find(({ type }) => type === 'edi.invoices').data).toMatchObject({
      matched: true,
      version: 1,
      invoice: {
        number: 'I',
        total: '500.00',
        orders: [{ number: 'PO' }],
        lines: [{ quantity: '10' }, { quantity: '4' }],
      },
    });
    expect(await faults()).toEqual([]);
  });

  test('cannot skip a step, and the attempt is recorded', async () => {
    const { report, bill } = await given([...shipped(), invoice('I', 'PO', 50000)]);
    expect(await report('I', 'archived')).toMatchObject({ status: 'rejected', state: 'Routed' });
    expect((await report('I', 'accept')).reason).toContain('no event');
    expect((await bill()).events.at(-1)).toMatchObject({ event: 'archived', status: 'rejected' });
  });

  test.each([[['erp ack', 'pay']], [['pay', 'erp ack']], [['erp ack', 'processed']]])(
    'is Processed after %j',
    async (steps) => {
      const { report, send, bill } = await given([...shipped(), invoice('I', 'PO', 50000)]);
      for (const step of steps)
        await (step === 'pay' ? send(remittance('R', '490.00', ['RMR*IV*I**490.00*500.00*10.00'])) : report('I', step));
      expect(statesOf(await bill()).slice(-3)).toEqual(['Routed', 'AckedByERP', 'Processed']);
    },
  );

  test('gives a connected ERP four hours', async () => {
    const { cycle } = await given([invoice('I', '', 50000)], { settings: 'invoices: { erp: true }' });
    expect(Date.parse(cycle.next.deadline) - Date.parse(cycle.since)).toBe(4 * HOUR);
  });

  test('is found by the names that its gateway gave it', async () => {
    const { receive, services } = await desk();
    await receive(invoice('I', '', 50000), { transport: { messageId: '<m-77@gateway.example>', sender: 'ACME_AS2' } });
    for (const q of ['<m-77@gateway.example>', 'ACME_AS2'])
      expect((await search(services, { q })).items).toMatchObject([{ key: 'I' }]);
  });
});

describe('an invoice that is early', () => {
  test('says which shipment it waits for, until that comes', async () => {
    const { cycle, send, bill } = await given([
      order('PO'),
      shipment('S1', { PO: [[4, 'BOLT'], LINES[1]] }),
      invoice('I', 'PO', 50000),
    ]);
    expect(cycle).toMatchObject({
      state: 'SemanticallyValid',
      progress: 'Order PO, BOLT: 10 invoiced in all, and 4 shipped so far',
    });
    expect(cycle.next.deadline).not.toBeNull();
    await send(shipment('S2', { PO: [[6, 'BOLT']] }));
    expect((await bill()).state).toBe('Routed');
  });

  test('waits for the goods receipt where they come', async () => {
    const received = (number, bolts) =>
      x12(
        861,
        [`BRA*${number}*20261206*00*1`, 'PRF*PO', `RCD*1*${bolts}*EA`, 'LIN**VP*BOLT', 'RCD*2*2*EA', 'LIN**VP*NUT'],
        { from: 'SHOP', to: 'ACME' },
      );
    const { cycle, send, bill } = await given([...shipped(), received('G1', 4), invoice('I', 'PO', 50000)]);
    expect(cycle.findings.map(({ code }) => code)).toEqual(['awaiting-receipt', 'awaiting-receipt']);
    await send(received('G2', 6));
    expect((await bill()).state).toBe('Routed');
  });

  test('waits for its order if we track orders with that supplier', async () => {
    const { cycle, last, send, bill } = await given([order('OTHER'), invoice('I', 'PO', 50000)]);
    expect([last.status, cycle.state, cycle.progress]).toEqual([
      'held',
      'SemanticallyValid',
      'Order PO is not known yet',
    ]);
    await send(...shipped());
    expect((await bill()).state).toBe('Routed');
  });

  test.each([['PO'], ['']])('passes as unmatched otherwise, citing %j, and nobody is asked to look', async (cited) => {
    const { cycle, last, services, send } = await given([invoice('I', cited, 50000)]);
    expect([last.status, cycle.state, cycle.progress]).toEqual(['applied', 'Routed', 'Passed without a match']);
    expect((await send(remittance('R', '500.00', ['RMR*IV*I**500.00']))).status).toBe('applied');
    expect((await listQueue(services, OPERATOR)).items).toEqual([]);
  });

  test('is raised if an order that turns up later does not bear it out', async () => {
    const { send, bill } = await given([dear()]);
    await send(...shipped());
    expect(openReasons(await bill())).toEqual(['late-mismatch']);
  });
});

describe('an invoice that does not match', () => {
  test.each([
    ['price', dear(), 'BOLT: invoiced at 21.00 per EA, and ordered at 20.00 per EA'],
    [
      'quantity',
      invoice('I', 'PO', 22000, { lines: [[11, 'BOLT', 'EA', '20']] }),
      'BOLT: 11 invoiced in all, and 10 agreed',
    ],
    ['item', invoice('I', 'PO', 20500, { lines: [LINES[0], [5, 'GLUE']] }), 'GLUE: the order has no such line'],
  ])('in %s is rejected, answered, and voided in its order', async (_, file, words) => {
    const { cycle, feed, order: orderOf, faults } = await given([...shipped(), file]);
    expect([cycle.state, cycle.progress, ...openReasons(cycle)]).toEqual([
      'BusinessRejected',
      `Order PO, ${words}`,
      'business',
    ]);
    const [answer, ...others] = await feed({ type: 'edi.outgoing.rejection', subject: cycle.id });
    expect([read(answer), others]).toMatchObject([
      [{ type: '824', problems: [], advices: [{ number: 'I', verdict: 'rejected' }] }],
      [],
    ]);
    expect(await orderOf('PO')).toMatchObject({ state: 'SHIPPED', totals: { invoiced: '0.00' } });
    expect([await feed({ type: 'edi.invoices' }), await faults()]).toEqual([[], []]);
  });

  test('because the goods were billed before is rejected, and the first stands', async () => {
    const {
      cycle,
      invoice: invoiceOf,
      order: orderOf,
    } = await given([...shipped(), invoice('FIRST', 'PO', 50000), invoice('I', 'PO', 50000, { date: '20261201' })]);
    expect([cycle.state, (await invoiceOf('FIRST')).escalated, (await orderOf('PO')).totals.invoiced]).toEqual([
      'BusinessRejected',
      false,
      '500.00',
    ]);
  });

  test('is compared in like units, with rounding allowed for', async () => {
    const cases = x12(850, ['BEG*00*SA*PO**20261201', 'PO1*1*2*CA*10**VP*BOLT', 'PO4*12']);
    const { cycle } = await given([
      cases,
      shipment('S', { PO: [[2, 'BOLT', 'CA']] }),
      invoice('I', 'PO', 1992, { lines: [[24, 'BOLT', 'EA', '0.83']] }),
    ]);
    expect(cycle.state).toBe('Routed');
  });

  test("passes within the partner's tolerance", async () => {
    const { send, setProfile, invoice: invoiceOf } = await desk();
    await send(...shipped());
    await setProfile('ACME', { tolerances: { price: '5', quantity: '0' } });
    await send(dear());
    expect((await invoiceOf('I')).state).toBe('Routed');
  });

  test('is put right by a change of the order', async () => {
    const { send, bill, order: orderOf } = await given([...shipped(), dear()]);
    await send(change('PO', { body: ['POC*1*PC*10*10*EA*21**VP*BOLT'] }));
    expect([(await bill()).state, (await orderOf('PO')).totals.invoiced]).toEqual(['Routed', '510.00']);
  });

  test('counts again once an operator accepts it', async () => {
    const { resolve, bill, order: orderOf, feed } = await given([...shipped(), dear()]);
    await resolve('accept');
    expect(await bill()).toMatchObject({ state: 'Routed', escalated: false });
    expect((await orderOf('PO')).state).toBe('INVOICED');
    expect((await feed({ type: 'edi.invoices' }))[0].data).toMatchObject({ matched: false, overruled: ['business'] });
  });

  test.each([
    ['apart', (files) => files],
    ['in one file', (files) => [Buffer.concat(files)]],
  ])('is replaced by a corrected one of its number, sent %s', async (_, pack) => {
    const {
      cycle,
      order: orderOf,
      services,
    } = await given([...shipped(), ...pack([dear(), invoice('I', 'PO', 50000)])]);
    expect(statesOf(cycle)).toEqual([...HAPPY.slice(0, 3), 'BusinessRejected', ...HAPPY]);
    expect([(await orderOf('PO')).totals.invoiced, ...(await listQueue(services, OPERATOR)).items]).toEqual(['500.00']);
  });

  test('is replaced by a corrected one that cites it', async () => {
    const corrected = invoice('J', 'PO', 50000, { purpose: '05', header: ['REF*OI*I'] });
    const { cycle, invoice: invoiceOf } = await given([...shipped(), dear(), corrected]);
    expect([cycle.state, cycle.progress, (await invoiceOf('J')).state]).toEqual([
      'Abandoned',
      'Replaced by invoice J',
      'Routed',
    ]);
  });

  test('can be rejected for good, which frees its number', async () => {
    const { resolve, bill, send, cycles } = await given([...shipped(), dear()]);
    await resolve('reject');
    expect(await bill()).toMatchObject({
      state: 'Abandoned',
      escalated: false,
      progress: 'Rejected for good: Checked',
    });
    await send(invoice('I', 'PO', 50000));
    expect((await cycles('I', 'inbound-invoice')).map(({ state }) => state)).toEqual(['Routed', 'Abandoned']);
  });

  test("has its rejection found by the supplier's acknowledgment", async () => {
    const { send, feed } = await given([...shipped(), dear()]);
    const [answer] = read((await feed({ type: 'edi.outgoing.rejection' }))[0]);
    expect((await send(receipt('AG', answer.group.control, 'A'))).status).toBe('applied');
  });
});

test('another invoice with the number of a live one goes to an operator, and is never routed', async () => {
  const { cycle, last, feed } = await given([invoice('I', '', 50000), invoice('I', '', 51000, { lines: [] })]);
  expect([last.status, cycle.amount, ...openReasons(cycle)]).toEqual(['held', '500.00', 'conflict']);
  expect(await feed({ type: 'edi.invoices' })).toHaveLength(1);
});

describe('a faulty invoice', () => {
  test('in its syntax gets a negative 997, and its correction goes through', async () => {
    const { cycle, last, feed, send, bill } = await given([
      ...shipped(),
      invoice('I', 'PO', 50000, { count: 99, control: 5 }),
    ]);
    expect([last.status, last.cycles, cycle.state]).toEqual(['rejected', [cycle.id], 'SyntacticallyInvalid']);
    const [answer] = await feed({ type: 'edi.outgoing.acknowledgment', subject: cycle.id });
    expect(read(answer)).toMatchObject([
      { type: '997', receipts: [{ groupControl: '5', messages: [{ verdict: 'rejected' }] }] },
    ]);
    expect(await feed({ type: 'edi.dead-letter.technical' })).toHaveLength(1);
    await send(invoice('I', 'PO', 50000, { control: 5 }));
    expect((await bill()).state).toBe('Routed');
  });

  test('in its arithmetic changes no order until an operator accepts it', async () => {
    const { cycle, feed, resolve, bill, order: orderOf } = await given([...shipped(), invoice('I', 'PO', 5000000)]);
    expect([cycle.state, ...column(await orderOf('PO'), 'invoiced')]).toEqual(['SemanticallyInvalid', '0', '0']);
    expect((await feed({ subject: cycle.id })).map(({ type }) => type)).toEqual(
      expect.arrayContaining(['edi.dead-letter.semantic', 'edi.outgoing.rejection']),
    );
    await resolve('accept');
    expect([(await bill()).state, (await orderOf('PO')).state]).toEqual(['Routed', 'INVOICED']);
  });

  test('that repeats a live one leaves it alone', async () => {
    const { cycle, last } = await given([
      invoice('I', '', 50000),
      invoice('I', '', 50000, { lines: [LINES[0]], count: 99 }),
    ]);
    expect([last.status, cycle.state]).toEqual(['rejected', 'Routed']);
  });

  test('by all of EN 16931 is rejected only where the profile asks for those rules', async () => {
    const { send, setProfile, invoice: invoiceOf } = await given([invoice('I', '', 50000)]);
    await setProfile('ACME', { allRules: true });
    await send(invoice('J', '', 50000));
    expect([(await invoiceOf('I')).state, (await invoiceOf('J')).state]).toEqual(['Routed', 'SemanticallyInvalid']);
  });
});

describe('enrichment', () => {
  async function lackingNuts() {
    const installation = await desk();
    const { prisma } = installation.services;
    await prisma.supplierReference.create({ data: { identifier: 'ACME', code: 'V-100' } });
    await prisma.itemReference.create({ data: { item: 'BOLT', supplier: 'V-100', code: 'M-1' } });
    await installation.send(invoice('I', '', 50000));
    const addNuts = () => prisma.itemReference.create({ data: { item: 'NUT', supplier: '', code: 'M-2' } });
    const codes = async () =>
      (await installation.feed({ type: 'edi.invoices' }))[0].data.invoice.lines.map(({ itemCode }) => itemCode);
    return { ...installation, addNuts, codes, cycle: await installation.invoice('I') };
  }

  test('fails on a code that is unknown, and retries by itself', async () => {
    const { cycle, addNuts, services, codes } = await lackingNuts();
    expect([cycle.state, cycle.progress]).toEqual([
      'EnrichmentFailed',
      'Item NUT, on line 2, is not in the reference data',
    ]);
    await addNuts();
    await services.store.fireDue(Date.now() + HOUR);
    expect(await codes()).toEqual(['M-1', 'M-2']);
  });

  test('is tried again when the data changes', async () => {
    const { addNuts, services, codes } = await lackingNuts();
    await addNuts();
    expect([await retryEnrichments(services, OPERATOR.actorId), await codes()]).toEqual([1, ['M-1', 'M-2']]);
  });

  test('can be passed over', async () => {
    const { cycle, services, codes } = await lackingNuts();
    await resolveInvoice(services, OPERATOR, { cycle: cycle.id, way: 'degrade', reason: 'Urgent' });
    expect(await codes()).toEqual(['M-1', undefined]);
  });
});

describe("a user's own service", () => {
  test('can take over one step', async () => {
    const { cycle, report, bill } = await given([...shipped(), dear()], {
      settings: 'invoices: { external: [business] }',
    });
    expect(cycle.state).toBe('SemanticallyValid');
    await report('I', 'business ok');
    expect((await bill()).state).toBe('Routed');
  });

  test('can report a whole life, in order only', async () => {
    const { report, invoice: invoiceOf, faults } = await desk();
    const life = [
      'receive',
      'syntactic ok',
      'semantic ok',
      'business ok',
      'enriched',
      'routed',
      'erp ack',
      'processed',
      'archived',
    ];
    for (const [index, step] of life.entries()) {
      expect((await report('I', step)).status).toBe('applied');
      for (const skipping of life.slice(index + 2))
        expect((await report('I', skipping)).status, `${skipping} after ${step}`).toBe('rejected');
    }
    expect(statesOf(await invoiceOf('I'))).toEqual([...HAPPY, 'AckedByERP', 'Processed', 'Archived']);
    expect(await faults()).toEqual([]);
  });

  test('can reject an invoice in the ERP, and an operator route it again', async () => {
    const { report, resolve, bill, feed } = await given([invoice('I', '', 50000)]);
    await report('I', 'erp reject', { reason: 'The period is closed' });
    expect(await bill()).toMatchObject({
      state: 'ErpRejected',
      escalations: [{ detail: 'The period is closed', open: true }],
    });
    await resolve('retry');
    expect((await feed({ type: 'edi.invoices' })).map(({ data }) => data.version)).toEqual([1, 2]);
  });
});

describe('acknowledgments', () => {
  const acknowledgments = async (feed) => (await feed({ type: 'edi.outgoing.acknowledgment' })).flatMap(read);

  test('go to all that we receive, once, with no gap in their numbers, and to nothing that we send', async () => {
    const { receive, feed } = await desk();
    const theirs = [
      response('PO'),
      shipment('S', { PO: LINES }),
      invoice('I', 'PO', 50000),
      x12(846, ['BIA*00*MM*STOCK*20261201']),
    ];
    await Promise.all(
      [...theirs, order('PO', { control: 3 }), receipt('PO', 3, 'A'), ...theirs].map((bytes) => receive(bytes)),
    );
    const written = await acknowledgments(feed);
    expect(written.map(({ group }) => group.control).sort()).toEqual(['1', '2', '3', '4']);
    expect(written.map(({ receipts }) => receipts[0].groupCode).sort()).toEqual(['IB', 'IN', 'PR', 'SH']);
  });

  test('follow our side: as the supplier we acknowledge the order, and our invoice has no cycle of its own', async () => {
    const { send, feed, cycles } = await desk({ settings: 'us: { identifiers: [ACME] }' });
    await send(order('PO'), invoice('I', 'PO', 50000));
    expect(await acknowledgments(feed)).toMatchObject([{ receipts: [{ groupCode: 'PO' }] }]);
    expect(await cycles('I', 'inbound-invoice')).toEqual([]);
  });

  test('are not written for past files, and a test invoice is not routed', async () => {
    const { receive, feed, invoice: invoiceOf } = await desk();
    await receive(invoice('OLD', '', 50000), { backfill: true });
    expect((await feed()).filter(({ data }) => !data.backfill)).toEqual([]);
    await receive(invoice('TRIAL', '', 50000, { test: true }));
    expect([(await invoiceOf('TRIAL')).state, (await feed({ type: 'edi.invoices' })).length]).toEqual(['Enriched', 1]);
  });
});
