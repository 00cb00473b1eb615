import { DIGITS } from './short-codes';

/**
 * What a byte means under an interchange's delimiters. The kind of a byte of text is its digit in a short code.
 * Constants that a loop over bytes needs are enums, which the bundler inlines; a `const` would be loaded each time.
 */
export enum Kind {
  LastText = 63,
  Blank = 64,
  Break,
  Colon,
  /** Text beyond ASCII. */
  High,
  Component,
  Element,
  Segment,
  Release,
  /** The first byte of a delimiter of several bytes. */
  Wide,
}

export const PLAIN_KINDS = DIGITS.slice().fill(Kind.Blank, 0, 0x21).fill(Kind.High, 0x80);
PLAIN_KINDS[0x0a] = Kind.Break;
PLAIN_KINDS[0x0d] = Kind.Break;
