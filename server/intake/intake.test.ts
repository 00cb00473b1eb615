import { describe, expect, test } from 'vitest';
import { acceptDocument, dismissDocument } from '../operations';
import { listDocuments } from '../queries/documents';
import { readFeed } from '../queries/feed';
import { listQueue } from '../queries/queue/list';
import { stateCounts } from '../queries/stats';
import { readContent } from './content';
import { column, desk, OPERATOR, openReasons } from './testing/desk';
import { interchange, invoice, LINES, order, receipt, remittance, response, shipment, x12 } from './testing/x12';

const FROM_SHOP = { from: 'SHOP', to: 'ACME' };
const OTHER_LINES = { lines: [[7, 'BOLT']] };
const feedOf = async (services, type) => (await readFeed(services, { type })).items;

describe('a file', () => {
  test('is kept, and announced, even when nothing in it can be read', async () => {
    const { receive, services } = await desk();
    const bytes = Buffer.from([0, 255, 254, 1, 2, 3]);
    const { id, documents, problems } = await receive(bytes, { name: 'scan\0.bin' });
    expect([documents, problems[0].severity]).toEqual([[], 'error']);
    expect(await readContent(services.db, id)).toEqual(bytes);
    expect(await feedOf(services, 'edi.interchange.unreadable')).toHaveLength(1);
  });

  test('that a crash cut short is finished at the next start', async () => {
    const { receive, services, cycles } = await desk();
    const bytes = Buffer.concat(Array.from({ length: 4000 }, (_, index) => order(`PO-${index}`)));
    const { store } = services;
    const original = store.applyTo;
    let slices = 0;
    store.applyTo = (...args) =>
      ++slices === 3 ? Promise.reject(new Error('Power cut')) : original.apply(store, args);
    await expect(receive(bytes)).rejects.toThrow('Power cut');
    expect(await cycles('PO-3999')).toEqual([]);

    await services.intake.resume();
    expect((await stateCounts(services)).items).toMatchObject([{ state: 'SENT', count: 4000 }]);
    expect((await readContent(services.db, (await receive(bytes)).id)).equals(bytes)).toBe(true);
  });

  test('from the past counts from its own date', async () => {
    const { receive, order: cycleOf } = await desk();
    await receive(order('PO', { date: '20200301' }), { backfill: true });
    expect((await cycleOf('PO')).next.deadline).toBe('2020-03-08T12:00:00.000Z');
  });

  test('of a type that no process follows is ignored', async () => {
    const { send } = await desk();
    expect((await send(x12(846, ['BIA*00*MM*STOCK-1*20261201']))).status).toBe('ignored');
  });
});

describe('a duplicate changes nothing', () => {
  test('as the same bytes, in a new envelope, or both at once', async () => {
    const { send, receive, order: cycleOf } = await desk();
    const part = () => shipment('S', { PO: [[4, 'BOLT']] });
    const first = part();
    await send(order('PO'));
    const results = await Promise.all([first, first, part(), first, part()].map((bytes) => receive(bytes)));
    const cycle = await cycleOf('PO');
    expect(results.map(({ documents }) => documents[0].status)).toEqual(['applied', ...Array(4).fill('duplicate')]);
    expect(await send(first)).toMatchObject({ status: 'duplicate', cycles: [cycle.id] });
    expect([cycle.events.length, ...column(cycle, 'shipped')]).toEqual([3, '4', '0']);
  });

  test('and a reused control number alone is only a warning', async () => {
    const { send } = await desk();
    expect(await send(order('A', { control: 7 }), order('B', { control: 7 }))).toMatchObject({
      status: 'applied',
      problems: [{ severity: 'warning', code: 'control-number-reused' }],
    });
  });
});

describe('a conflict', () => {
  test('changes nothing until an operator accepts it', async () => {
    const { send, order: cycleOf, services, document } = await desk();
    const rival = await send(order('PO'), order('PO', OTHER_LINES));
    const before = await cycleOf('PO');
    expect([rival.status, ...column(before, 'ordered'), ...openReasons(before)]).toEqual([
      'held',
      '10',
      '4',
      'conflict',
    ]);

    await acceptDocument(services, OPERATOR, { document: rival.id, reason: 'The buyer confirmed' });
    const after = await cycleOf('PO');
    expect([(await document(rival)).status, ...column(after, 'ordered'), ...openReasons(after)]).toEqual([
      'applied',
      '7',
    ]);
  });

  test('is closed by dismissing it', async () => {
    const { send, order: cycleOf, services } = await desk();
    const rival = await send(order('PO'), invoice('I', 'PO', 50000), invoice('I', 'PO', 90000));
    await dismissDocument(services, OPERATOR, { document: rival.id, reason: 'Sent by mistake' });
    expect(await cycleOf('PO')).toMatchObject({ escalated: false, totals: { invoiced: '500.00' } });
    expect((await listDocuments(services, { status: 'held' })).items).toEqual([]);
    await expect(dismissDocument(services, OPERATOR, { document: rival.id, reason: 'Again' })).rejects.toMatchObject({
      status: 409,
    });
  });

  test('is also two responses of one date, unless their envelopes tell which is later', async () => {
    const { send, order: cycleOf } = await desk();
    expect((await send(order('PO'), response('PO'), response('PO', { answer: 'RJ' }))).status).toBe('held');
    expect((await cycleOf('PO')).state).toBe('CONFIRMED');
    expect((await send(response('PO', { answer: 'RD', time: '1600' }))).status).toBe('applied');
    expect((await cycleOf('PO')).state).toBe('REJECTED');
  });

  test('is not an invoice number given again in another year', async () => {
    const { send } = await desk();
    const next = await send(
      order('A'),
      order('B'),
      invoice('1', 'A', 50000, { date: '20251206' }),
      invoice('1', 'B', 50000),
    );
    expect(next.status).toBe('applied');
  });
});

describe('a faulty document', () => {
  test('changes no order, and its correction under the same control number is no duplicate', async () => {
    const { send, cycles, services } = await desk();
    expect(await send(order('PO', { control: 5, count: 99 }))).toMatchObject({ status: 'rejected', cycles: [] });
    expect(await cycles('PO')).toEqual([]);
    expect(await feedOf(services, 'edi.document.rejected')).toHaveLength(1);
    expect((await send(order('PO', { control: 5 }))).status).toBe('applied');
  });

  test('applies once an operator accepts it', async () => {
    const { send, order: cycleOf, services } = await desk();
    const faulty = await send(order('PO', { count: 99 }));
    await acceptDocument(services, OPERATOR, { document: faulty.id, reason: 'Only the count is wrong' });
    expect((await cycleOf('PO')).state).toBe('SENT');
  });
});

describe('an acknowledgment', () => {
  const REJECTING = { sets: ['AK2*850*0001', 'AK5*R*5'] };

  test('finds its group by number and not by spelling, among groups of other types and partners', async () => {
    const { send, document } = await desk();
    const own = await send(order('PO', { control: 42 }));
    const others = [
      await send(order('X', { control: 42, to: 'OTHER' })),
      await send(remittance('R', '1', ['RMR*IV*I**1'], { control: 42 })),
    ];
    expect((await send(receipt('PO', '000000042', 'A'))).status).toBe('applied');
    expect((await document(own)).answer.verdict).toBe('accepted');
    for (const other of others) expect((await document(other)).answer).toBeNull();
    expect((await send(receipt('PO', 42, 'A'))).status).toBe('duplicate');
  });

  test('that is a TA1 shows its rejection on the order', async () => {
    const { send, order: cycleOf } = await desk();
    await send(
      order('PO', { control: 77 }),
      interchange(['TA1*000000077*261201*0900*R*006'], { from: 'ACME', to: 'SHOP' }),
    );
    expect((await cycleOf('PO')).escalations).toMatchObject([
      { reason: 'document-rejected', detail: expect.stringMatching(/850 PO.*sender/i) },
    ]);
  });

  test.each([
    ['in order', [0, 1, 2]],
    ['with the correction before the rejection', [0, 2, 1]],
    ['with the rejection first', [1, 0, 2]],
  ])('that rejects an order lets a corrected one through under the same control number, %s', async (_, arrival) => {
    const files = [
      order('PO', { control: 5 }),
      receipt('PO', 5, 'R', REJECTING),
      order('PO', { control: 5, ...OTHER_LINES }),
    ];
    for (const together of [false, true]) {
      const { send, order: cycleOf, services } = await desk();
      const arriving = arrival.map((index) => files[index]);
      await send(...(together ? [Buffer.concat(arriving)] : arriving));
      const cycle = await cycleOf('PO');
      expect([...column(cycle, 'ordered'), ...openReasons(cycle)]).toEqual(['7']);
      for (const filter of [{ status: 'held' }, { refused: true }])
        expect((await listDocuments(services, filter)).items).toEqual([]);
    }
  });

  test('that rejects a resend as a duplicate leaves the accepted original standing', async () => {
    const { send, order: cycleOf } = await desk();
    const sent = (control) => invoice('I', 'PO', 50000, { control });
    await send(order('PO'), sent(1), receipt('IN', 1, 'A', FROM_SHOP), sent(2), receipt('IN', 2, 'R', FROM_SHOP));
    expect(await cycleOf('PO')).toMatchObject({ escalated: false, totals: { invoiced: '500.00' } });
  });

  test('that is an 824 voids the invoice that it cites', async () => {
    const { send, order: cycleOf } = await desk();
    const advice = x12(824, ['BGN*00*A1*20261207', 'OTI*TR*IV*I*******810', 'TED*024*Price differs'], FROM_SHOP);
    await send(order('PO'), shipment('S', { PO: LINES }), invoice('I', 'PO', 50000), advice);
    const cycle = await cycleOf('PO');
    expect(cycle).toMatchObject({ state: 'SHIPPED', totals: { invoiced: '0.00' } });
    expect(cycle.escalations[0].detail).toContain('Price differs');
  });

  test('that rejects a document of no cycle is not silent', async () => {
    const { send, services } = await desk();
    await send(x12(846, ['BIA*00*MM*STOCK-1*20261201'], { control: 9 }), receipt('IB', 9, 'R', FROM_SHOP));
    expect(await feedOf(services, 'edi.document.refused')).toHaveLength(1);
    const { items } = await listQueue(services, OPERATOR);
    expect(items).toMatchObject([{ kind: 'unmatched', inbox: { status: 'refused', decisions: ['dismiss'] } }]);
    await dismissDocument(services, OPERATOR, { document: items[0].id, reason: 'Sent again by hand' });
    expect((await listQueue(services, OPERATOR)).items).toEqual([]);
  });
});

describe('parties', () => {
  test('keep one order number apart, though they share a mailbox', async () => {
    const { send, cycles } = await desk();
    await send(
      ...['EAST', 'WEST'].map((from) => order('1', { from, fromMailbox: 'HUB' })),
      response('1', { to: 'WEST', toMailbox: 'HUB' }),
    );
    expect((await cycles('1')).map(({ buyer, state }) => `${buyer} ${state}`)).toEqual(['WEST CONFIRMED', 'EAST SENT']);
    expect((await send(shipment('S', { 1: LINES }, { to: 'NORTH', toMailbox: 'HUB' }))).status).toBe('held');
  });

  test('are known by their mailbox when another department writes', async () => {
    const { send } = await desk();
    expect(
      (
        await send(
          order('PO', { to: 'SALES', toMailbox: 'ACME' }),
          invoice('I', 'PO', 50000, { from: 'BILLING', fromMailbox: 'ACME' }),
        )
      ).status,
    ).toBe('applied');
  });

  test("are read from the body of a bank's remittance, even if it comes first", async () => {
    const { send, order: cycleOf } = await desk();
    const placed = x12(850, ['BEG*00*SA*PO**20261201', 'N1*BY*Shop*1*123456789', 'PO1*1*10*EA*50**VP*BOLT']);
    const paid = remittance('R', '500.00', ['RMR*IV*I**500.00'], { from: 'BANK', header: ['N1*PR*Shop*1*123456789'] });
    await send(paid, invoice('I', 'PO', 50000), placed);
    expect((await cycleOf('PO')).totals.paid).toBe('500.00');
  });

  test('that are not reversed hold a response, with the order as its candidate', async () => {
    const { send, document, order: cycleOf } = await desk();
    const early = await send(response('PO', FROM_SHOP));
    expect(early.reason).toBe('No purchase order PO is known yet');
    await send(order('PO'));
    const { id, state } = await cycleOf('PO');
    expect(state).toBe('SENT');
    expect(await document(early)).toMatchObject({
      status: 'held',
      candidates: [id],
      reason: expect.stringContaining('not reversed'),
    });
  });
});

describe("an order's identity", () => {
  test('includes the test flag, and test cycles stay out of the counts', async () => {
    const { send, cycles, services } = await desk();
    expect((await send(order('PO', { test: true }), response('PO'))).reason).toContain('flagged as a test');
    await send(order('PO'));
    expect((await cycles('PO')).map(({ test, state }) => [test, state])).toEqual([
      [false, 'CONFIRMED'],
      [true, 'SENT'],
    ]);
    expect((await stateCounts(services)).items).toMatchObject([{ state: 'CONFIRMED', count: 1 }]);
  });

  test('includes the release, and leading zeros', async () => {
    const { send, cycles } = await desk();
    await send(order('123', { release: 1 }), order('123', { release: 2 }));
    expect(await cycles('123')).toHaveLength(2);
    expect((await send(response('123'))).reason).toContain('2 cycles');
    expect((await send(response('00123'))).reason).toContain('No purchase order 00123');
  });
});
