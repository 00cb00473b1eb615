import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import { exact, greatest, least, percentOf, ZERO } from '../decimal';
import type { EntryLine } from './ledger';
import { type OrderLine, quantityIn } from './order-lines';

const A_CENT = new Big('0.01');
const HALF_A_CENT = new Big('0.005');
/** Half a cent on each gram would be a fortune on a tonne. */
const MOST_ROUNDING_PERCENT = '5';

export const unitPrice = ({ price = '0', priceBase = '1' }: EntryLine): Big =>
  priceBase === '1' || ZERO.eq(priceBase) ? exact(price) : exact(price).div(priceBase);

export function priceInWords({ price, priceBase, unit }: EntryLine): string {
  return priceBase || unit ? `${price} per ${[priceBase, unit].filter(Boolean).join(' ')}` : `${price}`;
}

/** Whether a price is off the reference by more than the tolerance, once both are for the order line's unit. */
export function priceDiffers(line: OrderLine, reference: EntryLine, given: EntryLine, tolerance: Decimal): boolean {
  if (given.price === undefined || reference.price === undefined) return false;
  const sameBasis =
    given.unit === reference.unit && given.pack === reference.pack && given.priceBase === reference.priceBase;
  if (sameBasis && exact(given.price).eq(exact(reference.price))) return false;
  const inOrderUnits = (priced: EntryLine) => quantityIn(line, { ...priced, quantity: '1' });
  const [givenSize, referenceSize] = [inOrderUnits(given), inOrderUnits(reference)];
  if (!givenSize?.gt(0) || !referenceSize?.gt(0)) return false;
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
  if (amount === undefined || quantity === undefined || !exact(quantity).gt(ZERO)) return given;
  const goods = adjustment ? exact(amount).minus(adjustment) : exact(amount);
  const roundedUp = unitPrice(given).plus(HALF_A_CENT).times(exact(quantity)).plus(A_CENT);
  if (price !== undefined && goods.lte(roundedUp)) return given;
  return { ...given, price: goods.toFixed(), priceBase: quantity };
}
