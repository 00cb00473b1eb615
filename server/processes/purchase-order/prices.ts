import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import { greatest, percentOf } from '../decimal';
import type { EntryLine } from './ledger';
import { type OrderLine, quantityIn } from './order-lines';

const HALF_A_CENT = new Big('0.005');

const unitPrice = ({ price = '0', priceBase = '1' }: EntryLine): Big =>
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
  // A price restated for another unit or base may have been rounded to the cent.
  const restated = !givenSize.eq(referenceSize) || given.priceBase !== reference.priceBase;
  const rounding = restated ? HALF_A_CENT.div(givenSize).div(greatest(new Big(given.priceBase ?? 1), new Big(1))) : 0;
  return unitPrice(given).div(givenSize).minus(wanted).abs().gt(percentOf(wanted.abs(), tolerance).plus(rounding));
}
