import Big from 'big.js';
import type { Decimal } from '../documents/model';

export const ZERO = new Big(0);

const MOST_KNOWN = 4096;
const known = new Map<string, Big>();

/** Each event reads an order's quantities and prices afresh, and the same few come back, so they are parsed once. */
export function exact(text: Decimal): Big {
  let value = known.get(text);
  if (!value) {
    if (known.size === MOST_KNOWN) known.clear();
    value = new Big(text);
    known.set(text, value);
  }
  return value;
}

export const sum = (values: Iterable<Big | Decimal | undefined>): Big => {
  let total = ZERO;
  for (const value of values) if (value !== undefined) total = total.plus(value);
  return total;
};

// Each of big.js's operations copies its operand first. On the way of every event, these spare it where they can.
export const isZero = (value: Big): boolean => value.c[0] === 0;
export const isPositive = (value: Big): boolean => value.s > 0 && !isZero(value);
export const compare = (a: Big, b: Big): number => (a === b ? 0 : a.cmp(b));
export const plus = (a: Big, b: Big): Big => (a === ZERO ? b : b === ZERO ? a : a.plus(b));
export const minus = (a: Big, b: Big): Big => (b === ZERO ? a : a === b ? ZERO : a.minus(b));
const decimalsOf = (value: Big): number => value.c.length - value.e - 1;
export const rounded = (value: Big, decimals: number): Big =>
  decimalsOf(value) > decimals ? value.round(decimals) : value;

export const least = (a: Big, b: Big): Big => (compare(a, b) < 0 ? a : b);
export const greatest = (a: Big, b: Big): Big => (compare(a, b) > 0 ? a : b);

/** With at least two decimals, and never rounded. */
export const asMoney = (value: Big): Decimal => value.toFixed(Math.max(2, decimalsOf(value)));

/** What a document adds to the debt, so that a credit note's total counts against it. */
export function signedTotal(nature: string | undefined, total: Decimal | undefined): Decimal | null {
  if (total === undefined) return null;
  return nature === 'credit-note' ? asMoney(ZERO.minus(total)) : total;
}

/** One of several parts that make up a whole, in a fixed order. */
export interface Share {
  /** The parts before this one. */
  before: Decimal;
  part: Decimal;
  whole: Decimal;
}

/** Rounds the running total rather than each part, so that the shares of an amount add up to it exactly. */
export function shareOf(amount: Big, { before, part, whole }: Share): Big {
  const upTo = (portion: Big) => (portion.eq(whole) ? amount : amount.times(portion).div(whole).round(2));
  return upTo(new Big(before).plus(part)).minus(upTo(new Big(before)));
}

const HUNDREDTH = new Big('0.01');

export const percentOf = (value: Big, percent: Decimal): Big => value.times(exact(percent)).times(HUNDREDTH);

/** A decimal with the French comma. */
export const inFrench = (decimal: string): string => decimal.replace('.', ',');
