import { z } from 'zod';
import { withoutSharedSecrets } from '../documents/cxml/event-data';
import { spellingOf } from '../engine/notation';
import { RESERVED_EVENTS } from '../engine/reserved';
import { isUuid } from '../queries/select';
import type { Target } from '../store/types';
import { DAY } from '../time';
import { text } from './validation';

const LONGEST_NAME = 200;
const DEEPEST_DATA = 64;
const EARLIEST = Date.UTC(1900, 0);
const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,12})?)?)(?:Z|([+-]\d\d)(?::?(\d\d))?))?$/i;

/** A larger number has already lost digits, and a fraction may have lost its zeros. */
const identifier = z.preprocess((value, context) => {
  if (typeof value !== 'number') return value;
  if (!Number.isSafeInteger(value)) context.addIssue('is a number that JSON cannot carry exactly: send it as text');
  return String(value);
}, text(LONGEST_NAME));

function parseInstant(written: string): number {
  const [, day = '', time = '00:00', hours = '+00', minutes = '00'] = INSTANT.exec(written) ?? [];
  // Date.parse would take 30 February for 2 March.
  return z.regexes.date.test(day) ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
}

const INSTANT_FORM = 'must be ISO 8601 with a zone, such as 2027-01-31T09:30:00Z, or a day, such as 2027-01-31';
export const instant = z.string(INSTANT_FORM).transform((written, context) => {
  const at = parseInstant(written);
  if (Number.isNaN(at)) context.addIssue(INSTANT_FORM);
  return at;
});
const pastInstant = instant.superRefine((at, context) => {
  if (at < EARLIEST) context.addIssue('is before 1900');
  else if (at > Date.now() + DAY) context.addIssue('is more than a day in the future');
});

function fitsIn(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((member) => fitsIn(levels - 1, member));
}

const members = z.strictObject(
  {
    id: identifier,
    event: text(LONGEST_NAME).refine((name) => !RESERVED_EVENTS.has(spellingOf(name)), 'is reserved for the engine'),
    cycle: z.string('must be text').refine(isUuid, "is not a cycle's id").nullish(),
    process: text(LONGEST_NAME).nullish(),
    key: identifier.nullish(),
    buyer: identifier.nullish(),
    supplier: identifier.nullish(),
    release: identifier.nullish(),
    test: z.boolean('must be true or false').nullish(),
    at: pastInstant.nullish(),
    data: z
      .unknown()
      .refine((data) => fitsIn(DEEPEST_DATA, data), `is more than ${DEEPEST_DATA} levels deep`)
      .optional(),
  },
  'must be an event: a JSON object',
);

function targetOf(event: z.output<typeof members>, context: z.RefinementCtx): Target {
  const fault = (field: string, message: string) => context.addIssue({ code: 'custom', path: [field], message });
  const { cycle, process, key, buyer, supplier, release, test } = event;
  if (cycle) {
    for (const field of ['process', 'key', 'buyer', 'supplier', 'release', 'test'] as const) {
      if (event[field]) fault(field, 'cannot be given together with cycle');
    }
    return { cycle: cycle.toLowerCase() };
  }
  if (!process || !key) {
    fault(process ? 'key' : 'process', 'is required, unless cycle is given');
    return z.NEVER;
  }
  return {
    process,
    key,
    qualifier: release ?? undefined,
    test: test ?? false,
    buyer: buyer ? { identifiers: [buyer] } : undefined,
    supplier: supplier ? { identifiers: [supplier] } : undefined,
  };
}

export const eventSchema = z.compile(
  members.transform((event, context) => ({
    id: event.id,
    name: event.event,
    at: event.at,
    data: withoutSharedSecrets(event.data) ?? undefined,
    target: targetOf(event, context),
  })),
);

export type PostedEvent = z.output<typeof eventSchema>;

const identified = z.object({ id: identifier });

/** The id of a malformed event, where that much of it is sound. */
export function idOf(input: unknown): string | null {
  return identified.safeParse(input).data?.id ?? null;
}
