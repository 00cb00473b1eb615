import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeUndoing } from '.';
import { essenceOf, key, precedent, typed } from './testing/arbitraries';
import { documentsIn, edifactFile, edifactMessage, readBack, STAMP, x12File, x12Group, x12Set } from './testing/files';

const [X12] = documentsIn(
  x12File([x12Group([x12Set('850', '0001', 'BEG*00*SA*P1**20260301', 'PO1*1*10*KG*1.01**VP*BOLT')], { code: 'PO' })]),
);
const [EDIFACT] = documentsIn(
  edifactFile([
    edifactMessage('ORDERS', '1', 'BGM+220+P1+9', 'DTM+137:20260301:102', 'LIN+1++BOLT:SA', 'QTY+21:10:KGM', 'UNS+S'),
  ]),
);
const LINE = { orderLine: '1', items: ['BOLT'], quantity: '10', unit: 'KGM', price: '1.01' };
const UNDOING = {
  side: 'buyer',
  number: 'U1',
  reason: 'NOT NEEDED',
  order: { number: 'P1' },
  lines: [LINE],
  sequence: 2,
};

function undo(order, changes) {
  const written = writeUndoing({ ...UNDOING, ...changes }, order, STAMP);
  const { documents, problems } = readBack(written);
  expect(problems).toEqual([]);
  expect(documents).toMatchObject([{ type: written.type }]);
  return documents[0];
}

describe.each([
  ['X12', X12],
  ['EDIFACT', EDIFACT],
])('%s', (_, order) => {
  const action = 'cancel-order';

  test('cancelling every line, or none, cancels the order', () => {
    expect(undo(order, { action })).toMatchObject({ kind: 'order-change', purpose: 'cancel' });
    expect(undo(order, { action, lines: [] })).toMatchObject({ kind: 'order-change', purpose: 'cancel' });
    expect(undo(order, { action, side: 'supplier' })).toMatchObject({ kind: 'order-response', answer: 'rejected' });
    expect(undo(order, { action, side: 'supplier', lines: [] })).toMatchObject({ answer: 'rejected' });
  });

  test('cancelling the rest changes the order, and leaves nothing of the line to deliver', () => {
    const rest = { action, lines: [{ ...LINE, quantity: '4' }] };
    const lines = [{ orderLine: '1', action: 'remove', quantity: '0' }];
    expect(undo(order, rest)).toMatchObject({ purpose: 'change', lines });
    expect(undo(order, { ...rest, side: 'supplier' })).toMatchObject({ answer: 'changed', lines });
  });

  test.each(['buyer', 'supplier'])('the %s reverses the amount invoiced, not the sum of the lines', (side) => {
    expect(undo(order, { action: 'cancel-invoice', side, amount: '10.61' }).total).toBe('10.61');
  });

  test('an invoice is not cancelled without an amount', () => {
    expect(() => undo(order, { action: 'cancel-invoice' })).toThrow('has no amount');
  });
});

test('an 860 gives the quantity cancelled, the sequence and the reason', () => {
  const undoing = {
    ...UNDOING,
    action: 'cancel-order',
    lines: [{ ...LINE, quantity: '4', items: ['4012345000009', 'B'] }],
  };
  expect(writeUndoing(undoing, X12, STAMP).content).toContain(
    '~BCH*04*SA*P1**2*20260301*U1****20260309~N9*L1*U1~MSG*NOT NEEDED~N1*BY**ZZ*ACME~N1*SE**ZZ*SHOP~' +
      'POC*1*DI*4*0*KG*1.01**EN*4012345000009*ZZ*B~CTT*1~',
  );
});

test('an ORDCHG gives the quantity cancelled, with the decimal mark and the unit code of its standard', () => {
  const interchange = { ...EDIFACT.interchange, delimiters: { ...EDIFACT.interchange.delimiters, decimal: ',' } };
  const undoing = { ...UNDOING, action: 'cancel-order', lines: [{ ...LINE, quantity: '4.5', unit: 'CA' }] };
  expect(writeUndoing(undoing, { ...EDIFACT, interchange }, STAMP).content).toContain(
    "BGM+230+U1+4'DTM+137:20260309:102'FTX+ACD+++NOT NEEDED'RFF+ON:P1'DTM+171:20260301:102'NAD+BY+ACME'NAD+SU+SHOP'" +
      "LIN+1+2+BOLT:ZZZ'QTY+182:4,5:CS'PRI+AAA:1,01'RFF+ON:P1:1'UNS+S'",
  );
});

test('an amount finer than cents is not rounded', () => {
  const undoing = { ...UNDOING, action: 'cancel-invoice', side: 'supplier', amount: '10.615' };
  expect(readBack(writeUndoing(undoing, X12, STAMP)).documents[0].total).toBe('10.615');
});

test('a return is written in a directory that has the message', () => {
  expect(undo(EDIFACT, { action: 'return-goods' }).version).toBe('D:01B:UN');
  expect(undo({ ...EDIFACT, version: 'D:98A:UN' }, { action: 'return-goods' }).version).toBe('D:98A:UN');
});

const money = fc.integer({ min: 1, max: 99_999_999 }).map((cents) => (cents / 100).toFixed(2));
const line = fc.record({
  orderLine: key,
  items: fc.uniqueArray(key, { minLength: 1, maxLength: 3 }),
  description: fc.oneof(key, fc.constant(undefined)),
  quantity: fc.constantFrom('1', '1.250', '12000'),
  unit: fc.constantFrom('EA', 'CA', 'KGM', 'BX'),
  price: money,
});
const details = fc.record({
  number: key.map((number) => `U${number}`),
  reason: typed,
  order: fc.record({ number: key }),
  undoes: fc.record({ number: key }),
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  amount: money,
  currency: fc.constantFrom('EUR', 'USD'),
});

const removed = ({ lines }) => ({ lines: lines.map(({ orderLine }) => ({ orderLine, action: 'remove' })) });
const counted = ({ number, lines }) => ({ number, lines: lines.map(({ quantity, unit }) => ({ quantity, unit })) });
const returned = (undoing) => ({ ...counted(undoing), shipments: [undoing.undoes.number] });
const credited = ({ number, lines, amount, currency, undoes }) => ({
  number,
  total: amount,
  currency,
  invoices: [undoes.number],
  lines: lines.map(({ orderLine, quantity, unit, price }) => ({ orderLine, quantity, unit, price })),
});
const DEBIT = { x12: { type: '812', direction: 'debit' }, edifact: { type: 'INVOIC', nature: 'debit-note' } };
const CREDIT = { x12: { type: '810', nature: 'credit-note' }, edifact: { type: 'INVOIC', nature: 'credit-note' } };
const types = (x12, edifact) => ({ x12: { type: x12 }, edifact: { type: edifact } });

test.each([
  ['cancel-order', 'buyer', types('860', 'ORDCHG'), removed],
  ['cancel-order', 'supplier', types('865', 'ORDRSP'), removed],
  ['return-goods', 'buyer', types('180', 'RETANN'), returned],
  ['return-goods', 'supplier', types('180', 'RETINS'), returned],
  ['cancel-invoice', 'buyer', DEBIT, credited],
  ['cancel-invoice', 'supplier', CREDIT, credited],
])('%s as the %s reads back with the same values, whatever the characters', (action, side, kinds, expected) => {
  fc.assert(
    fc.property(precedent({ x12: '850', edifact: 'ORDERS' }), details, (order, undoing) => {
      const read = undo(order, { ...undoing, action, side });
      const { sender, receiver } = order.interchange;
      expect(read).toMatchObject({ ...kinds[order.standard], ...expected(undoing) });
      expect(read).toMatchObject({
        test: order.test,
        date: '2026-03-09',
        interchange: side === 'buyer' ? { sender, receiver } : { sender: receiver, receiver: sender },
        buyer: { identifiers: order.buyer.identifiers },
        supplier: { identifiers: order.supplier.identifiers },
        orders: [undoing.order],
        lines: undoing.lines.map(({ items }) => ({ items })),
      });
      // An 812 has no place for a description.
      const descriptions = ({ lines }) => lines.map(({ description }) => essenceOf(description ?? '', read));
      if (read.type !== '812') expect(descriptions(read)).toEqual(descriptions(undoing));
    }),
    { seed: 860, numRuns: 200 },
  );
});
