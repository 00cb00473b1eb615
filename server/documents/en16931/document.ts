import { distinct, isPlaceholder } from '../edi/codes';
import { addItemCode, type CodedItem } from '../edi/item-codes';
import { MAX_KEY_LENGTH } from '../edi/limits';
import { priceBaseOf } from '../edi/lines';
import { decimalsOf, isZero, negate, positive } from '../edi/numbers';
import { edifactUnit } from '../edi/units';
import { INVOICE_NATURES } from '../edifact/invoice';
import { withoutIbans } from '../iban';
import type {
  BusinessDocument,
  Decimal,
  DocumentOf,
  InvoiceAdjustment,
  Line,
  OrderReference,
  Party,
  TaxRate,
} from '../model';
import type { Report } from './findings';
import type { Adjusted, Adjustment, Invoice, InvoiceLine, Tax, Term, TradeParty } from './invoice';
import { billedLinesOf } from './profiles';
import { CREDITOR_SCHEME } from './rules/parties';
import { dayOf, money, numberOf, sumOf } from './values';

const GLN_SCHEME = '0088';
/** Senders also put GTINs under the GLN's scheme. */
const GTIN_SCHEMES = ['0160', GLN_SCHEME];

/** In plain notation, with the decimals that were written. */
const decimalOf = (term: Term | undefined): Decimal | undefined =>
  term && numberOf(term)?.toFixed(decimalsOf(term.text));

const textOf = (term: Term | undefined) => term?.text || undefined;
/** `checkKeys` reports what this cuts. */
export const keyOf = (term: Term | undefined) =>
  textOf(term)
    ?.slice(0, MAX_KEY_LENGTH)
    .replace(/[\ud800-\udbff]$/, '');
const references = (terms: (Term | undefined)[]) => distinct(terms.map(keyOf)).filter((text) => !isPlaceholder(text));
const ordersOf = (terms: (Term | undefined)[]): OrderReference[] => references(terms).map((number) => ({ number }));

/** Identifiers that are unique in the world come before those that only two partners know. */
function partyOf(party: TradeParty | undefined): Party | undefined {
  if (!party) return undefined;
  const under = (wanted: (scheme?: string) => boolean) =>
    party.identifiers.filter(({ scheme }) => wanted(scheme?.text)).map(({ value }) => value);
  const endpoint = keyOf(party.endpoint?.value);
  return {
    endpoint: endpoint ? { id: endpoint, qualifier: keyOf(party.endpoint?.scheme) } : undefined,
    name: textOf(party.name) ?? textOf(party.tradingName),
    country: keyOf(party.address?.country),
    vatId: keyOf(party.vatIds[0]),
    identifiers: references([
      party.endpoint?.value,
      ...under((scheme) => scheme === GLN_SCHEME),
      ...party.vatIds,
      party.legalId?.value,
      ...under((scheme) => scheme !== CREDITOR_SCHEME),
      party.taxRegistration,
    ]),
  };
}

const taxRateOf = (tax: Tax | undefined): TaxRate | undefined =>
  tax && { category: textOf(tax.category), rate: decimalOf(tax.rate) };

function adjustmentOf({ allowances, charges }: Adjusted): Decimal | undefined {
  if (allowances.length + charges.length === 0) return undefined;
  return money(sumOf(charges.map(({ amount }) => amount)).minus(sumOf(allowances.map(({ amount }) => amount))));
}

function invoiceAdjustmentOf({ amount, reason, reasonCode, taxes }: Adjustment, allowance: boolean): InvoiceAdjustment {
  const stated = decimalOf(amount);
  return {
    amount: stated && allowance ? negate(stated) : stated,
    reason: withoutIbans(textOf(reason)) ?? textOf(reasonCode),
    tax: taxRateOf(taxes[0]),
  };
}

function itemOf({ standardIds: [standard], buyerItemId, sellerItemId }: InvoiceLine): CodedItem {
  const item: CodedItem = { items: [], itemTypes: undefined };
  const add = (term: Term | undefined, type: string) => addItemCode(item, references([term])[0], type, 'edifact');
  add(standard?.value, GTIN_SCHEMES.includes(standard?.scheme?.text ?? '') ? 'EN' : '');
  add(buyerItemId, 'IN');
  add(sellerItemId, 'SA');
  return item;
}

function lineOf(line: InvoiceLine): Line {
  return {
    number: keyOf(line.id),
    order: ordersOf([line.order])[0],
    orderLine: references([line.orderLine])[0],
    ...itemOf(line),
    description: withoutIbans(textOf(line.name)),
    quantity: decimalOf(line.quantity),
    unit: edifactUnit(keyOf(line.unit)?.toUpperCase() ?? ''),
    price: decimalOf(line.price),
    priceBase: priceBaseOf(positive(decimalOf(line.priceBase))),
    amount: decimalOf(line.amount),
    adjustment: adjustmentOf(line),
    tax: taxRateOf(line.taxes.find(({ isVat }) => isVat)),
  };
}

/** Numbers are stored and matched on, so one that had to be cut must not pass for whole. */
export function checkKeys({ number, order, lines }: Invoice, report: Report): void {
  for (const key of [number, order, ...lines.map((line) => line.order)]) {
    if (key && key.text.length > MAX_KEY_LENGTH) {
      report('key-too-long', key, `The value has ${key.text.length} characters; a number may have ${MAX_KEY_LENGTH}.`);
    }
  }
}

type Source = Pick<BusinessDocument, 'standard' | 'type' | 'interchange' | 'digest' | 'problems'>;

export function documentOf(invoice: Invoice, source: Source): DocumentOf<'invoice'> {
  const { totals } = invoice;
  const lines = billedLinesOf(invoice);
  const prepaid = decimalOf(totals.prepaid);
  return {
    kind: 'invoice',
    nature:
      source.type === 'CreditNote' ? 'credit-note' : (INVOICE_NATURES.get(invoice.typeCode?.text ?? '') ?? 'invoice'),
    version: keyOf(invoice.specification),
    test: invoice.test,
    number: keyOf(invoice.number),
    date: dayOf(invoice.issueDate),
    purpose: invoice.copy ? 'copy' : 'original',
    buyer: partyOf(invoice.buyer),
    supplier: partyOf(invoice.seller),
    orders: ordersOf([invoice.order, ...lines.map(({ order }) => order)]),
    invoices: references(invoice.earlierInvoices.map(({ number }) => number)),
    earlierDate: dayOf(invoice.earlierInvoices[0]?.date),
    shipments: references(invoice.despatches),
    dueDate: dayOf(invoice.dueDate),
    currency: keyOf(invoice.currency)?.toUpperCase(),
    total: decimalOf(totals.payable),
    prepaid: prepaid && !isZero(prepaid) ? prepaid : undefined,
    amounts: {
      lines: decimalOf(totals.lines),
      allowances: decimalOf(totals.allowances),
      charges: decimalOf(totals.charges),
      net: decimalOf(totals.net),
      tax: decimalOf(invoice.vatTotals.find(({ currency }) => currency === invoice.currency?.text)?.amount),
      gross: decimalOf(totals.gross),
      rounding: decimalOf(totals.rounding),
    },
    adjustments: [
      ...invoice.allowances.map((each) => invoiceAdjustmentOf(each, true)),
      ...invoice.charges.map((each) => invoiceAdjustmentOf(each, false)),
    ],
    taxes: invoice.breakdowns.map(({ tax, base, amount }) => ({
      category: textOf(tax?.category),
      rate: decimalOf(tax?.rate),
      base: decimalOf(base),
      amount: decimalOf(amount),
      exemption: withoutIbans(textOf(tax?.exemptionReason)) ?? textOf(tax?.exemptionCode),
    })),
    lines: lines.map(lineOf),
    ...source,
  };
}
