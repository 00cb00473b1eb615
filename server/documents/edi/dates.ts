import type { Day } from '../model';

const DAY = /^(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)$/;
const DAY_MS = 86_400_000;

const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

/** CCYYMMDD, with or without separators, or YYMMDD between 1970 and 2069. */
export function parseDay(text: string): Day | undefined {
  const [, year, month, day] = DAY.exec(text.length === 6 ? `${text < '70' ? 20 : 19}${text}` : text) ?? [];
  if (!year || !month || !day || year < '1900' || month < '01' || month > '12' || day < '01') return undefined;
  return day <= '28' || Number(day) <= daysIn(Number(year), Number(month)) ? `${year}-${month}-${day}` : undefined;
}

/** An envelope's date and its HHMM[SS] time. */
export function parseMoment(date = '', time = ''): string | undefined {
  const day = parseDay(date);
  const [, hours, minutes, seconds] = /^([01]\d|2[0-3])([0-5]\d)([0-5]\d)?/.exec(time) ?? [];
  return day && hours ? `${day}T${hours}:${minutes}${seconds ? `:${seconds}` : ''}` : undefined;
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
