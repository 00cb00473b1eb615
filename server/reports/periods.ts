// Days and months as whole numbers, counted in UTC from 1 January 1970.
import type { Day } from '../documents/model';
import { DAY } from '../time';

export const QUARTER_MS = 900_000;

/** A document may bear any date. One outside these years counts as their first or last instant. */
const LAST_INSTANT = Date.UTC(2300, 0, 1);
export const bounded = (instant: number): number => Math.min(Math.max(instant, 0), LAST_INSTANT);

export const dayOf = (instant: number): number => Math.floor(bounded(instant) / DAY);
export const readDay = (day: Day): number => dayOf(Date.parse(day));
export const writeDay = (day: number): Day => new Date(day * DAY).toISOString().slice(0, 10);

export function monthOf(instant: number): number {
  const date = new Date(bounded(instant));
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

/** As `2027-01`. */
export const writeMonth = (month: number): string => new Date(Date.UTC(1970, month)).toISOString().slice(0, 7);
export const readMonth = (month: string): number => monthOf(Date.parse(month));

export const DEFAULT_MONTHS = 3;

/** A period is the current month so far, and so many whole months before it. */
export const firstMonth = (months = DEFAULT_MONTHS): number => monthOf(Date.now()) - months;
