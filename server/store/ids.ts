import { randomUUID } from 'node:crypto';

/** The time in milliseconds, and below it twelve bits that count the ids of one millisecond. */
let last = { at: 0, count: 0 };

/** A UUID of version 7, above all that this process has made. The `uuid` package asks the system for each one's bytes. */
export function timeOrderedId(): string {
  const now = Date.now();
  if (now > last.at) last = { at: now, count: 0 };
  else if (++last.count > 0xfff) last = { at: last.at + 1, count: 0 };
  const time = last.at.toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-${(0x7000 + last.count).toString(16)}${randomUUID().slice(18)}`;
}
