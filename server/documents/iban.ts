// Free text repeats accounts, and only its country and checksum tell an IBAN from any other reference.
import iconv from 'iconv-lite';
import { wideEncodingOf } from './edi/charset';

const WRAP = '[\\r\\n]{0,2}';
/** Blanks, a no-break space in Latin-1 or UTF-8, wrapping, and the colon between the lines of an FTX. */
const GAP = '[ \\xc2\\xa0\\r\\n:]{0,3}';
// It consumes nothing, so that a reference in front of an IBAN cannot swallow its start.
const IBAN_LIKE = new RegExp(
  `(?<![A-Z0-9])(?=([A-Z]${WRAP}[A-Z]${WRAP}\\d${WRAP}\\d(?:${GAP}[A-Z0-9]){11,30})(?![A-Z0-9]))`,
  'gi',
);
const WORD = /[A-Z0-9]+/gi;
const SHORTEST = 15;
const COUNTRIES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

function isIban(iban: string): boolean {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  const rest = digits.reduce((sum, digit) => (sum * (digit > 9 ? 100 : 10) + digit) % 97, 0);
  return iban.length >= SHORTEST && rest === 1 && COUNTRIES.of(iban.slice(0, 2).toUpperCase()) !== undefined;
}

/** A match can run on into the next word, such as `BIC`, so it is tried after each of its words. */
function ibanLength(candidate: string): number {
  let [iban, length] = ['', 0];
  for (const { 0: word, index } of candidate.matchAll(WORD)) {
    iban += word;
    if (isIban(iban)) length = index + word.length;
  }
  return length;
}

/** Where each IBAN starts and ends. They may overlap. */
function* ibansIn(text: string): Generator<[number, number]> {
  for (const { 1: candidate = '', index } of text.matchAll(IBAN_LIKE)) {
    const length = ibanLength(candidate);
    if (length > 0) yield [index, index + length];
  }
}

export function withoutIbans(text: string): string;
export function withoutIbans(text: string | undefined): string | undefined;
export function withoutIbans(text: string | undefined): string | undefined {
  if (text === undefined || text.search(IBAN_LIKE) < 0) return text;
  let [masked, copied] = ['', 0];
  for (const [start, end] of ibansIn(text)) {
    if (start >= copied) masked += `${text.slice(copied, start)}****`;
    copied = Math.max(copied, end);
  }
  return masked + text.slice(copied);
}

/** A copy of the same length and layout, with X for each letter and digit of an IBAN. */
export function maskIbans(file: Buffer): Buffer {
  const encoding = wideEncodingOf(file) ?? 'latin1';
  const text = iconv.decode(file, encoding, { stripBOM: false });
  const width = encoding === 'latin1' ? 1 : 2;
  const out = Buffer.from(file);
  for (const [start, end] of ibansIn(text)) {
    out.set(iconv.encode(text.slice(start, end).replace(/[A-Z0-9]/gi, 'X'), encoding), start * width);
  }
  return out;
}
