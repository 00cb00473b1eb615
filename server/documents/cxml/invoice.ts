import Big from 'big.js';
import { codeList, distinct } from '../edi/codes';
import { addDays } from '../edi/dates';
import { lineAmount } from '../edi/lines';
import { isZero, negate, sumIfAny } from '../edi/numbers';
import { keyOf } from '../en16931/document';
import type { Day, Decimal, InvoiceAmounts, Line, TaxShare } from '../model';
import type { XmlElement } from '../xml/element';
import {
  type ContentReader,
  citedPayload,
  descriptionOf,
  fromPortions,
  isGoods,
  itemOf,
  orderCitedIn,
  pricingOf,
  unitOf,
} from './lines';
import { PURPOSES } from './order';
import { all, choice, currencyOf, one, type Values } from './values';

const NATURES = codeList({
  'credit-note': 'creditmemo linelevelcreditmemo',
  'debit-note': 'debitmemo lineleveldebitmemo',
});
const LINE_NAMES = new Set(['InvoiceDetailItem', 'InvoiceDetailServiceItem', 'InvoiceDetailOrderSummary']);

/** As cXML numbers freight. */
const ON_NO_ORDER = '0';

type Signed = (amount: Decimal | undefined) => Decimal | undefined;

function lineOf(item: XmlElement, values: Values): Line {
  const reference = one(item, 'InvoiceDetailItemReference', 'InvoiceDetailServiceItemReference');
  const rate = one(item, 'UnitRate') ?? item;
  const line: Line = {
    number: keyOf(item.attribute('invoiceLineNumber')),
    orderLine: keyOf(reference?.attribute('lineNumber')),
    ...itemOf(reference),
    description: descriptionOf(reference),
    quantity: values.number(item.attribute('quantity')),
    unit: unitOf(rate),
    ...pricingOf(rate, values),
  };
  const percentage = values.number(one(item, 'Tax/TaxDetail')?.attribute('percentageRate'));
  const amount = values.money(item, 'SubtotalAmount') ?? lineAmount(line);
  return { ...line, amount, tax: percentage ? { rate: percentage } : undefined };
}

/** A credit of goods has a negative quantity, and a credit of a price difference a negative price. */
function credited({ quantity, price, amount, ...line }: Line): Line {
  const ofGoods = !price?.startsWith('-');
  return {
    ...line,
    quantity: quantity && (ofGoods ? quantity.replace('-', '') : undefined),
    price: ofGoods ? price : undefined,
    amount: amount && negate(amount),
  };
}

/** The charges, or the allowances, of the invoice and its lines. A percentage is of its holder's subtotal. */
function modifications(holders: XmlElement[], kind: 'Cost' | 'Deduction', values: Values): (Decimal | undefined)[] {
  return holders.flatMap((holder) =>
    ['InvoiceHeaderModifications', 'InvoiceItemModifications']
      .flatMap((name) => all(holder, `${name}/Modification/Additional${kind}`))
      .map((each) => {
        const percent = values.number(one(each, 'Percentage', 'DeductionPercent')?.attribute('percent'));
        const base = values.money(each.parent, 'OriginalPrice') ?? values.money(holder, 'SubtotalAmount');
        const share = percent && base && new Big(base).times(percent).div(100).round(2).toFixed(2);
        return values.number(one(each, 'Money', 'DeductionAmount/Money')) ?? share;
      }),
  );
}

function amountsOf(
  summary: XmlElement | undefined,
  items: XmlElement[],
  values: Values,
  signed: Signed,
): InvoiceAmounts {
  const holders = summary ? [summary, ...items] : items;
  const money = (name: string) => values.money(summary, name);
  const charges = [money('ShippingAmount'), money('SpecialHandlingAmount'), ...modifications(holders, 'Cost', values)];
  const allowances = [money('InvoiceDetailDiscount'), ...modifications(holders, 'Deduction', values)];
  return {
    lines: signed(money('SubtotalAmount')),
    charges: signed(sumIfAny(charges)),
    allowances: signed(sumIfAny(allowances)),
    net: signed(money('TotalAmountWithoutTax')),
    tax: signed(money('Tax')),
    // cXML's net amount is after discounts, and has the tax in it.
    gross: signed(money('NetAmount')),
  };
}

const taxesOf = (summary: XmlElement | undefined, values: Values, signed: Signed): TaxShare[] =>
  all(summary, 'Tax/TaxDetail').map((detail) => ({
    rate: values.number(detail.attribute('percentageRate')),
    base: signed(values.money(detail, 'TaxableAmount')),
    amount: signed(values.money(detail, 'TaxAmount')),
  }));

/** Stated, or else by the term that has neither discount nor penalty, or else by the last that has no penalty. */
function dueDateOf(header: XmlElement | undefined, date: Day | undefined, values: Values): Day | undefined {
  const stated = values.day(one(header, 'PaymentInformation')?.attribute('paymentNetDueDate'));
  if (stated || !date) return stated;
  const terms = [...all(header, 'PaymentTerm'), ...all(header, 'InvoiceDetailPaymentTerm')].flatMap((term) => {
    const percent = term.attribute('percentageRate') ?? one(term, 'Discount/DiscountPercent')?.attribute('percent');
    const discount = Number(values.number(percent) ?? values.money(term, 'Discount/DiscountAmount') ?? 0);
    const days = values.number(term.attribute('payInNumberOfDays'));
    return days && discount >= 0 ? { days: Number(days), discount } : [];
  });
  const [net] = terms.sort((a, b) => Math.sign(a.discount) - Math.sign(b.discount) || b.days - a.days);
  return net && addDays(date, net.days);
}

export const readInvoice: ContentReader = (message, values) => {
  const header = one(message, 'InvoiceDetailRequestHeader');
  const summary = one(message, 'InvoiceDetailSummary');
  const purpose = PURPOSES.get(choice(header, 'operation') ?? '');
  const stated = NATURES.get(choice(header, 'purpose') ?? '') ?? 'invoice';
  // cXML writes a credit with negative amounts, where the model lets the nature give the direction.
  const isCredit = stated === 'credit-note';
  const signed: Signed = (amount) => (amount && isCredit ? negate(amount) : amount);

  const orders = [...all(message, 'InvoiceDetailOrder'), ...all(message, 'InvoiceDetailHeaderOrder')];
  const itemsOf = ({ children }: XmlElement) =>
    children.filter((item) => LINE_NAMES.has(item.localName) && isGoods(item));
  const portions = orders.map((portion) => {
    const order = orderCitedIn(one(portion, 'InvoiceDetailOrderInfo'), values);
    const lines = itemsOf(portion).map((item) => (isCredit ? credited(lineOf(item, values)) : lineOf(item, values)));
    // A contract's lines must not pass for those of an order that the invoice also bills.
    return {
      order,
      lines: order || orders.length === 1 ? lines : lines.map((line) => ({ ...line, orderLine: ON_NO_ORDER })),
    };
  });
  const own = values.required(header ?? message, 'invoiceID', header?.attribute('invoiceID'));
  const earlier = values.reference(one(header, 'InvoiceIDInfo')?.attribute('invoiceID'));
  const date = values.day(header?.attribute('invoiceDate'));
  const deposit = signed(values.money(summary, 'DepositAmount'));
  const prepaid = deposit && !isZero(deposit) ? deposit : undefined;
  const amounts = amountsOf(summary, orders.flatMap(itemsOf), values, signed);
  // Some networks let the supplier leave the total empty, and add it up themselves.
  const { lines, tax, charges, allowances } = amounts;
  const payable = amounts.gross ?? (lines && sumIfAny([lines, tax, charges, allowances && negate(allowances)]));
  const notices = [header, ...orders.map((portion) => one(portion, 'InvoiceDetailShipNoticeInfo'))].map((holder) =>
    one(holder, 'ShipNoticeIDInfo', 'ShipNoticeReference'),
  );
  return {
    kind: 'invoice',
    nature: choice(header, 'isInformationOnly') === 'yes' ? 'pro-forma' : stated,
    // A deletion may have a number of its own, where the model's has that of the invoice that it cancels.
    number: (purpose === 'cancel' && earlier) || own,
    date,
    purpose,
    invoices: earlier && purpose !== 'cancel' ? [earlier] : [],
    earlierControl: earlier ? undefined : citedPayload(header, values),
    shipments: distinct(notices.map((notice) => values.reference(notice?.attribute('shipNoticeID')))),
    dueDate: dueDateOf(header, date, values),
    currency:
      currencyOf(one(summary, 'SubtotalAmount/Money')) ??
      currencyOf(one(summary, 'DueAmount/Money', 'NetAmount/Money')),
    total: signed(values.money(summary, 'DueAmount')) ?? (payable && sumIfAny([payable, prepaid && negate(prepaid)])),
    prepaid,
    amounts,
    taxes: taxesOf(summary, values, signed),
    ...fromPortions(portions),
  };
};
