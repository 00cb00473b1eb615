import { Kind, type Lexicon, lexiconOf, type Syntax } from './byte-kinds';
import { type Canonical, roomFor } from './canonical';
import { MAX_SEGMENT_BYTES } from './limits';
import { DIGITS, Digit } from './short-codes';

export const isLineBreak = (byte: number | undefined): boolean => byte === 0x0a || byte === 0x0d;

/** Cuts bytes into segments under one interchange's delimiters. Line breaks that end no segment are wrapping. */
export class Tokenizer {
  readonly kinds: Uint8Array;
  private readonly wide: Lexicon['wide'];
  /** The last byte of what `wideKindAt` matched. */
  matchedTo = 0;

  constructor(
    readonly bytes: Buffer,
    readonly syntax: Syntax,
  ) {
    const { kinds, wide } = lexiconOf(syntax);
    this.kinds = kinds;
    this.wide = wide;
  }

  get hasWideDelimiters(): boolean {
    return this.wide.length > 0;
  }

  /** The first byte of the next segment, past any terminator, indentation and blank lines. */
  segmentStart(from: number): number {
    const { bytes, kinds } = this;
    let at = from;
    for (; at < bytes.length; at++) {
      const kind = kinds[bytes[at] as number];
      if (kind === Kind.Wide && this.wideKindAt(at) === Kind.Segment) at = this.matchedTo;
      else if (kind !== Kind.Blank && kind !== Kind.Break && kind !== Kind.Segment) break;
    }
    return at;
  }

  /** Where the segment's terminator is: the file's length if it has none, and `start + longest` at most. */
  segmentEnd(start: number, longest = MAX_SEGMENT_BYTES): number {
    const { bytes, kinds } = this;
    const limit = Math.min(bytes.length, start + longest);
    for (let at = start; at < limit; at++) {
      let kind = kinds[bytes[at] as number] as number;
      if (kind < Kind.Segment) continue;
      const first = at;
      if (kind === Kind.Wide) {
        kind = this.wideKindAt(at);
        at = this.matchedTo;
      }
      if (kind === Kind.Segment) return first;
      if (kind === Kind.Release) at = this.pastWrapping(at + 1);
    }
    return limit;
  }

  /** Rewrites the segments between `start` and `end`. The result is valid until the next call. */
  canonical(start: number, end: number, charset: string | undefined): Canonical {
    const canonical = roomFor(end - start);
    canonical.rewrite(this, start, end, charset);
    return canonical;
  }

  pastWrapping(from: number): number {
    let at = from;
    while (at < this.bytes.length && this.kinds[this.bytes[at] as number] === Kind.Break) at++;
    return at;
  }

  wideKindAt(start: number): number {
    for (const { delimiter, kind } of this.wide) {
      let at = start;
      for (let index = 0; this.bytes[at] === delimiter.charCodeAt(index); at = this.pastWrapping(at + 1)) {
        if (++index < delimiter.length) continue;
        this.matchedTo = at;
        return kind;
      }
    }
    this.matchedTo = start;
    return Kind.High;
  }
}

/** The number of the capitals and digits at `start`, or 0 if there are more than three. */
export function tagNumberAt({ bytes, syntax }: Tokenizer, start: number): number {
  let number = 0;
  for (let at = start; at < bytes.length; at++) {
    const digit = DIGITS[bytes[at] as number] as number;
    if (digit !== Digit.Other) number = (number << Digit.Bits) | digit;
    else if (!isLineBreak(bytes[at]) || syntax.segment === '\n') break;
    if (number >= Digit.TooMany) return 0;
  }
  return number;
}
