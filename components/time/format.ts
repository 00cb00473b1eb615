import { DAY, HOUR, MINUTE } from '@/server/time';
import { type Language, say } from '@/server/words';

/** Each unit serves up to its limit. Days serve long, because deadlines are set in days. */
const UNITS = [
  { unit: 'minute', size: MINUTE, limit: 60 },
  { unit: 'hour', size: HOUR, limit: 24 },
  { unit: 'day', size: DAY, limit: 100 },
  { unit: 'month', size: 30.44 * DAY, limit: 24 },
] as const;

const relative = { en: new Intl.RelativeTimeFormat('en'), fr: new Intl.RelativeTimeFormat('fr') };

export function formatRelative(instant: number, now: number, language: Language): string {
  const distance = Math.abs(instant - now);
  // The clock moves in steps, so something that has just happened may seem a few seconds ahead of it.
  if (distance < 30_000) return say(['just now', 'à l’instant'], language);
  const { unit, size } = UNITS.find((each) => Math.round(distance / each.size) < each.limit) ?? {
    unit: 'year',
    size: 365.25 * DAY,
  };
  return relative[language].format(Math.sign(instant - now) * Math.round(distance / size), unit);
}

const exactByZone = new Map<string, Intl.DateTimeFormat>();

/** Such as `2027-01-02 11:06:28 UTC`, put together from parts since Node and browsers punctuate differently. */
export function formatExact(instant: number, timeZone: string): string {
  const format =
    exactByZone.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      timeZoneName: 'short',
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
    });
  exactByZone.set(timeZone, format);
  const part = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
  return `${part.year}-${part.month}-${part.day} ${part.hour}:${part.minute}:${part.second} ${part.timeZoneName}`;
}
