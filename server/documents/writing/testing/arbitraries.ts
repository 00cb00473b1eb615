import fc from 'fast-check';
import type { Precedent } from '../types';

const PUNCTUATION = [...'*~:>^|+\'?!<\\@#$%&;=/-]"_'];
const LETTERS = [...'AZaz09 éÃ©€ßŁЖ中😀'];

const stringOf = (characters: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength });

/** Starts and ends with a letter, as readers trim values and drop placeholders such as `-`. */
export const key = fc
  .oneof(stringOf([...'AB12'], 8), stringOf(PUNCTUATION, 8), stringOf([...PUNCTUATION, ...LETTERS], 8))
  .map((middle) => `K${middle}Y`);

/** What a user may type or paste, with attempts to end the segment or the element. */
export const typed = fc
  .array(
    fc.oneof(
      stringOf([...PUNCTUATION, ...LETTERS, ...'\n\r\t\0\x1d\x85\u00a0\u2028', '\ud800'], 12),
      fc.constantFrom('~SE*2*0001~', "'UNT+2+1'", "?'", '</cbc:StatusReason>', ']]>', '&amp;', 'plain words'),
    ),
    { maxLength: 4 },
  )
  .map((parts) => `Why ${parts.join(' ')}`);

const delimiters = fc.oneof(
  fc.shuffledSubarray(PUNCTUATION, { minLength: 5, maxLength: 5 }),
  fc.shuffledSubarray([...'*|:>\x1d\x1e\x1f§'], { minLength: 4, maxLength: 4 }).map((some) => ['\n', ...some]),
);

const party = fc.record({ name: typed, identifiers: fc.tuple(key) });

const x12Envelope = fc
  .tuple(delimiters, fc.constantFrom('003040', '004010', '005010'))
  .map(([[segment = '', element = '', component = '', repetition], version]) => ({
    standard: 'x12' as const,
    version,
    envelope: {
      version: version.slice(0, 5),
      delimiters: { segment, element, component, repetition: version > '004010' ? repetition : undefined },
    },
  }));

const edifactEnvelope = fc
  .tuple(
    delimiters,
    fc.constantFrom('UNOA:2', 'UNOB:1', 'UNOC:3', 'UNOD:3', 'UNOE:3', 'UNOC:4', 'UNOW:4'),
    fc.constantFrom('D:93A:UN', 'D:96A:UN:EAN008', 'D:01B:UN'),
    fc.constantFrom('.', ','),
    fc.boolean(),
  )
  .map(([[segment = '', element = '', component = '', repetition, release], syntax, version, decimal, releases]) => ({
    standard: 'edifact' as const,
    version,
    envelope: {
      version: syntax,
      delimiters: {
        segment,
        element,
        component,
        decimal,
        release: releases ? release : undefined,
        repetition: syntax.endsWith('4') ? repetition : undefined,
      },
    },
  }));

/** A received document in any dialect, with any characters in its keys and names. */
export const precedent = (types: { x12: string; edifact: string }): fc.Arbitrary<Precedent> =>
  fc
    .record({
      dialect: fc.oneof(x12Envelope, edifactEnvelope),
      ids: fc.tuple(key, key, key),
      number: key,
      buyer: party,
      supplier: party,
      test: fc.boolean(),
      grouped: fc.boolean(),
    })
    .map(({ dialect: { standard, version, envelope }, ids: [from, to, control], grouped, ...rest }) => ({
      ...rest,
      standard,
      version,
      control,
      type: types[standard],
      date: '2026-03-01',
      interchange: {
        ...envelope,
        sender: { id: from, qualifier: '14' },
        receiver: { id: to, qualifier: '01' },
        control: '000000905',
      },
      group:
        standard === 'x12' || grouped ? { code: 'IN', sender: from, receiver: to, control: '42', version } : undefined,
      problems: [],
    }));

/** Free text as far as it can survive: wrapping moves its blanks, and X12 blanks out its delimiters. */
export function essenceOf(text: string, { standard, interchange }: Precedent): string {
  const lost = standard === 'x12' ? Object.values(interchange?.delimiters ?? {}) : [];
  return [...text.replace(/[\s\p{Cc}\p{Cs}]/gu, '')].filter((character) => !lost.includes(character)).join('');
}
