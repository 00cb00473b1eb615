import Big from 'big.js';
import type { Decimal } from '../model';
import { MAX_NUMBER_LENGTH } from './limits';

const PLAIN = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const SIGNED = /^([-+\u2212]?)\s*([\d.,'\s]+?)(-?)$/;
const UNGROUPED = /^(\d*)(?:([.,])(\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,'\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** One mark before exactly three digits: a decimal mark to some, a thousands separator to others. */
const TWO_READINGS = /^[1-9]\d{0,2}[.,]\d{3}$/;

export interface ParsedNumber {
  value: Decimal;
  /** The decimal mark that was taken, if it has one. */
  mark?: string;
  /** The mark could as well separate thousands. */
  doubtful?: boolean;
  grouped?: boolean;
}

export const isPlainNumber = (text: string): boolean => text.length <= MAX_NUMBER_LENGTH && PLAIN.test(text);

export function parseNumber(text: string): ParsedNumber | undefined {
  const [, before, digits, after] = (text.length <= MAX_NUMBER_LENGTH && SIGNED.exec(text)) || [];
  if (!digits || !/\d/.test(digits) || (before && after)) return undefined;
  const join = (whole = '', fraction = ''): Decimal =>
    `${after || (before && before !== '+') ? '-' : ''}${whole.replace(/\D/g, '').replace(/^0+/, '') || '0'}${fraction && `.${fraction}`}`;
  const ungrouped = UNGROUPED.exec(digits);
  if (ungrouped) {
    return { value: join(ungrouped[1], ungrouped[3]), mark: ungrouped[2], doubtful: TWO_READINGS.test(digits) };
  }
  const grouped = GROUPED.exec(digits);
  return grouped ? { value: join(grouped[1], grouped[3]), grouped: true } : undefined;
}

/** X12's N2: a whole number with two implied decimals. */
export function fromCents(whole: Decimal): Decimal {
  const sign = whole.startsWith('-') ? '-' : '';
  const digits = whole.slice(sign.length).padStart(3, '0');
  return `${sign}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export function decimalsOf(value: Decimal): number {
  const point = value.indexOf('.');
  return point < 0 ? 0 : value.length - point - 1;
}

export enum Ascii {
  Minus = 0x2d,
  Point = 0x2e,
  Zero = 0x30,
  Nine = 0x39,
}

/** The factor that is left to apply after so many decimals. */
const SCALES = [10_000, 1000, 100, 10, 1];

/** NaN where the value has more than four decimals, or is not in plain notation. */
export function tenThousandthsOf(value: Decimal): number {
  let whole = 0;
  let sign = 1;
  let decimals = 0;
  for (let at = 0; at < value.length; at++) {
    const code = value.charCodeAt(at);
    if (code === Ascii.Point) decimals = value.length - at - 1;
    else if (code === Ascii.Minus) sign = -1;
    else whole = code >= Ascii.Zero && code <= Ascii.Nine ? whole * 10 + (code - Ascii.Zero) : Number.NaN;
  }
  return decimals < SCALES.length ? sign * whole * (SCALES[decimals] as number) : Number.NaN;
}

const HUNDREDTHS = Array.from({ length: 100 }, (_, cents) => `.${String(cents).padStart(2, '0')}`);
/** Filled as they are met: looking digits up is several times as fast as converting them. */
const SMALL_NUMBERS = new Array<string | undefined>(10_000);

/** Cents that fit 31 bits, as an amount. */
export function amountOfCents(cents: number): Decimal {
  if (cents < 0) return `-${amountOfCents(-cents)}`;
  const units = (cents / 100) | 0;
  const hundredths = HUNDREDTHS[(cents - units * 100) | 0] as string;
  if (units >= SMALL_NUMBERS.length) return String(units) + hundredths;
  SMALL_NUMBERS[units] ??= String(units);
  return SMALL_NUMBERS[units] + hundredths;
}

/** Keeps the decimals of its most precise term, so that sums of money still look like money. */
export function sum(values: readonly Decimal[]): Decimal {
  if (values.length === 1) return values[0] as Decimal;
  const decimals = values.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
  // A few short amounts add up exactly as whole numbers.
  if (decimals === 2 && values.length < 1000 && values.every((value) => value.length <= 10)) {
    const cents = values.reduce((total, value) => total + tenThousandthsOf(value) / 100, 0);
    if (Math.abs(cents) < 2 ** 31) return amountOfCents(cents);
  }
  return values.reduce((total, value) => total.plus(value), new Big(0)).toFixed(decimals);
}

export function sumIfAny(values: (Decimal | undefined)[]): Decimal | undefined {
  const found = values.filter((value) => value !== undefined);
  return found.length > 0 ? sum(found) : undefined;
}

export const isZero = (value: Decimal): boolean => Number(value) === 0;
export const compare = (left: Decimal, right: Decimal): number => (left === right ? 0 : new Big(left).cmp(right));
export const absolute = (value: Decimal): Decimal => (value.startsWith('-') ? value.slice(1) : value);
export const negate = (value: Decimal): Decimal =>
  value.startsWith('-') || isZero(value) ? absolute(value) : `-${value}`;
export const minus = (left: Decimal, right: Decimal): Decimal => sum([left, negate(right)]);
export const times = (left: Decimal, right: Decimal): Decimal => new Big(left).times(right).toFixed();
export const positive = (value: Decimal | undefined): Decimal | undefined =>
  value !== undefined && Number(value) > 0 ? value : undefined;
