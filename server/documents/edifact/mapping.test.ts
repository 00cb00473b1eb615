import { describe, expect, test } from 'vitest';
import { codes, readMessage } from '../edi/testing/files';

test('an ORDERS gives its parties by role, and exact lines', () => {
  const body =
    "BGM+220+00123+9'DTM+137:202612011030:203'DTM+2:261209:101'NAD+DP+D4::9'NAD+IV+S1::9'NAD+SU+M1::9++Mill'" +
    "LIN+1++401:EN'PIA+1+A1:SA+LOT7:NB'QTY+21:250:C62'PRI+AAA:3.99:::100'LIN+2++402:EN'QTY+21:4:CS'QTY+59:12'PRI+AAB:10'ALC+A'PCD+3:5'UNS+S";
  expect(readMessage('ORDERS', body)).toMatchObject({
    orders: [{ number: '00123' }],
    date: '2026-12-01',
    deliveryDate: '2026-12-09',
    buyer: { identifiers: ['S1'] },
    supplier: { name: 'Mill' },
    lines: [
      { items: ['401', 'A1'], unit: 'EA', priceBase: '100', amount: '9.98' },
      { unit: 'CA', pack: '12', amount: '38.00' },
    ],
    problems: [],
  });
});

test.each([
  ['29', "5'QTY+21:10", 'accepted', 'accept', '10'],
  ['4', "3'QTY+21:10'QTY+113:6", 'changed', 'change', '6'],
  ['29', "5'QTY+21:10'QTY+113:6'QTY+83:4", 'changed', 'change', '10'],
  ['4', "3'QTY+21:10'SCC+1'QTY+113:3'SCC+1'QTY+113:5", 'changed', 'change', '8'],
  ['4', "7'QTY+21:10", 'changed', 'remove', '0'],
  ['27', "'QTY+21:10", 'rejected', 'remove', '0'],
  ['12', "'QTY+21:10", 'pending', 'hold', '10'],
])('an ORDRSP of function %s with the line %s is %s', (code, line, answer, action, quantity) => {
  expect(readMessage('ORDRSP', `BGM+231+R1+${code}'RFF+ON:P1'LIN+1+${line}`)).toMatchObject({
    answer,
    purpose: 'original',
    orders: [{ number: 'P1' }],
    lines: [{ number: '1', orderLine: undefined, action, quantity }],
  });
});

test('an ORDCHG cancels or changes', () => {
  expect(readMessage('ORDCHG', "BGM+230+C1+1'RFF+ON:P1")).toMatchObject({ kind: 'order-change', purpose: 'cancel' });
  expect(readMessage('ORDCHG', "BGM+230+C1+4'RFF+ON:P1'LIN+1+3'QTY+21:4'RFF+LI::7").lines).toMatchObject([
    { orderLine: '7', action: 'change', quantity: '4' },
  ]);
});

test('a DESADV covers several orders, and its packages stay out of the line before', () => {
  const body = "BGM+351+S1'RFF+ON:P1'CPS+1'LIN+1++A'QTY+12:5'CPS+2'PAC+1'QTY+52:6'LIN+2++B'QTY+12:12'RFF+ON:P2:30";
  expect(readMessage('DESADV', body)).toMatchObject({
    orders: [{ number: 'P1' }, { number: 'P2' }],
    lines: [
      { quantity: '5', pack: undefined, order: undefined },
      { quantity: '12', pack: '6', order: { number: 'P2' }, orderLine: '30' },
    ],
  });
});

describe('an INVOIC', () => {
  test.each([
    ['381', '80.00', 'credit-note'],
    ['380', '-80.00', 'invoice'],
    ['381', '-80.00', 'credit-note'],
    ['325', '80.00', 'pro-forma'],
  ])('of type %s keeps the total %s as written', (type, total, nature) => {
    expect(readMessage('INVOIC', `BGM+${type}+C1'RFF+IV:I1'RFF+ON:NONE'UNS+S'MOA+77:${total}`)).toMatchObject({
      nature,
      total,
      invoices: ['I1'],
      orders: [],
    });
  });

  test('gives what is payable, prepaid and taxed', () => {
    expect(
      readMessage(
        'INVOIC',
        "BGM+380+I1'UNS+S'MOA+77:120'MOA+113:20'MOA+9:100:EUR'TAX+7+VAT+++:::20+S'MOA+125:100'MOA+124:20",
      ),
    ).toMatchObject({
      total: '100',
      prepaid: '20',
      currency: 'EUR',
      amounts: { gross: '120', tax: '20' },
      taxes: [{ category: 'S', rate: '20', base: '100', amount: '20' }],
    });
  });

  test.each([
    ["PAT+22'DTM+13:20261215:102'PAT+3'DTM+13:20270115:102", '2027-01-15'],
    ["PAT+22++5:3:D:10'PAT+1++5:3:D:30", '2027-01-30'],
    ['PYT+1++5:3:M:2', '2027-02-28'],
  ])('with %s is due on %s', (terms, dueDate) => {
    expect(readMessage('INVOIC', `BGM+380+I1'DTM+137:20261231:102'${terms}'UNS+S'MOA+77:1`).dueDate).toBe(dueDate);
  });

  test('without a total is in error', () =>
    expect(codes(readMessage('INVOIC', 'BGM+380+I1'))).toEqual(['missing-segment']));
});

test('a REMADV keeps payment, discount, deductions and credits apart', () => {
  const body =
    "BGM+481+T1'DOC+380+I1'MOA+9:100'MOA+12:88'MOA+52:2'RFF+ON:P1'AJT+3'MOA+5:10'DOC+381+C1'MOA+12:25'UNS+S'MOA+12:63";
  expect(readMessage('REMADV', body)).toMatchObject({
    total: '63',
    settlements: [
      {
        invoice: 'I1',
        order: { number: 'P1' },
        paid: '88',
        discount: '2',
        deductions: [{ amount: '10', reason: 'Damaged goods (code 3)' }],
      },
      { invoice: 'C1', creditNote: true, paid: '-25' },
    ],
    problems: [],
  });
});

test('a CONTRL answers an interchange, its groups and their messages', () => {
  expect(
    readMessage('CONTRL', "UCI+R7+A+B+7'UCF+G1+A+B+7'UCM+2+ORDERS:D:96A:UN+4'UCS+5'UCD+12+3").receipts,
  ).toMatchObject([
    { interchangeControl: 'R7', verdict: 'accepted', messages: [] },
    {
      groupControl: 'G1',
      messages: [
        { control: '2', verdict: 'rejected', reasons: ['Segment 5, element 2: A value is invalid (code 12)'] },
      ],
    },
  ]);
});

test('an APERAK that quotes an invoice and its order answers the invoice', () => {
  expect(readMessage('APERAK', "BGM+305+K1+27'RFF+ON:P1'RFF+IV:I1'ERC+E4'FTX+AAO+++Price differs").advices).toEqual([
    { type: 'INVOIC', number: 'I1', verdict: 'rejected', reasons: ['Code E4: Price differs'] },
  ]);
});

test.each([
  [
    'RECADV',
    "BGM+632+G1'RFF+AAK:S1'CPS+1'LIN+1++A'QTY+12:10'QTY+194:9",
    { kind: 'goods-receipt', shipments: ['S1'], lines: [{ quantity: '9' }] },
  ],
  [
    'RETANN',
    "BGM+70E+R1'RFF+DQ:S1'LIN+1++A'QTY+61:2",
    { kind: 'return', shipments: ['S1'], lines: [{ quantity: '2' }] },
  ],
  ['RETINS', "BGM+71E+R2'LIN+1++A'QTY+61:2", { kind: 'return', number: 'R2' }],
  [
    'INVRPT',
    "BGM+35+V1'LIN+1++A'LOC+14+W1'QTY+145:40'QTY+97:60",
    { stock: [{ items: ['A'], location: 'W1', quantities: { onHand: '40', minimum: '60' } }] },
  ],
  ['PRICAT', 'BGM+9+X1', { kind: 'other' }],
])('a message of type %s is mapped', (type, body, expected) => {
  expect(readMessage(type, body)).toMatchObject({ ...expected, problems: [] });
});
