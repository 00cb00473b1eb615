'use client';

import { useLanguage } from '../language';
import { useClock } from './clock';
import { formatExact, formatRelative } from './format';

/** Relative, unless the reader or the place calls for the exact instant. The other form is its tooltip. */
export function Timestamp({ at, exact }: { at: string; exact?: boolean }) {
  const clock = useClock();
  const instant = Date.parse(at);
  const relative = formatRelative(instant, clock.now, useLanguage());
  const precise = formatExact(instant, clock.zone);
  if (!exact && !clock.exact) {
    return (
      <time dateTime={at} title={precise} className="whitespace-nowrap">
        {relative}
      </time>
    );
  }
  // Where room is short, it breaks after the day and nowhere else.
  const [day, ...time] = precise.split(' ');
  return (
    <time dateTime={at} title={relative} className="whitespace-normal tabular-nums *:whitespace-nowrap">
      <span>{day}</span> <span>{time.join(' ')}</span>
    </time>
  );
}
