// Which cycles a list holds. The API and the console's address take the same filter.
import { z } from 'zod';
import { flag, text } from '../api/validation';
import type { CycleSummary } from './views';

const PHASES = ['running', 'done', 'cancelled', 'error'] as const satisfies CycleSummary['phase'][];

const name = text(250);
const amount = z.string().regex(/^-?\d{1,30}(\.\d{1,12})?$/, 'must be a decimal number, such as 1200.50');
/** A saved view of what is late must stay so tomorrow. An address turns a plus into a space. */
const RELATIVE = /^now(?:([-+ ])(\d{1,4})([hd]))?$/;
const INSTANT_FORMS = 'must be an ISO 8601 time, a day in UTC, or such as now, now-7d or now+12h';
const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date(), z.string().regex(RELATIVE, INSTANT_FORMS)], INSTANT_FORMS)
  .refine((time) => !time.startsWith('0000'), 'must be after the year 0');

export function dateOf(time: string): Date {
  const [relative, sign, count = 0, unit] = RELATIVE.exec(time) ?? [];
  const hours = Number(count) * (unit === 'd' ? 24 : 1) * (sign === '-' ? -1 : 1);
  return new Date(relative ? Date.now() + hours * 3_600_000 : time);
}

/** A range of time holds its start and not its end. A range of amounts holds both. */
export const cycleFilter = z
  .object({
    process: name,
    state: name,
    /** Of its process's definition. */
    version: z.coerce.number<number>('must be a number').int().min(1),
    phase: z.enum(PHASES),
    key: name,
    /** Any identifier of its buyer or its supplier. */
    partner: name,
    currency: name,
    minAmount: amount,
    maxAmount: amount,
    sinceFrom: instant,
    sinceTo: instant,
    dueFrom: instant,
    dueTo: instant,
    test: flag,
    /** It is in a final state. */
    ended: flag,
    escalated: flag,
    /** Its cancellation awaits approval. */
    approval: flag,
    /** It is escalated, and assigned to this user. */
    assignee: name,
  })
  .partial();

export type CycleFilter = z.output<typeof cycleFilter>;
