import Big from 'big.js';
import type { Decimal, DocumentOf, InvoiceAdjustment, Line, OrderReference, TaxRate } from '../model';
import { absolute, amountOfCents, isZero, minus, negate, sumIfAny, tenThousandthsOf } from './numbers';
import type { Segment } from './segment';

/** Every field is set, so that all lines have one object shape. */
export const blankLine = (): Line => ({
  number: undefined,
  order: undefined,
  orderLine: undefined,
  items: [],
  itemTypes: undefined,
  description: undefined,
  quantity: undefined,
  unit: undefined,
  pack: undefined,
  price: undefined,
  priceBase: undefined,
  amount: undefined,
  adjustment: undefined,
  tax: undefined,
  action: undefined,
  deliveryDate: undefined,
});

/** An allowance or a charge, as an amount or else as a percentage of the line. */
export interface Adjustment {
  allowance: boolean;
  amount?: Decimal;
  percent?: Decimal;
  reason?: string;
  /** Its TAX or TXI. */
  tax?: Segment;
}

/** The usual line, a quantity at a price, needs no decimal arithmetic: whole numbers of this size are exact. */
function centsOf(quantity: Decimal, price: Decimal): number | undefined {
  const product = tenThousandthsOf(quantity) * tenThousandthsOf(price);
  if (!(Math.abs(product) < 1e15)) return undefined;
  const cents = ((Math.abs(product) + 5e5) / 1e6) | 0;
  return product < 0 ? 0 - cents : cents;
}

/** Quantity times price, with allowances and charges, rounded to hundredths with halves away from zero. */
export function lineAmount(
  { quantity, price, priceBase }: Line,
  adjustments: readonly Adjustment[] = [],
): Decimal | undefined {
  if (quantity === undefined || price === undefined) return undefined;
  const cents = priceBase || adjustments.length > 0 ? undefined : centsOf(quantity, price);
  return cents === undefined ? adjustedAmount(quantity, price, priceBase, adjustments) : amountOfCents(cents);
}

function adjustedAmount(
  quantity: Decimal,
  price: Decimal,
  priceBase: Decimal | undefined,
  adjustments: readonly Adjustment[],
): Decimal {
  let gross = new Big(quantity).times(price);
  if (priceBase) gross = gross.div(priceBase);
  let net = gross;
  for (const { allowance, amount, percent } of adjustments) {
    // The indicator gives the direction, whichever sign the sender adds; on a reversed line it is reversed too.
    const size = amount
      ? new Big(absolute(amount))
      : gross
          .abs()
          .times(absolute(percent ?? '0'))
          .div(100);
    net = allowance === gross.gte(0) ? net.minus(size) : net.plus(size);
  }
  return net.round(2, Big.roundHalfUp).toFixed(2);
}

/** A line's charges less its allowances. */
export function netAdjustment(line: Line, adjustments: readonly Adjustment[]): Decimal | undefined {
  const net = adjustments.length > 0 ? lineAmount(line, adjustments) : undefined;
  return net && minus(net, lineAmount(line) ?? net);
}

/** The allowances, or the charges, on a whole invoice. */
export function totalOf(adjustments: readonly Adjustment[], kind: 'allowances' | 'charges'): Decimal | undefined {
  const wanted = adjustments.filter(({ allowance }) => allowance === (kind === 'allowances'));
  return sumIfAny(wanted.map(({ amount }) => amount && absolute(amount)));
}

export function invoiceAdjustments(
  adjustments: readonly Adjustment[],
  rateOf: (tax: Segment | undefined) => TaxRate | undefined,
): InvoiceAdjustment[] {
  return adjustments.map(({ allowance, amount, reason, tax }) => ({
    amount: amount && (allowance ? negate(absolute(amount)) : absolute(amount)),
    reason,
    tax: rateOf(tax),
  }));
}

export const priceBaseOf = (base: Decimal | undefined): Decimal | undefined =>
  base === undefined || isZero(base) || Number(base) === 1 ? undefined : base;

const isSameOrder = (a: OrderReference, b: OrderReference | undefined): boolean =>
  a === b || (a.number === b?.number && a.release === b.release && a.byControl === b.byControl);

export function distinctOrders(orders: (OrderReference | undefined)[]): OrderReference[] {
  const cited: OrderReference[] = [];
  for (const order of orders) if (order && !isSameOrder(order, cited.at(-1))) cited.push(order);
  if (cited.length < 2) return cited;
  return [...new Map(cited.map((order) => [`${order.number}\n${order.release ?? ''}`, order])).values()];
}

/** The orders that a header cites, and then those that the lines do. */
export const ordersWith = (cited: OrderReference[], lines: Line[]): OrderReference[] =>
  distinctOrders(
    lines.some(({ order }) => order && !isSameOrder(order, cited[0]))
      ? [...cited, ...lines.map(({ order }) => order)]
      : cited,
  );

/** Each once, and without the orders that are cited by their envelope alone. */
export const orderNumbersOf = ({ orders }: { orders: OrderReference[] }): string[] => [
  ...new Set(orders.flatMap(({ number, byControl }) => (byControl ? [] : number))),
];

type Answer = DocumentOf<'order-response'>['answer'];

/** A header's "accepted" does not hide the changes that its lines make. */
export function answerWith(lines: Line[], stated: Answer): Answer {
  return stated === 'accepted' && lines.some(({ action }) => action && action !== 'accept') ? 'changed' : stated;
}
