import Big from 'big.js';
import type { Decimal, DocumentOf, Line, OrderReference } from '../model';
import { absolute, isZero } from './numbers';

/** An allowance or a charge, as an amount or else as a percentage of the line. */
export interface Adjustment {
  allowance: boolean;
  amount?: Decimal;
  percent?: Decimal;
}

/** Quantity times price, with allowances and charges, rounded to hundredths with halves away from zero. */
export function lineAmount(
  { quantity, price, priceBase }: Line,
  adjustments: readonly Adjustment[] = [],
): Decimal | undefined {
  if (quantity === undefined || price === undefined) return undefined;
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

type Answer = DocumentOf<'order-response'>['answer'];

/** A header's "accepted" does not hide the changes that its lines make. */
export function answerWith(lines: Line[], stated: Answer): Answer {
  return stated === 'accepted' && lines.some(({ action }) => action && action !== 'accept') ? 'changed' : stated;
}
