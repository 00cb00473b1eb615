import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toCii } from '../documents/en16931/testing/cii';
import { invoice, line, party } from '../documents/en16931/testing/invoice';
import { toUbl } from '../documents/en16931/testing/ubl';
import { search } from '../queries/search';
import { packageRoot } from '../runtime/paths';
import { column, desk, openReasons } from './testing/desk';

const filesIn = (...path) =>
  readdirSync(join(...path))
    .sort()
    .map((name) => readFileSync(join(...path, name)));
const examples = (standard) => filesIn(packageRoot, 'examples', standard);

test.each([
  ['x12', 'PO-1001', '1488.00'],
  ['edifact', '4500078215', '936.04'],
])('the %s examples close their order, first to last and last to first', async (standard, key, invoiced) => {
  for (const files of [examples(standard), examples(standard).reverse()]) {
    const { send, order, faults } = await desk();
    await send(...files);
    const cycle = await order(key);
    expect(cycle).toMatchObject({ state: 'CLOSED', escalated: false, totals: { invoiced, balance: '0.00' } });
    expect([cycle.documents.map(({ status }) => status), await faults()]).toEqual([Array(6).fill('applied'), []]);
  }
});

describe.each([
  ['UBL', toUbl],
  ['CII', toCii],
])('an invoice in %s for an EDIFACT order', (_, write) => {
  const gln = (value) => ({ endpoint: { value, scheme: '0088' } });
  const honey = (price, amount, seller = gln('2002000000019')) =>
    Buffer.from(
      write(
        invoice({
          order: '4500078215',
          seller: party(seller),
          buyer: party({ name: 'Marches Bellerive', vatId: 'FR32123456789', ...gln('2001000000012') }),
          lines: [line({ orderLine: '1', sellerItem: 'LF-1101', quantity: '60', price, amount })],
        }),
      ),
    );

  async function given(bytes) {
    const installation = await desk();
    const last = await installation.send(...examples('edifact').slice(0, 4), bytes);
    return {
      ...installation,
      last,
      bill: await installation.invoice('R-2026-17'),
      placed: await installation.order('4500078215'),
    };
  }

  test('is matched and routed', async () => {
    const { bill, placed } = await given(honey('4.20', '252.00'));
    expect([bill.state, placed.totals.invoiced, ...column(placed, 'invoiced')]).toEqual([
      'Routed',
      '299.88',
      '60',
      '0',
      '0',
    ]);
  });

  test('at another price gets an Invoice Response', async () => {
    const { bill, feed } = await given(honey('4.50', '270.00'));
    const [{ data }] = await feed({ type: 'edi.outgoing.rejection', subject: bill.id });
    expect([bill.state, ...openReasons(bill)]).toEqual(['BusinessRejected', 'business']);
    expect(data.content).toMatch(/schemeID="0088">2002000000019<[\s\S]*>RE<[\s\S]*>PRI</);
  });

  test('from a supplier under an unknown name waits, with the order as its candidate', async () => {
    const { bill, last, placed, document } = await given(honey('4.20', '252.00', {}));
    expect(bill.state).toBe('SemanticallyValid');
    expect(await document(last)).toMatchObject({ status: 'held', candidates: [placed.id] });
  });
});

const samples = process.env.EDICYCLE_SAMPLES;

test.skipIf(!samples)('every public file is accounted for, and each that is not applied says why', async () => {
  const { receive, services, document, faults } = await desk();
  for (const folder of ['x12', 'edifact', 'ubl', 'cii']) {
    for (const bytes of filesIn(samples, 'corpus', folder)) {
      const { documents } = await receive(bytes);
      expect(documents).not.toEqual([]);
      for (const each of documents) {
        const { status, reason, cycles } = await document(each);
        expect(
          status === 'applied' ? cycles.length > 0 || each.type.match(/997|999|CONTRL/) : reason,
          each.number,
        ).toBeTruthy();
      }
    }
  }
  const { items, documents } = await search(services, { q: 'XX-1234' });
  expect(items[0]).toMatchObject({ key: 'XX-1234', state: 'SENT', test: true });
  expect(documents).toMatchObject(
    Array(3).fill({ type: '855', status: 'held', reason: expect.stringContaining('not reversed') }),
  );
  expect(await faults()).toEqual([]);
});
