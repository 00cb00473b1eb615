import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import { greatest, least, percentOf } from '../decimal';
import type { EntryLine } from './ledger';
import { type OrderLine, quantityIn } from './order-lines';

const HALF_A_CENT = new Big('0.005');
/** Half a cent on each gram would be a fortune on a tonne. */
const MOST_ROUNDING_PERCENT = '5';

export const unitPrice = ({ price = '0', priceBase = '1' }: EntryLine): Big =>
  new Big(priceBase).eq(0) ? new Big(price) : new Big(price).div(priceBase);

export function priceInWords({ price, priceBase, unit }: EntryLine): string {
  return priceBase || unit ? `${price} per ${[priceBase, unit].filter(Boolean).join(' ')}` : `${price}`;
}

/** Whether a price is off the reference by more than the tolerance, once both are for the order line's unit. */
export function priceDiffers(line: OrderLine, reference: EntryLine, given: EntryLine, tolerance: Decimal): boolean {
  const inOrderUnits = (priced: EntryLine) => quantityIn(line, { ...priced, quantity: '1' });
  const [givenSize, referenceSize] = [inOrderUnits(given), inOrderUnits(reference)];
  if (given.price === undefined || reference.price === undefined || !givenSize?.gt(0) || !referenceSize?.gt(0))
    return false;
  const wanted = unitPrice(reference).div(referenceSize);
  // A price restated for another unit or base may have been rounded, to the cent or to its own last decimal.
  const restated = !givenSize.eq(referenceSize) || given.priceBase !== reference.priceBase;
  const halfStep = new Big(`5e-${Math.max(2, given.price.split('.')[1]?.length ?? 0) + 1}`);
  const slack = halfStep.div(givenSize).div(greatest(new Big(given.priceBase ?? 1), new Big(1)));
  const rounding = restated ? least(slack, percentOf(wanted.abs(), MOST_ROUNDING_PERCENT)) : 0;
  return unitPrice(given).div(givenSize).minus(wanted).abs().gt(percentOf(wanted.abs(), tolerance).plus(rounding));
}

/** Whether two lines come to the same for each unit, once their allowances and charges are counted. */
export function netPricesAgree(line: OrderLine, reference: EntryLine, given: EntryLine, tolerance: Decimal): boolean {
  const net = (priced: EntryLine): EntryLine =>
    priced.amount !== undefined && new Big(priced.quantity ?? 0).gt(0)
      ? { ...priced, price: priced.amount, priceBase: priced.quantity }
      : priced;
  // The order's amount was rounded to the cent too.
  const rounding =
    reference.amount && !new Big(reference.amount).eq(0) ? HALF_A_CENT.times(100).div(reference.amount) : 0;
  return !priceDiffers(line, net(reference), net(given), new Big(rounding).abs().plus(tolerance).toFixed());
}

/** The line at the price that its amount implies, where it gives no price or its amount does not follow from it. */
export function asCharged(given: EntryLine): EntryLine {
  const { amount, adjustment, quantity, price } = given;
  if (amount === undefined || quantity === undefined || !new Big(quantity).gt(0)) return given;
  const goods = new Big(amount).minus(adjustment ?? 0);
  const rounding = HALF_A_CENT.times(quantity).plus('0.01');
  if (price !== undefined && goods.lte(unitPrice(given).times(quantity).plus(rounding))) return given;
  return { ...given, price: goods.toFixed(), priceBase: quantity };
}
