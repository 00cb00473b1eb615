'use client';

import { useClock } from './clock';
import { formatExact, formatRelative } from './format';

/** Relative, unless the reader or the place calls for the exact instant. The other form is its tooltip. */
export function Timestamp({ at, exact }: { at: string; exact?: boolean }) {
  const clock = useClock();
  const instant = Date.parse(at);
  const forms = [formatRelative(instant, clock.now), formatExact(instant, clock.zone)];
  const [shown, other] = exact || clock.exact ? forms.toReversed() : forms;
  return (
    <time dateTime={at} title={other} className="tabular-nums lg:whitespace-nowrap">
      {shown}
    </time>
  );
}
