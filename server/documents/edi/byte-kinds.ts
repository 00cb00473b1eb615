import { DIGITS } from './short-codes';

/** Each delimiter's bytes, one character a byte. A `segment` of `\n` stands for any line break. */
export interface Syntax {
  element: string;
  segment: string;
  /** X12 leaves it out: there it is common in plain text, and few composites matter. */
  component?: string;
  release?: string;
  /** An X12 component separator that is a control character, which canonical text spells as a colon. */
  colon?: string;
}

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

const PLAIN_KINDS = DIGITS.slice().fill(Kind.Blank, 0, 0x21).fill(Kind.High, 0x80);
PLAIN_KINDS[0x0a] = Kind.Break;
PLAIN_KINDS[0x0d] = Kind.Break;

export interface Lexicon {
  /** By the byte. */
  kinds: Uint8Array;
  wide: { delimiter: string; kind: Kind }[];
}

function newLexicon({ colon, release, component, element, segment }: Syntax): Lexicon {
  const lexicon: Lexicon = { kinds: PLAIN_KINDS.slice(), wide: [] };
  function define(delimiter: string | undefined, kind: Kind): void {
    if (!delimiter) return;
    if (delimiter.length > 1) lexicon.wide.push({ delimiter, kind });
    lexicon.kinds[delimiter.charCodeAt(0)] = delimiter.length > 1 ? Kind.Wide : kind;
  }
  define(colon, Kind.Colon);
  define(release, Kind.Release);
  define(component, Kind.Component);
  define(element, Kind.Element);
  define(segment, Kind.Segment);
  if (segment === '\n') define('\r', Kind.Segment);
  return lexicon;
}

let last: { syntax: Syntax; lexicon: Lexicon } | undefined;

const isSame = (a: Syntax, b: Syntax): boolean =>
  a.element === b.element &&
  a.segment === b.segment &&
  a.component === b.component &&
  a.release === b.release &&
  a.colon === b.colon;

/** One interchange mostly has the delimiters of the one before. */
export function lexiconOf(syntax: Syntax): Lexicon {
  if (!last || !isSame(last.syntax, syntax)) last = { syntax, lexicon: newLexicon(syntax) };
  return last.lexicon;
}
