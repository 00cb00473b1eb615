import { quote } from '../en16931/findings';
import { dayOf, isDecimal } from '../en16931/values';
import { type Check, everywhere, once, required, when } from './checks';
import { booleanOf } from './element';

const number: Check = (element, report) => {
  if (element.children.length > 0 || isDecimal(element.text)) return;
  const message = `${element.localName} is ${quote(element)}, which is not a number written like 1234.50.`;
  report('invalid-number', element, message);
};

const day: Check = (element, report) => {
  if (element.children.length > 0 || element.text === '' || dayOf(element)) return;
  const form = element.name.startsWith('cbc:') ? 'YYYY-MM-DD' : 'YYYYMMDD';
  report('invalid-date', element, `${quote(element)} is not a calendar day written as ${form}.`);
};

const chargeIndicator: Check = (element, report) => {
  const indicator = element.children[0] ?? element;
  if (booleanOf(indicator) !== undefined) return;
  report('invalid-indicator', indicator, `ChargeIndicator is ${quote(indicator)}, and must be true or false.`);
};

const codedDay = when((element) => element.attribute('format')?.text === '102', day);

/** Of two values for one term, only the first would be read. */
const single = (prefix: string, names: string) =>
  names.split(' ').map((name) => once('repeated-element', `${prefix}:${name}`));

const UBL_DOCUMENT = [
  ...single('cbc', 'ID IssueDate DueDate InvoiceTypeCode CreditNoteTypeCode DocumentCurrencyCode'),
  ...single('cac', 'OrderReference AccountingSupplierParty AccountingCustomerParty LegalMonetaryTotal'),
];
const UBL_LINE = single('cbc', 'ID InvoicedQuantity CreditedQuantity LineExtensionAmount');
const UBL_TAX = single('cbc', 'ID Percent');

/** The part of the UBL and CII schemas without which a figure or a date would be silently left out. */
export const checkValueTypes = everywhere({
  'ubl:Invoice': UBL_DOCUMENT,
  'cn:CreditNote': UBL_DOCUMENT,
  'cac:InvoiceLine': UBL_LINE,
  'cac:CreditNoteLine': UBL_LINE,
  'cac:Price': single('cbc', 'PriceAmount BaseQuantity'),
  'cac:TaxCategory': UBL_TAX,
  'cac:ClassifiedTaxCategory': UBL_TAX,
  'cac:TaxTotal': single('cbc', 'TaxAmount'),
  'cac:TaxSubtotal': single('cbc', 'TaxableAmount TaxAmount'),
  'cac:LegalMonetaryTotal': single(
    'cbc',
    'LineExtensionAmount TaxExclusiveAmount TaxInclusiveAmount PrepaidAmount PayableAmount',
  ),
  'rsm:CrossIndustryInvoice': single('rsm', 'ExchangedDocument SupplyChainTradeTransaction'),
  'rsm:ExchangedDocument': single('ram', 'ID IssueDateTime'),
  'ram:ApplicableHeaderTradeSettlement': single(
    'ram',
    'InvoiceCurrencyCode SpecifiedTradeSettlementHeaderMonetarySummation',
  ),
  'ram:ApplicableTradeTax': single('ram', 'CalculatedAmount BasisAmount CategoryCode RateApplicablePercent'),
  'ram:SpecifiedLineTradeDelivery': single('ram', 'BilledQuantity'),
  'ram:SpecifiedTradeSettlementLineMonetarySummation': single('ram', 'LineTotalAmount'),
  '*Amount': [number],
  '*Quantity': [number],
  '*Percent': [number],
  '*Date': [day],
  '*DateTimeString': [codedDay],
  '*DateString': [codedDay],
  'cac:AllowanceCharge': [required('invalid-indicator', 'cbc:ChargeIndicator'), ...single('cbc', 'Amount')],
  '*ChargeIndicator': [chargeIndicator],
});
