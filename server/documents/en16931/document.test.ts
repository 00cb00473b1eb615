import { describe, expect, test, vi } from 'vitest';
import { toCii } from './testing/cii';
import { adjustment, IBAN, invoice, line, party } from './testing/invoice';
import { documentIn, SYNTAXES } from './testing/read';
import { toUbl } from './testing/ubl';

describe.each(SYNTAXES)('in $syntax', ({ syntax, write }) => {
  const read = (changes) => documentIn(write(invoice(changes)));

  test('an invoice gives all that an ERP books from, and no bank account', () => {
    const document = read({
      order: 'PO-9',
      despatch: 'LS-3',
      dueDate: '2026-03-31',
      earlier: { number: 'R-2026-2' },
      payment: { means: '58', account: IBAN },
      seller: party({
        endpoint: { value: '991-01', scheme: '0204' },
        id: { value: '4000001000005', scheme: '0088' },
        legalId: { value: 'HRB 77' },
      }),
      lines: [
        line({
          orderLine: '10',
          standardId: { value: '4000001000012', scheme: '0160' },
          buyerItem: 'B-1',
          sellerItem: 'S-1',
          price: '275.00',
          priceBase: '10',
          allowances: [adjustment()],
        }),
      ],
      charges: [adjustment({ amount: '5.00' })],
      totals: { prepaid: '20.00', rounding: '0.05' },
    });
    expect(document).toEqual({
      standard: syntax,
      type: syntax === 'ubl' ? 'Invoice' : 'CrossIndustryInvoice',
      version: 'urn:cen.eu:en16931:2017',
      kind: 'invoice',
      nature: 'invoice',
      purpose: 'original',
      test: false,
      number: 'R-2026-17',
      date: '2026-03-01',
      dueDate: '2026-03-31',
      supplier: {
        name: 'Tischlerei Süd GmbH',
        endpoint: { id: '991-01', qualifier: '0204' },
        identifiers: ['991-01', '4000001000005', 'DE123456789', 'HRB 77'],
        country: 'DE',
        vatId: 'DE123456789',
      },
      buyer: { name: 'Librairie du Port', identifiers: ['FR32123456789'], country: 'FR', vatId: 'FR32123456789' },
      orders: [{ number: 'PO-9' }],
      shipments: ['LS-3'],
      invoices: ['R-2026-2'],
      currency: 'EUR',
      total: '105.00',
      prepaid: '20.00',
      amounts: { lines: '100.00', charges: '5.00', net: '105.00', tax: '19.95', gross: '124.95', rounding: '0.05' },
      adjustments: [{ amount: '5.00', reason: 'Agreed', tax: { category: 'S', rate: '19' } }],
      taxes: [{ category: 'S', rate: '19', base: '105.00', amount: '19.95' }],
      lines: [
        {
          number: '1',
          orderLine: '10',
          items: ['4000001000012', 'B-1', 'S-1'],
          itemTypes: ':EN:IN:SA',
          description: 'Oak shelf',
          quantity: '4',
          unit: 'EA',
          price: '275.00',
          priceBase: '10',
          amount: '100.00',
          adjustment: '-10.00',
          tax: { category: 'S', rate: '19' },
        },
      ],
      digest: expect.stringMatching(/^[0-9a-f]{64}$/),
      problems: [],
    });
  });

  test('a number too long to be matched on is an error', () => {
    expect(read({ number: '7'.repeat(201) }).problems).toMatchObject([{ code: 'key-too-long' }]);
  });

  test('NA is no order', () => expect(read({ order: 'NA' }).orders).toEqual([]));

  test.each([
    ['383', 'debit-note'],
    ['384', 'corrected'],
    ['386', 'prepayment'],
    ['389', 'self-billed'],
    ['325', 'pro-forma'],
    ['326', 'invoice'],
  ])('type %s is read as %s', (type, nature) => expect(read({ type }).nature).toBe(nature));

  test('amounts are in plain notation and keep their sign', () => {
    expect(read({ totals: { payable: '+0119.50' } }).total).toBe('119.50');
    expect(read({ totals: { payable: '-.5' } }).total).toBe('-0.5');
  });
});

test('a credit note is one in either syntax, with its total as written', () => {
  const expected = { nature: 'credit-note', total: '119.00', lines: [{ quantity: '4' }], problems: [] };
  expect(documentIn(toUbl(invoice({ type: '381' }), 'CreditNote'))).toMatchObject({ ...expected, type: 'CreditNote' });
  expect(documentIn(toCii(invoice({ type: '381' })))).toMatchObject(expected);
});

test.each(['America/Los_Angeles', 'Pacific/Auckland'])(
  'a date is the same day in %s, whatever surrounds it',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const cii = documentIn(toCii(invoice()).replace('20260301', '\r\n\t\t20260301\r\n\t'));
    const ubl = documentIn(toUbl(invoice({ date: '2026-03-01+13:00' })));
    vi.unstubAllEnvs();
    expect([cii, ubl]).toMatchObject(Array(2).fill({ date: '2026-03-01', problems: [] }));
  },
);
