import type { Day, Decimal } from '@/server/documents/model';

export const LOCALE = 'en-US';

const wholeNumbers = new Intl.NumberFormat(LOCALE);
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });

export function formatCount(count: number): string {
  return wholeNumbers.format(count);
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Works on the digits, so that nothing is rounded. */
export function formatDecimal(value: Decimal, leastDecimals = 0): string {
  const [, sign, whole, fraction = ''] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(value) ?? [];
  if (whole === undefined) return value;
  const decimals = fraction.replace(/(?<!0)0+$/, '').padEnd(leastDecimals, '0');
  return `${sign}${wholeNumbers.format(BigInt(whole))}${decimals && `.${decimals}`}`;
}

export function formatMoney(amount: Decimal, currency?: string | null): string {
  const figure = formatDecimal(amount, 2);
  return currency ? `${figure} ${currency}` : figure;
}

/** A calendar day is in no zone, so it is read and written in the same one. */
export function formatDay(day: Day): string {
  const midnight = Date.parse(`${day}T00:00Z`);
  return Number.isNaN(midnight) ? day : days.format(midnight);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return counted(bytes, 'byte');
  const [size, unit] = bytes < 1024 ** 2 ? [bytes / 1024, 'KiB'] : [bytes / 1024 ** 2, 'MiB'];
  return `${formatDecimal(size.toFixed(1))} ${unit}`;
}

/** `order-response` and `orderResponse` give `Order response`. */
export function sentenceCase(name: string): string {
  const words = name
    .replaceAll('-', ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
