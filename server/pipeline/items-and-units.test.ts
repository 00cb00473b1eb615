import { describe, expect, test } from 'vitest';
import { readDocuments } from '../documents/read';
import { column, desk, openReasons } from '../intake/testing/desk';
import { desadv, HONEY, invoic, orders } from '../intake/testing/edifact';
import { x12 } from '../intake/testing/x12';
import { intentsOf } from '../processes/purchase-order/intents';
import { undoing } from '../processes/purchase-order/undoing';
import { writerOf } from './undoing-documents';

const CODES = 'IN*551100*UK*10012345678902*VN*B-1';
const po = (codes, terms = '10*EA*5') => x12(850, ['BEG*00*SA*PO**20261201', `PO1*001*${terms}**${codes}`]);
const asn = (codes, quantity = '10*EA') =>
  x12(856, [
    'BSN*00*S*20261205*0900',
    'HL*1**S',
    'HL*2*1*O',
    'PRF*PO',
    'HL*3*2*I',
    `LIN*1*${codes}`,
    `SN1**${quantity}`,
  ]);
const bill = (codes, terms = '10*EA*5', more = [], cents = 5000) =>
  x12(810, ['BIG*20261206*I**PO', `IT1*1*${terms}**${codes}`, ...more, `TDS*${cents}`]);
const edited = (file, from, to) => Buffer.from(file.toString().replace(from, to));

async function outcomeOf(...files) {
  const { send, order, invoice } = await desk();
  await send(...files);
  const cycle = await invoice('I');
  return { order: await order('PO'), routed: cycle.state === 'Routed', told: JSON.stringify(cycle) };
}

describe('a line that shares only its number with the order', () => {
  test.each(['VN*ZZ-999', 'VP*ZZ-999', 'BP*551101', 'EN*5000000000012'])(
    'is not the ordered item as %s',
    async (codes) => {
      const { order, routed, told } = await outcomeOf(po(CODES), asn(codes), bill(codes));
      expect([routed, openReasons(order)]).toEqual([false, ['unordered-item']]);
      expect(told).toContain('the order has no such line');
    },
  );

  test('is not the ordered item under another GTIN in EDIFACT', async () => {
    const other = edited(invoic('I', 'PO'), HONEY, 'LIN+1++5000000000012:EN');
    const { routed, told } = await outcomeOf(orders('PO'), desadv('PO'), other);
    expect(routed).toBe(false);
    expect(told).toContain('5000000000012: the order has no such line');
  });

  test("is not the item whose supplier's code only the response gave", async () => {
    const answer = x12(855, ['BAK*00*AD*PO*20261201', 'PO1*1*10*EA*5**VN*B-1']);
    const { told } = await outcomeOf(po('IN*551100'), answer, asn('IN*551100'), bill('VN*ZZ-999'));
    expect(told).toContain('ZZ-999: the order has no such line');
  });

  test('is the item that a change has put on that line', async () => {
    const swap = x12(860, ['BCH*04*SA*PO**1*20261201*****20261203', 'POC*1*CA*10*10*EA*5**VN*B-2']);
    expect((await outcomeOf(po('VN*B-1'), swap, asn('VN*B-2'), bill('VN*B-2'))).routed).toBe(true);
  });

  test.each([
    ['IN*551100', 'VN*B-1'],
    ['ZZ*A', 'ZZ*B'],
    ['IN*551100', 'IN*000551100'],
    ['UK*10012345678902', 'UP*012345678905'],
  ])('is the item ordered as %s when it says %s', async (ordered, codes) => {
    const { order, routed } = await outcomeOf(po(ordered), asn(codes), bill(codes));
    expect([routed, order.state]).toEqual([true, 'INVOICED']);
  });
});

describe('a document that undoes an order', () => {
  /** The text of each step's document. */
  function written(...files) {
    const documents = files.flatMap((file) => [...readDocuments(file).documents]);
    const entries = documents.map((document) => ({
      kind: document.kind,
      at: 0,
      document: document.kind,
      ...intentsOf(document, {})[0].data,
    }));
    const order = { key: 'PO', qualifier: '', test: false, ledger: { entries }, side: 'buyer', document: documents[0] };
    return Object.fromEntries(
      undoing
        .plan(order.ledger, [], false)
        .map((step) => [step.action, writerOf(order, { ...step, reason: 'No' })?.({ control: 1, now: 0 }).content]),
    );
  }

  test('gives X12 qualifiers back as they came', () => {
    const steps = written(po(CODES), asn('VN*B-1', '4*EA'), bill('SK*77*VP*B-1', '4*EA*5', [], 2000));
    expect(steps['cancel-order']).toContain(`**${CODES}~`);
    expect(steps['return-goods']).toContain('BLI*VN*B-1*4*EA');
    expect(steps['cancel-invoice']).toContain('*SK*77*VP*B-1*');
  });

  test("gives EDIFACT types back as they came, and X12's by their scheme", () => {
    const own = edited(orders('PO'), `${HONEY}'\nQTY+21:10:PCE'\nPRI+AAA:50`, "LIN+1'PIA+5+B-1:SA'QTY+21:10:PCE");
    const steps = written(own, asn(CODES, '4*EA'));
    expect(steps['cancel-order']).toContain("LIN+1+2'PIA+5+B-1:SA'");
    expect(steps['return-goods']).toContain("PIA+5+551100:IN'PIA+1+10012345678902:EN'PIA+1+B-1:SA'");
  });

  test('gives EDIFACT types by their scheme in X12', () => {
    const steps = written(po(CODES), edited(desadv('PO'), HONEY, 'LIN+1++B-1:SA'));
    expect(steps['return-goods']).toContain('BLI*VN*B-1*10*EA');
  });
});

describe('an invoice in another unit than the order', () => {
  const billed = (ordered, terms, more, cents) =>
    outcomeOf(po('VN*A', ordered), asn('VN*A', ordered.replace(/\*[^*]*$/, '')), bill('VN*A', terms, more, cents));

  test.each([
    ['120*EA*2.5', '10*BX*30', ['PO4*12']],
    ['1*MP*300', '1000*KG*0.3', []],
    ['100*YD*3', '300*FT*1', []],
    ['3*CR*100', '3000*LT*0.1', []],
    ['3*TH*100', '30*HU*10', []],
    ['72*PR*4.16667', '1*GS*300', []],
  ])('matches %s as %s', async (ordered, terms, more) => {
    const { order, routed } = await billed(ordered, terms, more, 30000);
    expect([routed, column(order, 'invoiced')]).toEqual([true, [ordered.split('*')[0]]]);
  });

  test('matches in cartons of a stated pack', async () => {
    const cartons = invoic('I', 'PO', { lines: [HONEY, 'QTY+47:2:CT', 'QTY+59:5', 'MOA+203:500', 'PRI+AAA:250'] });
    expect((await outcomeOf(orders('PO'), desadv('PO'), cartons)).routed).toBe(true);
  });

  test.each([
    ['1*MP*250', '1000*KG*0.3', [], 'invoiced at 0.3 per KGM'],
    ['1*MP*296', '1000*KG*0.3000', [], 'invoiced at 0.3000 per KGM'],
    ['30*KG*6', '30000*GR*0.01', [], 'invoiced at 0.01 per'],
    ['1000*LT*0.3', '1000*KG*0.3', [], 'cannot be compared'],
    ['120*EA*2.5', '10*CT*30', [], 'cannot be compared'],
    ['10*CA*30', '10*BX*30', ['PO4*12'], 'cannot be compared'],
  ])('does not match %s as %s', async (ordered, terms, more, finding) => {
    const { routed, told } = await billed(ordered, terms, more, 30000);
    expect(routed).toBe(false);
    expect(told).toContain(finding);
  });
});

test('a price per hundred is written back as the price of one', () => {
  const lines = [{ items: ['A'], quantity: '200', price: '12.50', priceBase: '100' }];
  const entries = [
    { kind: 'order', at: 0, lines },
    { kind: 'invoice', at: 1, number: 'I', amount: '25.00', lines },
  ];
  expect(undoing.plan({ entries }, [], false)[0].detail.lines).toMatchObject([{ price: '0.125' }]);
});
