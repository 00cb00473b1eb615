import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPlainInvoice } from './plain-invoice';
import { edifactInvoice, x12Invoice } from './testing/edi';

const PARTIES = "NAD+SU+4000001000005::9'NAD+BY+4000002000004::9";
const LINE = "LIN+1'QTY+47:4'MOA+203:100'PRI+AAA:25";
const invoic = (lines, summary, type) => edifactInvoice(`${PARTIES}'${lines}'UNS+S'${summary}`, type);
const verdicts = (invoice) => checkPlainInvoice(invoice).map(({ severity, code }) => `${severity} ${code}`);

test.each([
  ['no European field at all', x12Invoice('IT1*1*4*EA*25~TDS*10000')],
  ['freight, an allowance and tax', x12Invoice('IT1*1*4*EA*25~TDS*11550~TXI*ST*8~SAC*C*D240***1000~SAC*A*C310***250')],
  ['tax on the lines alone', x12Invoice('IT1*1*4*EA*25~TXI*ST*8~TDS*10800')],
  ['tax on the lines and again in the summary', x12Invoice('IT1*1*4*EA*25~TXI*ST*8~TDS*10800~TXI*ST*8')],
  ['a price per thousand', x12Invoice('IT1*1*500*EA*12*TP~TDS*600')],
  ['lines that were added up before rounding', x12Invoice(`${'IT1**1*EA*0.125~'.repeat(8)}TDS*100`)],
  ['a credit with a negative total', x12Invoice('IT1*1*4*EA*25~TDS*-10000', 'BIG*20260301*A-17*****CR')],
  ['a prepayment', invoic(LINE, "MOA+77:119'MOA+176:19'MOA+113:50'MOA+9:69")],
  ['stated rounding', invoic(LINE, "MOA+176:19.40'MOA+165:-0.40'MOA+9:119")],
  ['a line allowance', invoic("LIN+1'QTY+47:4'MOA+203:90'PRI+AAB:25'ALC+A'PCD+1:10", 'MOA+86:90')],
])('an invoice with %s passes', (_, invoice) => expect(checkPlainInvoice(invoice)).toEqual([]));

test('a total that nothing accounts for is an error, with the sum spelled out', () => {
  expect(checkPlainInvoice(x12Invoice('IT1*1*4*EA*25~TDS*12000~TXI*ST*8~SAC*A*C310***250'))).toEqual([
    {
      severity: 'error',
      stage: 'semantics',
      code: 'invoice-total',
      message: 'The total is 120.00, but lines 100.00 - allowances 2.50 + tax 8.00 makes it 105.50.',
      where: "the invoice's total",
    },
  ]);
});

test('a line whose amount is not its quantity times its price is an error', () => {
  expect(checkPlainInvoice(invoic("LIN+10'QTY+47:4'MOA+203:110'PRI+AAA:25", 'MOA+86:110'))).toMatchObject([
    {
      severity: 'error',
      message: "The line's amount is 110, but 4 at 25 is 100.00.",
      where: 'invoice line 1 (numbered 10)',
    },
  ]);
});

test.each([
  ['without the charges', x12Invoice('IT1*1*4*EA*25~SAC*C*D240***500~TDS*10500~SAC*C*D240***500')],
  ['discount for early payment', x12Invoice('IT1*1*4*EA*25~TDS*9800***200')],
  ['rates without amounts', x12Invoice('IT1*1*4*EA*25~TDS*9700~SAC*A*C310****3*3')],
  ['rates without amounts', invoic(`${LINE}'TAX+7+VAT+++:::19`, 'MOA+86:119')],
  ['other amounts', invoic(LINE, "MOA+64:12.50'MOA+86:112.50")],
  ['cannot be compared', x12Invoice('IT1*1*4*EA~TDS*10000')],
  ['price may be rounded', invoic("LIN+1'QTY+47:300'MOA+203:100'PRI+AAA:0.33", 'MOA+86:100')],
  ['another unit', invoic("LIN+1'QTY+47:4'QTY+59:6'MOA+203:600'PRI+AAA:25", 'MOA+86:600')],
])('a difference that the invoice can account for is a warning: %s', (cause, invoice) => {
  expect(checkPlainInvoice(invoice)).toMatchObject([{ severity: 'warning', message: expect.stringContaining(cause) }]);
});

test('a rate of tax accounts for no more than it comes to', () => {
  expect(checkPlainInvoice(x12Invoice('IT1*1*4*EA*25~TDS*1000000~TXI*ST**8'))).toMatchObject([
    {
      severity: 'error',
      message: 'The total is 10000.00, but the lines add up to 100.00. Its other rates and amounts add at most 8.00.',
    },
  ]);
});

const x12With = (line, summary) => (total) => x12Invoice(`IT1*1*4*EA*25~${line}TDS*${total * 100}${summary}`);

test.each([
  ['a rate of tax', x12With('', '~TXI*ST**8'), 108, 110],
  ['a rate written as a fraction', x12With('', '~TXI*ST**.08'), 108, 110],
  ['a rate on the line and again in the summary', x12With('TXI*ST**8~', '~TXI*ST**8'), 108, 116],
  ['two taxes', x12With('', '~TXI*ST**6~TXI*LS**2'), 108, 111],
  ['a charge in percent, with tax on it', x12With('', '~TXI*ST**10~SAC*C*D240****3*10'), 121, 124],
  ['a charge for each unit', x12With('', '~SAC*C*D240******2'), 108, 111],
  ['an allowance in percent', x12With('', '~SAC*A*C310****3*3'), 97, 90],
  ['an allowance without a figure', x12With('', '~SAC*A*C310'), 60, 110],
  ['a priced subline', x12With('SLN*1**A*1*EA*5~', ''), 120, 130],
  ['a rate of VAT', (total) => invoic(`${LINE}'TAX+7+VAT+++:::19`, `MOA+86:${total}`), 119, 122],
  ['freight in the summary', (total) => invoic(LINE, `MOA+64:12'MOA+86:${total}`), 112, 115],
  ['a charge in the summary', (total) => invoic(LINE, `MOA+86:${total}'ALC+C'PCD+2:5`), 105, 108],
])('%s bounds the total', (_, withTotal, within, beyond) => {
  expect(verdicts(withTotal(within))).toEqual(['warning invoice-total']);
  expect(verdicts(withTotal(beyond))).toEqual(['error invoice-total']);
});

test.each([
  ['a base', (tax) => invoic(LINE, `MOA+77:${100 + tax}'TAX+7+VAT+++:::20+S'MOA+125:100'MOA+124:${tax}`)],
  ['no base', (tax) => invoic(LINE, `MOA+77:${100 + tax}'MOA+176:${tax}'TAX+7+VAT+++:::20+S'MOA+124:${tax}`)],
  ['a rate on the line alone', (tax) => invoic(`${LINE}'TAX+7+VAT+++:::20+S`, `MOA+77:${100 + tax}'MOA+176:${tax}`)],
  ['TXI03', (tax) => x12Invoice(`IT1*1*4*EA*25~TDS*${Math.round((100 + tax) * 100)}~TXI*ST*${tax}*20`)],
  ['a fraction', (tax) => x12Invoice(`IT1*1*4*EA*25~TDS*${Math.round((100 + tax) * 100)}~TXI*ST*${tax}*.2*****100`)],
])('tax with %s must follow from its rate', (_, withTax) => {
  expect([20, 20.01, 20.5, 60].map((tax) => verdicts(withTax(tax)))).toEqual([
    [],
    [],
    ['warning tax-amount'],
    ['error tax-amount'],
  ]);
});

test('too little tax is an error only against a stated base', () => {
  const summary = "MOA+77:105'TAX+7+VAT+++:::20+S'MOA+124:5";
  expect(checkPlainInvoice(invoic(LINE, summary))).toEqual([]);
  expect(checkPlainInvoice(invoic(LINE, `${summary}'MOA+125:100`))).toMatchObject([
    { severity: 'error', message: 'The tax is 5, but 20% of 100 is 20.00.' },
  ]);
});

test('a credit note needs no lines, and an invoice without any gets a warning', () => {
  expect(verdicts(x12Invoice('TDS*5000', 'BIG*20260301*A-17*****CR'))).toEqual([]);
  expect(verdicts(x12Invoice('TDS*5000'))).toEqual(['warning invoice-total']);
});

test('the number, the date and the parties are needed', () => {
  expect(verdicts(x12Invoice('IT1*1*4*EA*25~TDS*10000', 'BIG'))).toEqual([
    'error invoice-number',
    'error invoice-date',
  ]);
  expect(verdicts(edifactInvoice(`${LINE}'UNS+S'MOA+86:100`))).toEqual([
    'error invoice-supplier',
    'error invoice-buyer',
  ]);
});

test('a correct total passes however the sender rounds, and one that is a dollar more does not', () => {
  const line = fc.record({ quantity: fc.integer({ min: 1, max: 999 }), price: fc.integer({ min: 1, max: 9_999_999 }) });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), fc.boolean(), (lines, roundsEach) => {
      const priced = lines.map(({ quantity, price }) => ({ quantity, price: new Big(price).div(10_000) }));
      const cents = priced
        .map(({ quantity, price }) => price.times(quantity).times(100))
        .reduce((sum, amount) => sum.plus(roundsEach ? amount.round() : amount), new Big(0))
        .round();
      const body = priced.map(({ quantity, price }) => `IT1**${quantity}*EA*${price.toFixed(4)}~`).join('');
      expect(verdicts(x12Invoice(`${body}TDS*${cents}`))).toEqual([]);
      expect(verdicts(x12Invoice(`${body}TDS*${cents.plus(120)}`))).toEqual(['error invoice-total']);
    }),
    { seed: 810 },
  );
});
