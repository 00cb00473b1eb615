import { describe, expect, test } from 'vitest';
import { toCii } from './testing/cii';
import { FAULTS, VALID_BY_CATEGORY } from './testing/faults';
import { adjustment, invoice, line, party } from './testing/invoice';
import { codesIn, documentIn, SYNTAXES } from './testing/read';
import { toUbl } from './testing/ubl';

const MINIMUM = 'urn:factur-x.eu:1p0:minimum';
const BASIC_WL = 'urn:factur-x.eu:1p0:basicwl';
const BASIC = 'urn:cen.eu:en16931:2017#compliant#urn:factur-x.eu:1p0:basic';
const EXTENDED = 'urn:cen.eu:en16931:2017#conformant#urn:factur-x.eu:1p0:extended';

describe.each(SYNTAXES)('in $syntax', ({ write }) => {
  const codes = (changes) => codesIn(write(invoice(changes)));

  test.each(Object.keys(VALID_BY_CATEGORY))('an invoice of VAT category %s is valid', (category) => {
    expect(codes(VALID_BY_CATEGORY[category])).toEqual([]);
  });

  test.each(Object.keys(FAULTS))('%s is found', (rule) => expect(codes(FAULTS[rule])).toContain(rule));

  test('split payment is valid within Italy', () => {
    const italian = party({ address: { country: 'IT' }, vatId: 'IT12345678901' });
    expect(codes({ seller: italian, buyer: italian, lines: [line({ category: 'B', rate: '22' })] })).toEqual([]);
  });

  test('a finding gives its rule, the figures, the path and the line', () => {
    const xml = write(invoice({ totals: { gross: '119.10', payable: '119.10' } }));
    const lineNumber = xml.split('\n').findIndex((text) => text.includes('119.10')) + 1;
    expect(documentIn(xml).problems).toEqual([
      {
        severity: 'error',
        stage: 'semantics',
        code: 'BR-CO-15',
        message: 'The total with VAT (BT-112) is 119.10, but net 100.00 + VAT 19.00 makes it 119.00.',
        where: expect.stringMatching(new RegExp(`^/\\w+/.*/(TaxInclusive|GrandTotal)Amount, line ${lineNumber}$`)),
      },
    ]);
  });

  test('every faulty line is named, by its position', () => {
    const lines = [line({ name: undefined }), line(), line({ name: undefined })];
    const positions = documentIn(write(invoice({ lines }))).problems.map(({ where }) => /\[(\d)\]/.exec(where)[1]);
    expect(positions).toEqual(['1', '3']);
  });

  test('sums are exact where binary floating point is not', () => {
    expect(codes({ lines: ['0.10', '0.20', '90071992547409.93'].map((amount) => line({ amount })) })).toEqual([]);
    expect(codes({ lines: [line({ amount: '90071992547409.93' })], totals: { lines: '90071992547409.94' } })).toContain(
      'BR-CO-10',
    );
  });

  test('one rate written in two ways is one rate', () => {
    const breakdowns = [{ category: 'S', rate: '19.0', base: '200.00', amount: '38.00' }];
    expect(codes({ lines: [line(), line({ rate: '19.00' })], breakdowns })).toEqual([]);
  });

  test('a negative invoice is valid', () =>
    expect(codes({ lines: [line({ quantity: '-4', amount: '-100.00' })] })).toEqual([]));

  test('VAT may be off by less than one unit of currency', () => {
    expect(codes({ breakdown: { amount: '19.99' } })).toEqual([]);
    expect(codes({ breakdown: { amount: '20.00' } })).toContain('BR-S-09');
  });

  test('no finding quotes a card number', () => {
    expect(JSON.stringify(documentIn(write(invoice(FAULTS['BR-51']))))).not.toContain('411111');
  });

  test('an extended profile allows a cent for each line, and no more', () => {
    const offBy = (lines) => codes({ specification: EXTENDED, lines: [line(), line()], totals: { lines } });
    expect(offBy('200.02')).toEqual([]);
    expect(offBy('200.03')).toEqual(['BR-CO-10', 'BR-CO-13']);
  });

  test('only an extended profile leaves a subtotal line out of the sums', () => {
    const lines = [line({ status: 'GROUP', quantity: undefined }), line({ id: '1.1' })];
    const document = documentIn(write(invoice({ specification: EXTENDED, lines })));
    expect(document).toMatchObject({ problems: [], lines: [{ number: '1.1' }] });
    expect(codes({ lines })).toContain('BR-CO-10');
  });
});

test('a taxable amount that is a cent off passes in UBL and fails in CII, as in the official artefacts', () => {
  const centOff = invoice({ breakdown: { base: '100.01' } });
  expect(codesIn(toUbl(centOff))).toEqual([]);
  expect(codesIn(toCii(centOff))).toEqual(['BR-S-08']);
});

test('a CII invoice may leave out its VAT total only when it is nil', () => {
  expect(codesIn(toCii(invoice({ ...VALID_BY_CATEGORY.E, totals: { vat: undefined } })))).toEqual([]);
  expect(codesIn(toCii(invoice({ totals: { vat: undefined } })))).toEqual(['BR-CO-15']);
});

describe('a Factur-X profile is judged as what it claims to be', () => {
  const withoutLines = (changes) => ({ ...invoice(changes), lines: [] });

  test('MINIMUM needs no lines, breakdown or buyer address, but does need its totals', () => {
    const totals = { lines: undefined, payable: '50.00' };
    const minimum = { ...withoutLines({ specification: MINIMUM, buyer: { name: 'Port' }, totals }), breakdowns: [] };
    expect(codesIn(toCii(minimum))).toEqual([]);
    expect(codesIn(toCii({ ...minimum, totals: { ...minimum.totals, gross: undefined } }))).toEqual(['BR-14']);
  });

  test('BASIC WL needs no lines, but its totals must add up', () => {
    expect(codesIn(toCii(withoutLines({ specification: BASIC_WL, charges: [adjustment()] })))).toEqual([]);
    expect(codesIn(toCii(withoutLines({ specification: BASIC_WL, totals: { payable: '1.00' } })))).toEqual([
      'BR-CO-16',
    ]);
  });

  test('BASIC is held to every rule', () => {
    expect(codesIn(toCii(withoutLines({ specification: BASIC })))).toContain('BR-16');
  });

  test('EXTENDED counts freight that is listed apart among the charges', () => {
    const xml = toCii(invoice({ specification: EXTENDED, charges: [adjustment()] }))
      .replaceAll('SpecifiedTradeAllowanceCharge', 'SpecifiedLogisticsServiceCharge')
      .replaceAll('ActualAmount', 'AppliedAmount')
      .replaceAll('CategoryTradeTax', 'AppliedTradeTax');
    expect(codesIn(xml)).toEqual([]);
  });
});
