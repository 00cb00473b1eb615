// The cart beside what was ordered from it.
import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import { sum, ZERO } from '../decimal';
import { type CartLine, cartOf, type Order, type Visit } from './visit';

export type Difference = 'quantity' | 'price' | 'unit' | 'currency' | 'not-ordered' | 'added';

export interface Side {
  quantity: Decimal;
  unit: string | null;
  price: Decimal | null;
  priceBase: Decimal | null;
  currency: string | null;
}

export interface ComparedLine {
  item: string;
  description: string | null;
  cart: Side | null;
  ordered: (Side & { order: string })[];
  differences: Difference[];
}

/** A buyer's system may drop the supplier's key, and a service may not report it. */
export const isSameItem = (a: CartLine, b: CartLine): boolean =>
  a.item === b.item && (!a.cartKey || !b.cartKey || a.cartKey === b.cartKey);

const sideOf = ({ quantity, unit, price, priceBase }: CartLine, currency?: string): Side => ({
  quantity,
  unit: unit ?? null,
  price: price ?? null,
  priceBase: priceBase ?? null,
  currency: currency ?? null,
});

type Priced = Pick<CartLine | Side, 'price' | 'priceBase'>;

export const pricesDiffer = (a: Priced, b: Priced): boolean =>
  !!a.price && !!b.price && !new Big(a.price).times(b.priceBase ?? 1).eq(new Big(b.price).times(a.priceBase ?? 1));

const differ = (a: string | null, b: string | null) => a !== null && b !== null && a !== b;

function differencesOf({ cart, ordered }: ComparedLine): Difference[] {
  if (!cart) return ['added'];
  if (ordered.length === 0) return ['not-ordered'];
  const incomparable = (['unit', 'currency'] as const).filter((what) =>
    ordered.some((side) => differ(side[what], cart[what])),
  );
  const otherQuantity =
    !incomparable.includes('unit') && !sum(ordered.map(({ quantity }) => quantity)).eq(cart.quantity);
  const otherPrice = incomparable.length === 0 && ordered.some((side) => pricesDiffer(side, cart));
  return [...incomparable, ...(otherQuantity ? ['quantity' as const] : []), ...(otherPrice ? ['price' as const] : [])];
}

/** What is left to order of a line. */
export const roomOn = ({ cart, ordered }: ComparedLine): Big =>
  cart ? new Big(cart.quantity).minus(sum(ordered.map(({ quantity }) => quantity))) : ZERO;

export interface Row {
  line: CartLine;
  compared: ComparedLine;
}

/** The cart's lines by item, each with what these orders took of it, and then the lines that they added. */
export function rowsOf(visit: Visit, orders: Order[]): Map<string, Row[]> {
  const { lines = [], currency } = cartOf(visit) ?? {};
  const rows = new Map<string, Row[]>();
  const add = (line: CartLine, cart: Side | null): Row => {
    const row = {
      line,
      compared: { item: line.item, description: line.description ?? null, cart, ordered: [], differences: [] },
    };
    const known = rows.get(line.item);
    if (known) known.push(row);
    else rows.set(line.item, [row]);
    return row;
  };
  for (const line of lines) add(line, sideOf(line, currency));
  for (const order of orders) {
    for (const line of order.lines ?? lines) {
      const alike = rows.get(line.item)?.filter((row) => isSameItem(row.line, line)) ?? [];
      const row =
        alike.find(({ compared }) => roomOn(compared).eq(line.quantity)) ??
        alike.find(({ compared }) => roomOn(compared).gt(0)) ??
        alike[0] ??
        add(line, null);
      row.compared.ordered.push({ ...sideOf(line, order.currency ?? currency), order: order.number });
    }
  }
  return rows;
}

/** Nothing differs before the first order, or from a cart whose lines are not known. */
export function compare(visit: Visit): ComparedLine[] {
  if (!cartOf(visit)?.lines) return [];
  const lines = [...rowsOf(visit, visit.orders).values()].flat().map(({ compared }) => compared);
  return visit.orders.length === 0 ? lines : lines.map((line) => ({ ...line, differences: differencesOf(line) }));
}
