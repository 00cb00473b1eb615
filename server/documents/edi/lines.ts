import Big from 'big.js';
import type { Decimal, DocumentOf, InvoiceAdjustment, Line, OrderReference, TaxRate } from '../model';
import { absolute, decimalsOf, fromCents, isZero, minus, negate, sumIfAny } from './numbers';
import type { Segment } from './segment';

/** An allowance or a charge, as an amount or else as a percentage of the line. */
export interface Adjustment {
  allowance: boolean;
  amount?: Decimal;
  percent?: Decimal;
  reason?: string;
  /** Its TAX or TXI. */
  tax?: Segment;
}

/** The usual line, a whole quantity at a price in cents, needs no decimal arithmetic: small integers are exact. */
function wholeCents(quantity: Decimal, price: Decimal): number | undefined {
  if (quantity.length + price.length > 12 || decimalsOf(quantity) > 0 || decimalsOf(price) > 2) return undefined;
  return Number(quantity) * Math.round(Number(price) * 100);
}

/** Quantity times price, with allowances and charges, rounded to hundredths with halves away from zero. */
export function lineAmount(
  { quantity, price, priceBase }: Line,
  adjustments: readonly Adjustment[] = [],
): Decimal | undefined {
  if (quantity === undefined || price === undefined) return undefined;
  const simple = priceBase || adjustments.length > 0 ? undefined : wholeCents(quantity, price);
  if (simple !== undefined) return fromCents(String(simple));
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
  const amounts = adjustments.flatMap(({ allowance, amount }) =>
    amount && allowance === (kind === 'allowances') ? absolute(amount) : [],
  );
  return sumIfAny(amounts);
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

export function distinctOrders(orders: (OrderReference | undefined)[]): OrderReference[] {
  const found = new Map<string, OrderReference>();
  let previous: OrderReference | undefined;
  for (const order of orders) {
    if (order && order !== previous) found.set(`${order.number}\n${order.release ?? ''}`, order);
    previous = order;
  }
  return [...found.values()];
}

/** Each once, and without the orders that are cited by their envelope alone. */
export const orderNumbersOf = ({ orders }: { orders: OrderReference[] }): string[] => [
  ...new Set(orders.flatMap(({ number, byControl }) => (byControl ? [] : number))),
];

type Answer = DocumentOf<'order-response'>['answer'];

/** A header's "accepted" does not hide the changes that its lines make. */
export function answerWith(lines: Line[], stated: Answer): Answer {
  return stated === 'accepted' && lines.some(({ action }) => action && action !== 'accept') ? 'changed' : stated;
}
