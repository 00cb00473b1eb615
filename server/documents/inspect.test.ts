import { expect, test } from 'vitest';
import { set, x12File } from './edi/testing/files';
import { inspect } from './inspect';

const invoice = (number, cents) => set('810', `BIG*20261201*${number}~IT1*1*4*EA*25~TDS*${cents}`);

test('an invoice that intake would reject for its content is named, apart from the faults of the file', () => {
  expect(inspect(Buffer.from(x12File(invoice('A1', 10000), invoice('A2', 12000))))).toMatchObject({
    problems: [],
    invoiceFindings: [
      {
        severity: 'error',
        code: 'invoice-total',
        message: 'The total is 120.00, but the lines add up to 100.00.',
        where: "the invoice's total, in invoice A2",
      },
    ],
  });
});

test('figures that could not be read are not judged', () => {
  expect(inspect(Buffer.from(x12File(invoice('A1', '1x'))))).toMatchObject({
    problems: [{ code: 'invalid-number' }],
    invoiceFindings: [],
  });
});
