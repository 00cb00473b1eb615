import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { desk, OPERATOR } from '../intake/testing/desk';
import { invoice, order, shipment } from '../intake/testing/x12';
import { deleteReferenceRow, importReference } from '../operations/reference';
import { listReference } from '../queries/reference';
import { readReference } from './read';

const read = (text) => readReference('items', Buffer.from(text)).rows;

describe('a CSV file', () => {
  test('gives the same rows however a spreadsheet saved it', () => {
    const description = fc.string({ unit: fc.constantFrom(...'aé€œ ,;"\n\t') }).map((text) => `x${text}x`);
    const saved = [
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows-1252'),
      fc.constantFrom('\n', '\r\n', '\r'),
    ];
    const property = fc.property(description, ...saved, (text, delimiter, charset, end) => {
      const table = stringify(
        [['Articles 2027'], [], ['DÉSIGNATION', 'Code interne', 'EAN'], ['', '', ''], [text, '007', '0012']],
        { delimiter },
      );
      const bytes = iconv.encode(`sep=${delimiter}\n${table}`.replaceAll('\n', end), charset, { addBOM: true });
      expect(read(bytes)).toEqual([{ item: '0012', supplier: '', code: '007', description: text }]);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    [
      'item,code,name\nA,1,"two\nlines"\n4.00638E+12,2,x',
      'line 4, item: 4.00638E+12 is a code that a spreadsheet has rounded',
    ],
    ['item,code\nA,1\nA,2', 'line 3, code: line 2 gives A another code'],
    ['item,code\nA,1\nB,"2\nC,3', 'line 3: a quote is opened'],
    ['item,code\nA,1,2', 'line 2: has more cells'],
    ['item;code;pack\nA;1;1.000', 'line 2, pack: 1.000 can be read two ways'],
    ['item,price\nA,1', 'line 1, code: the header has no such column'],
  ])('%j is refused by line', (text, message) => expect(() => read(text)).toThrow(message));
});

async function stocked() {
  const installation = await desk();
  const { services } = installation;
  const load = (text, replace?) =>
    importReference(services, OPERATOR, { kind: 'items', bytes: Buffer.from(text), replace });
  return { ...installation, load, rows: async (filter?) => (await listReference(services, 'items', filter)).items };
}

test("an import lets a failed invoice go on, whatever its GTIN's leading zeros", async () => {
  const { load, send, invoice: cycle, feed } = await stocked();
  await load('item,code\nNUT,M-1');
  await send(invoice('I', '', 100, { lines: [[1, '00036000291452', 'EA', '1']] }));
  expect((await cycle('I')).state).toBe('EnrichmentFailed');
  expect(await load('item,code\n36000291452,M-2')).toMatchObject({ retried: 1 });
  expect((await feed({ type: 'edi.invoices' }))[0].data.invoice.lines[0].itemCode).toBe('M-2');
});

test('an import corrects rows, keeps what it leaves out, and replaces all only when asked', async () => {
  const { load, rows, services } = await stocked();
  await load('item,code,pack\n36000291452,M-1,6\nB,M-2,');
  await load('item,code\n036000291452,M-9');
  expect(await rows()).toMatchObject([{ item: '036000291452', code: 'M-9', pack: '6' }, { item: 'B' }]);
  expect(await rows({ after: (await listReference(services, 'items', { limit: 1 })).next })).toMatchObject([
    { item: 'B' },
  ]);
  await load('item,code\nC,M-3\nD,M-4', true);
  await deleteReferenceRow(services, OPERATOR, 'items', { item: 'D' });
  expect(await rows()).toMatchObject([{ item: 'C' }]);
});

test("an item's pack lets cases be compared with eaches", async () => {
  const { load, send, order: cycle } = await stocked();
  await load('item,code,pack\nBOLT,M-1,12');
  await send(order('PO', { lines: [[24, 'BOLT']] }), shipment('S', { PO: [[2, 'BOLT', 'CA']] }));
  expect((await cycle('PO')).lines[0].shipped).toBe('24');
});
