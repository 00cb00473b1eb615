import { expect, test } from 'vitest';
import { toCii } from '../en16931/testing/cii';
import { adjustment, IBAN, invoice, line, party } from '../en16931/testing/invoice';
import { codesIn, documentIn } from '../en16931/testing/read';
import { toUbl } from '../en16931/testing/ubl';

const full = invoice({
  order: 'PO-9',
  despatch: 'LS-3',
  earlier: { number: 'R-2026-2' },
  object: { value: 'M-1', scheme: 'MG' },
  attachment: { id: 'A', type: 'application/pdf' },
  period: { start: '2026-02-01', end: '2026-02-28' },
  seller: party({ endpoint: { value: '4000001000005', scheme: '0088' } }),
  payee: { name: 'Factor AG' },
  delivery: { date: '2026-02-27' },
  payment: { means: '58', account: IBAN },
  allowances: [adjustment()],
  lines: [line({ orderLine: '10', price: '25.0001', origin: 'PL', attribute: { name: 'Wood', value: 'Oak' } })],
});
const ubl = toUbl(full);
const cii = toCii(full);

const element = (name) => new RegExp(`<${name}[ >].*?</${name}>`, 's');
const twice = (name) => (xml) => xml.replace(element(name), '$&$&');
const adding = (name, child) => (xml) => xml.replace(`</${name}>`, `<${child}>1</${child}>$&`);
const marking = (name, attribute) => (xml) => xml.replace(new RegExp(`<${name}(?=[ >])`), `$& ${attribute}="EUR"`);

test('an invoice that uses most groups is valid in both syntaxes', () => {
  expect([codesIn(ubl), codesIn(cii)]).toEqual([[], []]);
});

test.each([
  ['UBL-SR-03', twice('cac:DespatchDocumentReference')],
  ['UBL-SR-04', twice('cac:AdditionalDocumentReference')],
  ['UBL-SR-06', twice('cac:InvoiceDocumentReference')],
  ['UBL-SR-08', twice('cac:InvoicePeriod')],
  ['UBL-SR-09', twice('cbc:RegistrationName')],
  ['UBL-SR-12', twice('cac:PartyTaxScheme')],
  [
    'UBL-SR-21',
    (xml) =>
      xml.replace(
        '</cac:PayeeParty>',
        `${'<cac:PartyLegalEntity><cbc:CompanyID/></cac:PartyLegalEntity>'.repeat(2)}$&`,
      ),
  ],
  ['UBL-SR-24', twice('cac:Delivery')],
  ['UBL-SR-27', twice('cbc:PaymentMeansCode')],
  ['UBL-SR-30', twice('cbc:AllowanceChargeReason')],
  ['UBL-SR-35', twice('cac:OrderLineReference')],
  ['UBL-SR-43', (xml) => xml.replace('>130<', '>916<')],
  ['UBL-SR-53', (xml) => xml.replace('<cbc:CompanyID>FR32123456789</cbc:CompanyID>', '')],
  ['UBL-CR-666', adding('cac:AdditionalDocumentReference', 'cac:Attachment')],
  ['UBL-CR-673', adding('cac:AdditionalDocumentReference', 'cbc:DocumentDescription')],
  ['UBL-DT-07', (xml) => xml.replace(' filename="a"', '')],
])('%s, and nothing else, is found', (rule, change) => {
  expect(codesIn(change(ubl))).toEqual([rule]);
});

test.each([
  ['CII-SR-014', twice('ram:TypeCode')],
  ['CII-SR-069', twice('ram:Description')],
  ['CII-SR-459', twice('ram:URIUniversalCommunication')],
  ['CII-SR-473', twice('ram:ActualAmount')],
  ['CII-SR-487', twice('ram:DuePayableAmount')],
  ['CII-DT-005', marking('ram:LineID', 'schemeID')],
  ['CII-DT-010', marking('ram:TypeCode', 'listID')],
  ['CII-DT-018', adding('ram:DespatchAdviceReferencedDocument', 'ram:TypeCode')],
  ['CII-DT-027', adding('ram:DespatchAdviceReferencedDocument', 'ram:FormattedIssueDateTime')],
  ['CII-DT-031', marking('ram:GrandTotalAmount', 'currencyID')],
  ['CII-DT-081', adding('ram:BillingSpecifiedPeriod', 'ram:PurposeCode')],
  ['CII-DT-096', adding('ram:PostalTradeAddress', 'ram:AdditionalStreetName')],
  ['CII-DT-101', marking('ram:URIID', 'schemeName')],
])('%s, and nothing else, is found', (rule, change) => expect(codesIn(change(cii))).toEqual([rule]));

test.each([
  ['invalid-number', ubl.replace('>25.0001<', '>25,00<'), '"25,00"'],
  ['invalid-number', cii.replace('>25.0001<', `>${'9'.repeat(5000)}<`), '999…'],
  ['invalid-date', ubl.replace('2026-03-01', '01.03.2026'), 'YYYY-MM-DD'],
  ['invalid-date', cii.replace('20260301', '20260230'), '"20260230"'],
  ['repeated-element', twice('cbc:PayableAmount')(ubl), 'PayableAmount appears 2 times'],
  ['invalid-indicator', ubl.replace('>false<', '>no<'), '"no"'],
])('%s is a fault of syntax that shows the value (%#)', (code, xml, shown) => {
  const syntaxFaults = documentIn(xml).problems.filter(({ stage }) => !stage);
  expect(syntaxFaults).toMatchObject([{ severity: 'error', code, message: expect.stringContaining(shown) }]);
});
