import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import type { Phrase } from '../../words';
import { asMoney, sum } from '../decimal';
import { PURCHASE_ORDER } from '../purchase-order';
import type { CycleFigures } from '../types';
import { type ComparedLine, compare } from './comparison';
import { type Cart, cartOf, failureOf, type Visit, versionsOf } from './visit';

/** A visit's `details`. */
export interface VisitDetails {
  lines: ComparedLine[];
  /** Each version of the cart, oldest first. */
  carts: { at: string; lines: number | null; total: Decimal | null; currency: string | null }[];
  orders: { number: string; cycle: string | null }[];
}

function totalOf({ total, lines }: Cart): Decimal | null {
  if (total !== undefined) return asMoney(new Big(total));
  if (!lines || lines.some(({ price }) => price === undefined)) return null;
  return asMoney(
    sum(
      lines.map(({ quantity, price = '0', priceBase = '1' }) => new Big(quantity).times(price).div(priceBase).round(2)),
    ),
  );
}

export function worthOf(visit: Visit): Pick<CycleFigures, 'amount' | 'currency'> {
  const cart = cartOf(visit);
  return { amount: cart ? totalOf(cart) : null, currency: cart?.currency ?? null };
}

function progressOf(visit: Visit, lines: ComparedLine[]): Phrase | null {
  const inCart = lines.filter(({ cart }) => cart);
  const count = inCart.length;
  if (count === 0) return null;
  const [lineWord, ligne] = count === 1 ? ['line', 'ligne'] : ['lines', 'lignes'];
  if (visit.orders.length === 0) return [`${count} ${lineWord} in the cart`, `${count} ${ligne} au panier`];
  const ordered = inCart.filter((line) => line.ordered.length > 0).length;
  const differing = lines.filter(({ differences }) => differences.some((each) => each !== 'not-ordered')).length;
  const [en, fr] = differing > 1 ? ['differ', 'écarts'] : ['differs', 'écart'];
  const s = ordered > 1 ? 's' : '';
  return [
    `${ordered} of ${count} ${lineWord} ordered${differing > 0 ? `, ${differing} ${en}` : ''}`,
    `${ordered} ligne${s} commandée${s} sur ${count}${differing > 0 ? `, ${differing} ${fr}` : ''}`,
  ];
}

export function figuresOf(visit: Visit): CycleFigures {
  const lines = compare(visit);
  const { orders } = visit;
  const failure = failureOf(visit);
  const details: VisitDetails = {
    lines,
    carts: versionsOf(visit).map((cart) => ({
      at: new Date(cart.at).toISOString(),
      lines: cart.lines?.length ?? null,
      total: totalOf(cart),
      currency: cart.currency ?? null,
    })),
    orders: orders.map(({ number, cycle = null }) => ({ number, cycle })),
  };
  return {
    ...worthOf(visit),
    progress: progressOf(visit, lines),
    sharedProgress: null,
    standard: 'cxml',
    links: orders.flatMap(({ cycle, number: key }) =>
      cycle ? { cycle, process: PURCHASE_ORDER, key, note: 'from this cart' } : [],
    ),
    remarks: [
      ...(failure ? [`The shop refused the last setup request: ${failure}`] : []),
      ...orders.flatMap(({ number, inferred }) =>
        inferred
          ? `Order ${number} is linked by its items alone, as no SupplierPartAuxiliaryID ties it to the cart`
          : [],
      ),
    ],
    details,
  };
}
