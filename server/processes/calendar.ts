import { DateTime } from 'luxon';
import type { Day } from '../documents/model';
import type { Deadline, Terms } from './profile';

const SATURDAY = 6;

/** The last second of a calendar day in a zone. */
export function endOfDay(day: Day, zone = 'UTC'): number {
  return zone === 'UTC' ? Date.parse(`${day}T23:59:59Z`) : DateTime.fromISO(`${day}T23:59:59`, { zone }).toMillis();
}

/** The same time on the partner's clock, so many of its days later: seven are not always 168 hours. */
export function daysAfter(start: number, { days, businessDays }: Deadline, { timeZone, holidays }: Terms): number {
  const first = DateTime.fromMillis(start, { zone: timeZone });
  if (!businessDays) return first.plus({ days }).toMillis();
  const date = new Date(Date.UTC(first.year, first.month - 1, first.day));
  let passed = 0;
  for (let left = days; left > 0; passed++) {
    date.setUTCDate(date.getUTCDate() + 1);
    const weekend = date.getUTCDay() % SATURDAY === 0;
    if (!weekend && !holidays.includes(date.toISOString().slice(0, 10))) left--;
  }
  return first.plus({ days: passed }).toMillis();
}
