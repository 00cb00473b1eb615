import { describe, expect, test } from 'vitest';
import { codes, isa, read, readSet } from '../edi/testing/files';

describe('an 850', () => {
  test('gives its parties by role, and exact lines', () => {
    const body =
      'BEG*00*SA*00123*R2*20261201~DTM*002*20261209~N1*ST*Depot*92*D4~N1*BT*Shop*92*S1~N1*RI*First Bank*92*B9~N1*VN*Mill*92*M1~' +
      'PO1*1*250*PC*3.99*HP*VN*A1*BO*RED*UP*012~PO1*2*4*CS*10.00**VN*A2~PO4*12~SAC*A*C310***150~SAC*C*D240****3*10~SAC*A*X***900*******01';
    expect(readSet('850', body)).toMatchObject({
      kind: 'order',
      number: '00123',
      orders: [{ number: '00123', release: 'R2' }],
      deliveryDate: '2026-12-09',
      buyer: { name: 'Shop', identifiers: ['S1'] },
      supplier: { identifiers: ['M1'] },
      lines: [
        { number: '1', items: ['A1', '012'], unit: 'EA', priceBase: '100', amount: '9.98' },
        { unit: 'CA', pack: '12', amount: '42.50', adjustment: '2.50' },
      ],
      problems: [],
    });
  });

  test('needs a real number', () => expect(codes(readSet('850', 'BEG*00*SA*N/A'))).toEqual(['missing-element']));
});

test.each([
  ['AD', 'ACK*IA*10*EA', 'accepted', 'accept', '10'],
  ['AC', 'ACK*IA*6*EA~ACK*IB*4*EA', 'changed', 'change', '10'],
  ['AD', 'ACK*IA*6*EA~ACK*IR*4*EA', 'changed', 'change', '6'],
  ['AC', 'ACK*IP*10*EA~ACK*DR*10*EA', 'changed', 'change', '10'],
  ['AC', 'ACK*IP~ACK*IQ*8', 'changed', 'change', '8'],
  ['AC', 'ACK*IB*0*EA', 'changed', 'change', '10'],
  ['AC', 'ACK*IR*10*EA', 'changed', 'remove', '0'],
  ['AH', 'PID*F', 'pending', 'hold', '10'],
  ['RJ', 'PID*F', 'rejected', 'remove', '0'],
])('an 855 of type %s with %s is %s', (type, acks, answer, action, quantity) => {
  expect(readSet('855', `BAK*00*${type}*P1*20261201*****20261203~PO1*7*10*EA*2~${acks}`)).toMatchObject({
    answer,
    date: '2026-12-03',
    lines: [{ orderLine: '7', action, quantity }],
    problems: [],
  });
});

test.each([
  ['QD*10*4', 'change', '4'],
  ['QI*10*15', 'change', '15'],
  ['QI*10*5', 'change', '15'],
  ['QI*15*', 'change', '15'],
  ['PC*10*3', 'change', '10'],
  ['AI*5*5', 'add', '5'],
  ['DI*10*0', 'remove', '0'],
])('an 860 or 865 line %s leaves the quantity that stands', (change, action, quantity) => {
  const expected = { sequence: '2', lines: [{ orderLine: '1', action, quantity }] };
  expect(readSet('860', `BCH*04*SA*P1**2~POC*1*${change}*EA`)).toMatchObject({
    kind: 'order-change',
    purpose: 'change',
    ...expected,
  });
  expect(readSet('865', `BCA*00*AT*P1**2~POC*1*${change}*EA`)).toMatchObject({
    kind: 'order-response',
    answer: 'changed',
    ...expected,
  });
});

describe('an 856', () => {
  const shipped = (body) =>
    readSet('856', `BSN*00*S1*20261207~HL*1**S~${body}`).lines.map((line) => [
      line.order?.number,
      line.items[0],
      line.quantity,
    ]);

  test('gives each item to its ancestor, not to the nearest order', () => {
    expect(
      shipped('HL*2*1*O~PRF*P1~HL*3*1*O~PRF*P2~HL*4*2*P~HL*5*4*I~LIN**VN*A~SN1**5*EA~HL*6*3*I~LIN**VN*B~SN1**7*EA'),
    ).toEqual([
      ['P1', 'A', '5'],
      ['P2', 'B', '7'],
    ]);
  });

  test('takes an order from the item itself', () => {
    expect(shipped('HL*2*1*I~LIN**VN*A~SN1**5*EA~PRF*P9')).toEqual([['P9', 'A', '5']]);
  });

  test('counts goods once when two levels state them', () => {
    expect(shipped('HL*2*1*O~PRF*P1~HL*3*2*P~LIN**UK*C~SN1**1*CA~HL*4*3*I~LIN**VN*A~SN1**12*EA')).toEqual([
      ['P1', 'A', '12'],
    ]);
    expect(shipped('HL*2*1*I~LIN**VN*A~SN1**12*EA~PRF*P1~HL*3*2*P~SN1**6*EA~HL*4*2*P~SN1**6*EA')).toEqual([
      ['P1', 'A', '12'],
    ]);
  });

  test('with a parent that does not exist is in error', () => {
    expect(codes(readSet('856', 'BSN*00*S1~HL*1**S~HL*2*9*I~SN1**1*EA'))).toEqual(['unknown-parent']);
  });
});

describe('an 810', () => {
  test('has implied decimals in its total, and orders by line', () => {
    const body =
      'BIG*20261208*I1**NA***CI~IT1*1*2*EA*50**VN*A*PO*P1*PL*4~IT1*2*1*EA*20~REF*PO*P2~TDS*12550~TXI*ST*3.00~SAC*C*D240***250';
    expect(readSet('810', body)).toMatchObject({
      nature: 'invoice',
      total: '125.50',
      amounts: { tax: '3.00', charges: '2.50' },
      orders: [{ number: 'P1' }, { number: 'P2' }],
      lines: [
        { number: '1', orderLine: '4', items: ['A'], amount: '100.00' },
        { orderLine: undefined, amount: '20.00' },
      ],
    });
  });

  test('that credits keeps its sign as written', () => {
    expect(readSet('810', 'BIG*20261208*C1*****CR~REF*OI*I1~TDS*-8000')).toMatchObject({
      nature: 'credit-note',
      invoices: ['I1'],
      total: '-80.00',
    });
  });

  test.each([
    ['ITD*01*3****20270115*30', '2027-01-15'],
    ['ITD*01*3*2**10~ITD*01*3*****30', '2027-01-07'],
    ['ITD*02*3*****10', '2027-01-10'],
  ])('with %s is due on %s', (terms, dueDate) => {
    expect(readSet('810', `BIG*20261208*I1~${terms}~TDS*1`).dueDate).toBe(dueDate);
  });
});

describe('an 820', () => {
  const settled = (total, body) => {
    const { settlements, problems } = readSet('820', `BPR*C*${total}*C*CHK~TRN*1*T1~ENT*1~${body}`);
    expect(problems).toEqual([]);
    return settlements.map(({ invoice, paid, discount, deductions }) => [
      invoice,
      paid,
      discount,
      ...deductions.map(({ amount }) => amount),
    ]);
  };

  test.each([
    ['inside the paid amount', 'RMR*IV*I1**88*100*2~ADX*-10*04'],
    ['stated in RMR and ADX', 'RMR*IV*I1**88*100*2*04*-10~ADX*-10*04'],
    ['stated in RMR alone, without a sign', 'RMR*IV*I1**88*100*2*04*10'],
    ['taken after the paid amount', 'RMR*IV*I1**98*100*2~ADX*-10*04'],
    ['outside the loop', 'ADX*-10*04*IV*I1~RMR*IV*I1**98*100*2'],
    ['inside and outside the loop', 'ADX*-10*04*IV*I1~RMR*IV*I1**88*100*2~ADX*-10*04'],
    ['beside an ADX for the discount', 'RMR*IV*I1**88*100*2~ADX*-2*L2~ADX*-10*04'],
  ])('counts a deduction once when it is %s', (_, body) => {
    expect(settled('88', body)).toEqual([['I1', '88', '2', '10']]);
  });

  test('keeps apart a credit note and a deduction that cites no invoice', () => {
    expect(settled('70', 'RMR*IV*I1**100~RMR*CM*C1**25~ENT*2~ADX*-5*CS')).toEqual([
      ['I1', '100', undefined],
      ['C1', '-25', undefined],
      [undefined, undefined, undefined, '5'],
    ]);
  });

  test('may be a prenotification', () => expect(readSet('820', 'BPR*P*0*C*ACH').prenotification).toBe(true));
});

describe('receipts', () => {
  test('a 997 without AK2 accepts its whole group', () => {
    expect(readSet('997', 'AK1*PO*000000042~AK9*A*1*1*1').receipts).toEqual([
      { groupCode: 'PO', groupControl: '000000042', verdict: 'accepted', reasons: [], messages: [] },
    ]);
  });

  test('a partial rejection names its sets, or stays partial', () => {
    expect(readSet('997', 'AK1*IN*7~AK9*P*2*2*1').receipts[0].verdict).toBe('partly-rejected');
    expect(
      readSet('999', 'AK1*IN*7~AK2*810*0002~IK3*BIG*2**8~IK4*1*373*8~IK5*R*5~AK9*P*2*2*1').receipts[0],
    ).toMatchObject({
      verdict: 'accepted',
      messages: [
        {
          control: '0002',
          verdict: 'rejected',
          reasons: expect.arrayContaining(['Segment 2 (BIG), element 1: The date is invalid (code 8)']),
        },
      ],
    });
  });

  test('a TA1 outside any group is a document', () => {
    expect(read(`${isa()}TA1*000004101*261201*0915*R*025~IEA*0*000000042~`).documents).toMatchObject([
      {
        type: 'TA1',
        problems: [],
        receipts: [
          { interchangeControl: '000004101', verdict: 'rejected', reasons: [expect.stringContaining('duplicate')] },
        ],
      },
    ]);
  });

  test('an 824 names the document and the reason', () => {
    expect(readSet('824', 'BGN*00*A1*20261209~OTI*TR*IV*I1*****7*0001*810~TED*010*Total differs').advices).toEqual([
      {
        type: '810',
        number: 'I1',
        groupControl: '7',
        messageControl: '0001',
        verdict: 'rejected',
        reasons: ['The total is out of balance (code 010): Total differs'],
      },
    ]);
  });
});

test.each([
  [
    '864',
    'BMG*00*Closed~MIT*M1~MSG*No deliveries on the 24th',
    { kind: 'text', text: 'Closed\nNo deliveries on the 24th' },
  ],
  [
    '180',
    'BGN*00*R1*20261210~PRF*P1~N9*SI*S1~BLI*VN*A*2*EA**5',
    { kind: 'return', orders: [{ number: 'P1' }], shipments: ['S1'], lines: [{ items: ['A'], quantity: '2' }] },
  ],
  [
    '812',
    'BCD*20261210*D1*H*1250*D**I1***P1',
    { kind: 'adjustment', direction: 'debit', total: '12.50', invoices: ['I1'], orders: [{ number: 'P1' }] },
  ],
  [
    '861',
    'BRA*G1*20261210*00*1~PRF*P1~RCD*1*9*EA~LIN**VN*A',
    { kind: 'goods-receipt', number: 'G1', lines: [{ items: ['A'], quantity: '9' }] },
  ],
  [
    '846',
    'BIA*00*MB*B1*20261210~N1*WH**92*W1~LIN**VN*A~QTY*33*40*EA',
    { stock: [{ items: ['A'], location: 'W1', quantities: { available: '40' } }] },
  ],
  [
    '852',
    'XQ*H*20261201*20261207~LIN**VN*A~ZA*QA**EA~SDQ*EA*92*L1*4*L2*6~ZA*QP**EA~SDQ*EA*92*L1*24',
    {
      date: '2026-12-07',
      stock: [{ location: 'L1', quantities: { available: '4', onOrder: '24' } }, { location: 'L2' }],
    },
  ],
])('a set of type %s is mapped', (type, body, expected) => {
  expect(readSet(type, body)).toMatchObject({ ...expected, problems: [] });
});
