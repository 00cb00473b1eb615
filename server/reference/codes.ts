import { anyText, storable } from '../runtime/storable-text';

const SCIENTIFIC = /^\d(?:[.,]\d+E\+?|E\+)\d{1,3}$/i;
const LONGEST_GTIN = 14;

export const words = (longest: number) => storable(anyText.trim(), longest);

export const optionalCode = words(200)
  .refine((text) => !/\p{Cc}/u.test(text), 'holds a line break, a tab or another control character')
  .refine((text) => !SCIENTIFIC.test(text), {
    error: ({ input }) =>
      `${input} is a code that a spreadsheet has rounded. Format the column as text, and enter the codes again`,
  });

/** An identifier or an item's code. It stays text, zeros and all. */
export const code = optionalCode.min(1, 'is empty');

/** A figure, unlike a code, loses nothing to scientific notation. */
export const withoutExponent = (text: string): string =>
  /^\d+([.,]\d+)?e[+-]?\d{1,2}$/i.test(text) ? String(Number(text.replace(',', '.'))) : text;

/** The digits after the leading zeros, if the text is a GTIN or a GLN by its length and its check digit. */
export function significantDigits(text: string): string | undefined {
  const digits = text.length <= LONGEST_GTIN ? /^0*([1-9]\d{6,})$/.exec(text)?.[1] : undefined;
  if (!digits) return undefined;
  let sum = 0;
  for (let index = 0; index < digits.length; index++)
    sum += Number(digits[index]) * ((digits.length - index) % 2 ? 1 : 3);
  return sum % 10 === 0 ? digits : undefined;
}

/** The same for all spellings of one code. */
export const keyOf = (text: string): string => significantDigits(text) ?? text;

export function spellingsOf(text: string): string[] {
  const digits = significantDigits(text);
  if (!digits) return [text];
  return Array.from({ length: LONGEST_GTIN - digits.length + 1 }, (_, zeros) => '0'.repeat(zeros) + digits);
}
