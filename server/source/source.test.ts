import fc from 'fast-check';
import { expect, test } from 'vitest';
import { invoice } from '../documents/en16931/testing/invoice';
import { toUbl } from '../documents/en16931/testing/ubl';
import { readDocuments } from '../documents/read';
import { ROWS_A_PAGE, sourceOf } from '.';
import { findSpan } from './edi';

const UNB = "UNB+UNOC:3+FERNHILL+KESTREL+260301:0900+1+OPENSESAME'";
const orders = (number, { quantity = '10', lines = 1 } = {}) =>
  `UNH+${number}+ORDERS:D:96A:UN'BGM+220+PO-${number}+9'NAD+SU+++L?'Été?+Cie'${"LIN+1++BOLT:SA'QTY+21:1'".repeat(lines - 1)}LIN+1++BOLT:SA'QTY+21:${quantity}:PCE'UNT+${4 + 2 * lines}+${number}'`;

function shown(bytes, wanted?) {
  const [{ problems }] = readDocuments(bytes).documents;
  const source = sourceOf(bytes, problems, wanted);
  const marked = source.faults
    .filter(({ row }) => row >= source.first)
    .map(({ row, from, to, problem }) => {
      const { text } = source.rows[row - source.first];
      return [problems[problem].code, `${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`];
    });
  return { ...source, marked: Object.fromEntries(marked), texts: source.rows.map(({ text }) => text) };
}

test.each(['latin1', 'utf8', 'utf16le'] as const)('a file in %s is shown masked, a segment to a row', (encoding) => {
  const { texts, rows } = shown(Buffer.from(`${UNB}${orders(1)}\nUNZ+1+1'`, encoding));
  expect(texts[0]).toBe("UNB+UNOC:3+FERNHILL+KESTREL+260301:0900+1+XXXXXXXXXX'");
  expect(texts[3]).toBe("NAD+SU+++L?'Été?+Cie'");
  expect(rows.map(({ label }) => label)).toEqual([undefined, 1, 2, 3, 4, 5, 6, undefined]);
});

test('a fault is marked at its component or element, in the message and in its envelope, however it is wrapped', () => {
  const file = `${UNB}${orders(1, { quantity: 'ten' })}UNZ+7+1'`;
  fc.assert(
    fc.property(fc.integer({ min: 7, max: 200 }), (width) => {
      const { marked } = shown(Buffer.from(file.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n')));
      expect(marked).toMatchObject({ 'invalid-number': "QTY+21:«ten»:PCE'", 'message-count': "UNZ+«7»+1'" });
    }),
    { seed: 12, numRuns: 30 },
  );
});

test('a finding on an invoice’s total or on one of its lines is marked at that segment', () => {
  const file = `${UNB}UNH+1+INVOIC:D:96A:UN'LIN+1'MOA+9:1'LIN+2'UNS+S'MOA+79:3'MOA+86:4.50'UNT+8+1'UNZ+1+1'`;
  const problems = ["the invoice's total", 'invoice line 2', 'invoice line 3'].map((where) => ({
    severity: 'error',
    where,
  }));
  const { rows, faults } = sourceOf(Buffer.from(file), problems);
  expect(faults.map(({ row, from, to }) => rows[row].text.slice(from, to))).toEqual(['4.50', 'LIN+2']);
});

test('a long document opens at the page of its first error', () => {
  const file = Buffer.from(`${UNB}${orders(1, { quantity: 'ten', lines: ROWS_A_PAGE })}UNZ+1+1'`);
  expect(shown(file)).toMatchObject({ page: 3, pages: 3, marked: { 'invalid-number': "QTY+21:«ten»:PCE'" } });
  expect(sourceOf(file, [], { page: 1 }).rows).toHaveLength(ROWS_A_PAGE);
});

test('a document is cut out of its file with its own envelope and none of its neighbours', () => {
  const file = Buffer.from(`${UNB}${orders(1)}UNZ+1+1'\n${UNB}${orders(2)}${orders(3)}${orders(4)}UNZ+3+1'`);
  const cut = (position) =>
    findSpan(file, position)
      ?.map((range) => file.toString('utf8', ...range))
      .join('');
  expect(cut(2)).toBe(`${UNB}${orders(3)}UNZ+3+1'`);
  expect(cut(4)).toBeUndefined();
});

test('XML on one line is indented, and a broken rule is marked at its element', () => {
  const xml = toUbl(invoice())
    .replace(/>\s+</g, '><')
    .replace(/(PayableAmount[^>]*>)[\d.]+/, '$199999.00');
  const { marked, rows } = shown(Buffer.from(xml));
  expect(marked['BR-CO-16']).toMatch(/^<cbc:PayableAmount[^>]*>«99999.00»<\/cbc:PayableAmount>$/);
  expect(rows.find(({ text }) => text.includes('PayableAmount')).depth).toBe(2);
  expect(rows.map(({ text }) => text).at(-1)).toBe('</Invoice>');
});
