import type { Day } from '../model';

const DASHED = Array.from({ length: 32 }, (_, number) => `-${String(number).padStart(2, '0')}`);
const SEPARATED = /^(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)$/;
const DAY_MS = 86_400_000;

const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

/** The number that the characters spell, or NaN if they are not all digits. */
function digitsAt(text: string, from: number, count: number): number {
  let number = 0;
  for (let at = from; at < from + count; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (!(digit >= 0 && digit <= 9)) return Number.NaN;
    number = number * 10 + digit;
  }
  return number;
}

/** CCYYMMDD, with or without separators, or YYMMDD between 1970 and 2069. */
export function parseDay(text: string): Day | undefined {
  const full = text.length === 6 ? `${text < '70' ? 20 : 19}${text}` : text;
  const digits = full.length === 8 ? full : full.replace(SEPARATED, '$1$2$3');
  if (digits.length !== 8) return undefined;
  const year = digitsAt(digits, 0, 4);
  const month = digitsAt(digits, 4, 2);
  const day = digitsAt(digits, 6, 2);
  const valid = year >= 1900 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysIn(year, month));
  return valid ? `${year}${DASHED[month]}${DASHED[day]}` : undefined;
}

/** An envelope's date and its HHMM[SS] time. */
export function parseMoment(date = '', time = ''): string | undefined {
  const day = parseDay(date);
  if (!day || !(digitsAt(time, 0, 2) < 24 && digitsAt(time, 2, 2) < 60)) return undefined;
  const minute = `${day}T${time.slice(0, 2)}:${time.slice(2, 4)}`;
  return time.length >= 6 && digitsAt(time, 4, 2) < 60 ? `${minute}:${time.slice(4, 6)}` : minute;
}

function dayAt(time: number): Day | undefined {
  return time >= 0 && time < Date.UTC(10_000, 0) ? new Date(time).toISOString().slice(0, 10) : undefined;
}

export function addDays(day: Day, days: number): Day | undefined {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** A day of a later month, or that month's last if it is shorter. */
export function addMonths(day: Day, months: number, dayOfMonth = Number(day.slice(8))): Day | undefined {
  const year = Number(day.slice(0, 4));
  const month = Number(day.slice(5, 7)) + months;
  return dayAt(Date.UTC(year, month - 1, Math.min(dayOfMonth, daysIn(year, month))));
}

export const endOfMonth = (day: Day): Day | undefined => addMonths(day, 0, 31);
