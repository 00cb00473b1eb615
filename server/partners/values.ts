// A profile's values, as JSON types them or as people type them in YAML and CSV.
import { attempt } from 'es-toolkit';
import { DateTime, IANAZone } from 'luxon';
import { z } from 'zod';
import type { Deadline } from '../processes/profile';
import { withoutExponent, words } from '../reference/codes';

const MOST_DAYS = 730;

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && value.trim() === '');

/** A field that is left out stays out, and so keeps its value. One that is left empty takes the fallback. */
export const field = <Schema extends z.ZodType>(schema: Schema, fallback: unknown) =>
  z.preprocess((value) => (isBlank(value) ? fallback : value), schema).optional();

const whenText = <Schema extends z.ZodType>(read: (text: string) => unknown, schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? read(value.trim()) : value), schema);

/** The export of any list, such as that of all parties, writes a cell of several values as JSON. */
function itemsIn(text: string, separator: RegExp): unknown {
  const [, written] = text.startsWith('[') ? attempt(() => JSON.parse(text)) : [];
  return written ?? text.split(separator).filter((part) => part.trim());
}

export function listOf<Item extends z.ZodType>(item: Item, most: number, separator = /[,;|\n]/) {
  const list = z.array(item, 'must be a list').max(most, `has more than ${most} entries`);
  return field(
    whenText((text) => itemsIn(text, separator), list),
    [],
  );
}

export function oneOf<const Value extends string>(values: Value[], synonyms: Record<string, Value> = {}) {
  const known = new Map(Object.entries(synonyms));
  const read = (text: string) => known.get(text.toLowerCase()) ?? text.toLowerCase().replaceAll(' ', '-');
  return whenText(read, z.enum(values, `must be one of ${values.join(', ')}`));
}

const readFlag = (text: string) =>
  /^(true|yes|y|on|1|x|oui|vrai)$/i.test(text) || (/^(false|no|n|off|0|non|faux)$/i.test(text) ? false : text);
export const yesOrNo = whenText(readFlag, z.boolean('must be yes or no'));

export function wholeNumber(most: number) {
  const message = `must be a whole number from 0 to ${most}`;
  const read = (text: string) => (/^\d+([.,]0{1,2})?$/.test(text) ? Number.parseInt(text, 10) : text);
  return whenText(
    (text) => read(withoutExponent(text.normalize('NFKC'))),
    z.int(message).min(0, message).max(most, message),
  );
}

const PERCENT = 'must be a percentage from 0 to 100, such as 2.5';
export const percentage = z
  .union([z.string(), z.number()], PERCENT)
  .transform((given) => withoutExponent(String(given).normalize('NFKC').replace('%', '').replace(',', '.').trim()))
  .refine((text) => /^\d{0,3}\.?\d{1,6}$/.test(text) && Number(text) <= 100, PERCENT)
  .transform((text) => String(Number(text)));

/** Abbreviations are refused though the runtime knows some: its BST is Bangladesh, and its EST has no summer time. */
export const timeZone = words(100)
  .refine((name) => /^(UTC|GMT|\w+\/.+)$/i.test(name) && IANAZone.isValidZone(name), {
    error: ({ input }) => `${input} is not an IANA time zone, such as Europe/Paris, America/Chicago or UTC`,
  })
  .transform((name) => {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    return known.toLowerCase() === name.toLowerCase() ? known : name;
  });

const DAY_FORMATS = ['yyyy/M/d', 'd/M/yyyy', 'M/d/yyyy', 'd.M.yyyy', 'd MMM yyyy'];

/** A spreadsheet rewrites a cell that holds one day. It is taken only if it can be read in one way. */
function readDay(text: string): string {
  const readings = text.includes('-')
    ? []
    : DAY_FORMATS.map((format) => DateTime.fromFormat(text, format, { locale: 'en' }));
  const [only, other] = new Set(readings.flatMap((reading) => reading.toISODate() ?? []));
  return only && !other ? only : text;
}

export const day = whenText(
  readDay,
  z.iso.date({
    error: ({ input }) => `${String(input).slice(0, 40)} is no day, or can be read two ways. Write it as 2027-12-25`,
  }),
);

const DEADLINE =
  /^([DJ] ?\+ ?)?(\d+)(?:[.,]0{1,2})? ?(?:(business|working) days?|(jours? ouvr[ée]s?)|(?:calendar )?days?|jours?|d)?( (?:from|after) (?:the )?order)?$/i;

function readDeadline(text: string): unknown {
  const [, prefix, days, business, ouvres, suffix] = DEADLINE.exec(text.normalize().replace(/\s+/g, ' ')) ?? [];
  if (!days) return text;
  return { days, businessDays: Boolean(business ?? ouvres), from: (prefix ?? suffix) ? 'order' : 'previous-step' };
}

export const writeDeadline = ({ days, businessDays, from }: Deadline): string =>
  from === 'order'
    ? `D+${days}${businessDays ? ' business days' : ''}`
    : `${days}${businessDays ? ' business' : ''} days`;

export const deadline = whenText(
  readDeadline,
  z.strictObject(
    {
      days: wholeNumber(MOST_DAYS),
      businessDays: yesOrNo.default(false),
      from: oneOf(['previous-step', 'order']).default('previous-step'),
    },
    'must be written as D+5 (from the order), or as 5 days or 5 business days (from the previous step)',
  ),
);

const email = words(254).pipe(
  z.email({
    pattern: /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/,
    error: ({ input }) => `${input} is not an e-mail address`,
  }),
);

function readContact(text: string) {
  const [, name, address] = /^([^<]*)<([^<>]*)>$/.exec(text) ?? [];
  return { email: address ?? text, ...(name?.trim() && { name: name.trim().replace(/^"(.*)"$/, '$1') }) };
}

export const contact = whenText(
  readContact,
  z.strictObject({ name: words(200).optional(), email }, 'must be an e-mail address'),
);
/** A comma parts contacts only after an address, since a name may hold one. */
export const BETWEEN_CONTACTS = /[;|\n]|(?<=@[^\s,;]{1,254}),/;

export const webAddress = words(2000)
  .refine((text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text), {
    error: 'must be an http or https address',
    abort: true,
  })
  .refine((text) => !new URL(text).username && !new URL(text).password, 'must not hold a user name or a password');
