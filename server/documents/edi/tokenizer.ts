import { MAX_SEGMENT_BYTES } from './limits';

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

/** The delimiters of canonical text. The tokenizer turns control characters in data into blanks. */
export const SEGMENT_END = 0x1c;
export const ELEMENT_END = 0x1d;
export const COMPONENT_END = 0x1f;

const TEXT = 0;
const BLANK = 1;
const BREAK = 2;
const COLON = 3;
const COMPONENT = 4;
const ELEMENT = 5;
const SEGMENT = 6;
const RELEASE = 7;
/** The first byte of a delimiter of several bytes. */
const WIDE = 8;

const PLAIN_KINDS = new Uint8Array(256).fill(BLANK, 0, 0x21);
PLAIN_KINDS[0x0a] = BREAK;
PLAIN_KINDS[0x0d] = BREAK;

const scratch = Buffer.allocUnsafeSlow(256 * 1024);

export const isLineBreak = (byte: number | undefined): boolean => byte === 0x0a || byte === 0x0d;

/** Cuts bytes into segments under one interchange's delimiters. Line breaks that end no segment are wrapping. */
export class Tokenizer {
  private readonly kinds = PLAIN_KINDS.slice();
  private readonly wide: { delimiter: string; kind: number }[] = [];
  /** The last byte of what `wideKindAt` matched. */
  private matchedTo = 0;

  constructor(
    readonly bytes: Buffer,
    readonly syntax: Syntax,
  ) {
    this.define(syntax.colon, COLON);
    this.define(syntax.release, RELEASE);
    this.define(syntax.component, COMPONENT);
    this.define(syntax.element, ELEMENT);
    this.define(syntax.segment, SEGMENT);
    if (syntax.segment === '\n') this.define('\r', SEGMENT);
  }

  /** The first byte of the next segment, past any terminator, indentation and blank lines. */
  segmentStart(from: number): number {
    const { bytes, kinds } = this;
    let at = from;
    for (; at < bytes.length; at++) {
      const kind = kinds[bytes[at] as number];
      if (kind === WIDE && this.wideKindAt(at) === SEGMENT) at = this.matchedTo;
      else if (kind !== BLANK && kind !== BREAK && kind !== SEGMENT) break;
    }
    return at;
  }

  /** Where the segment's terminator is: the file's length if it has none, and `start + longest` at most. */
  segmentEnd(start: number, longest = MAX_SEGMENT_BYTES): number {
    const { bytes, kinds } = this;
    const limit = Math.min(bytes.length, start + longest);
    for (let at = start; at < limit; at++) {
      let kind = kinds[bytes[at] as number] as number;
      if (kind < SEGMENT) continue;
      const first = at;
      if (kind === WIDE) {
        kind = this.wideKindAt(at);
        at = this.matchedTo;
      }
      if (kind === SEGMENT) return first;
      if (kind === RELEASE) at = this.pastWrapping(at + 1);
    }
    return limit;
  }

  /**
   * Rewrites segments with fixed delimiters and without wrapping, escapes, padding or empty tails, so that the same
   * content gives the same bytes. The result is valid until the next call.
   */
  canonical(start: number, end: number): Buffer {
    const { bytes, kinds } = this;
    const out = end - start < scratch.length ? scratch : Buffer.allocUnsafe(end - start + 1);
    let length = 0;
    // What a delimiter of each level may not trim away: the last text, or the last delimiter of its level or above.
    let textEnd = 0;
    let componentStart = 0;
    let elementStart = 0;
    let segmentStart = 0;
    for (let at = start; at < end; at++) {
      const byte = bytes[at] as number;
      let kind = kinds[byte];
      if (kind === WIDE) {
        kind = this.wideKindAt(at);
        at = this.matchedTo;
      }
      if (kind === TEXT) {
        out[length++] = byte;
        while (at + 1 < end && kinds[bytes[at + 1] as number] === TEXT) out[length++] = bytes[++at] as number;
        textEnd = length;
      } else if (kind === ELEMENT) {
        length = Math.max(textEnd, elementStart);
        out[length++] = ELEMENT_END;
        componentStart = elementStart = length;
      } else if (kind === BLANK) {
        if (length > componentStart) out[length++] = 0x20;
      } else if (kind === COMPONENT) {
        length = Math.max(textEnd, componentStart);
        out[length++] = COMPONENT_END;
        componentStart = length;
      } else if (kind === SEGMENT) {
        if (length > segmentStart) {
          length = Math.max(textEnd, segmentStart);
          out[length++] = SEGMENT_END;
        }
        componentStart = elementStart = segmentStart = length;
      } else if (kind === COLON) {
        out[length++] = 0x3a;
        textEnd = length;
      } else if (kind === RELEASE) {
        at = this.pastWrapping(at + 1);
        if (at < end) out[length++] = Math.max(bytes[at] as number, 0x20);
        textEnd = length;
      }
    }
    if (length > segmentStart) {
      length = Math.max(textEnd, segmentStart);
      out[length++] = SEGMENT_END;
    }
    return out.subarray(0, length);
  }

  private define(delimiter: string | undefined, kind: number): void {
    if (!delimiter) return;
    if (delimiter.length > 1) this.wide.push({ delimiter, kind });
    this.kinds[delimiter.charCodeAt(0)] = delimiter.length > 1 ? WIDE : kind;
  }

  private pastWrapping(from: number): number {
    let at = from;
    while (at < this.bytes.length && this.kinds[this.bytes[at] as number] === BREAK) at++;
    return at;
  }

  private wideKindAt(start: number): number {
    for (const { delimiter, kind } of this.wide) {
      let at = start;
      for (let index = 0; this.bytes[at] === delimiter.charCodeAt(index); at = this.pastWrapping(at + 1)) {
        if (++index < delimiter.length) continue;
        this.matchedTo = at;
        return kind;
      }
    }
    this.matchedTo = start;
    return TEXT;
  }
}

export const isTagCharacter = (code: number): boolean => (code >= 65 && code <= 90) || (code >= 48 && code <= 57);

/** A tag's characters as one number, so that the scan compares tags without making strings. */
export const tagCode = (tag: string): number => [...tag].reduce((code, letter) => code * 128 + letter.charCodeAt(0), 0);

/** The `tagCode` of the capitals and digits at `start`, or 0 if there are more than three. */
export function tagCodeAt({ bytes, syntax }: Pick<Tokenizer, 'bytes' | 'syntax'>, start: number): number {
  let code = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (isTagCharacter(byte)) {
      if (code >= 128 * 128) return 0;
      code = code * 128 + byte;
    } else if (!isLineBreak(byte) || syntax.segment === '\n') {
      break;
    }
  }
  return code;
}
