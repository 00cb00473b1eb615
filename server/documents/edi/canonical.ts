import { Kind } from './byte-kinds';
import { decode } from './charset';
import { MAX_MESSAGE_VALUES, MAX_NUMBER_LENGTH } from './limits';
import { Ascii } from './numbers';
import { Digit, interned, numberOfCode, SHORT_CODE } from './short-codes';
import type { Tokenizer } from './tokenizer';

/** The delimiters of canonical text. Control characters in data become blanks. */
export enum End {
  Segment = 0x1c,
  Element = 0x1d,
  Component = 0x1f,
}

export const INVALID_TAG = '?';
/** The place, among the short codes, of a short value that is none. */
const NO_CODE = 1;

/**
 * Segments with fixed delimiters and without wrapping, escapes, padding or empty tails, so that the same content gives
 * the same text. Segments, elements and values are each numbered from 0 through the whole text. A tag is an element,
 * and each component is a value.
 */
export interface Canonical {
  text: string;
  /** The encoding used, where the declared one proved false. */
  instead: string | undefined;
  segmentCount: number;
  /** Past the limit, the rest is left out. */
  valueCount: number;
  /** Replaces the text with the segments between `start` and `end`. */
  rewrite(tokenizer: Tokenizer, start: number, end: number, charset: string | undefined): void;
  /** These two also answer for the segment or element after the last. */
  firstElementOf(segment: number): number;
  startOf(element: number): number;
  tagAt(element: number): string;
  textAt(element: number, component: number): string | undefined;
  codeAt(element: number, component: number): string;
  /** The value, if it is digits without a leading zero, with at most a minus sign and a point. */
  plainNumberAt(element: number, component: number): string | undefined;
}

function tablesOf(capacity: number) {
  return {
    bytes: new Uint8Array(capacity + 1),
    kinds: new Uint8Array(256),
    /** Where each value starts, and its number as a short code. */
    starts: new Int32Array(capacity + 2),
    numbers: new Int32Array(capacity + 2),
    firstValues: new Int32Array(capacity + 2),
    firstElements: new Int32Array(capacity + 2),
  };
}

/** A closure, because V8 then compiles the tables' addresses into the code, which it does not for a class's fields. */
function canonicalOver(tables: ReturnType<typeof tablesOf>): Canonical {
  const { bytes, kinds, starts, numbers, firstValues, firstElements } = tables;
  const buffer = Buffer.from(bytes.buffer);
  /** The short codes that have been met, and each one's place among them by its number: 0 until then. */
  const codes: (string | undefined)[] = [undefined, undefined];
  const codePlaces = new Uint16Array(Digit.TooMany);
  let kindsOf: Uint8Array | undefined;
  let ascii = true;

  /** Rewrites the first `size` bytes in place, since they can only shrink. Returns how many are left. */
  function tidy(tokenizer: Tokenizer, start: number, size: number): number {
    // Within a loop, only locals count as constants.
    const { bytes, kinds, starts, numbers, firstValues, firstElements } = tables;
    let length = 0;
    // What is being written, and the end of the last text, which no delimiter trims away.
    let value = 0;
    let element = 0;
    let segment = 0;
    let number = 0;
    let textEnd = 0;
    // The end closes the last segment, and must not pass for text.
    bytes[size] = 0;
    for (let at = 0; at <= size; at++) {
      let byte = bytes[at] as number;
      let kind = kinds[byte] as number;
      while (kind <= Kind.LastText) {
        bytes[length++] = byte;
        number = (number << Digit.Bits) | kind;
        textEnd = length;
        byte = bytes[++at] as number;
        kind = kinds[byte] as number;
      }
      if (at === size) kind = Kind.Segment;
      if (kind === Kind.Wide) {
        kind = tokenizer.wideKindAt(start + at);
        at = Math.min(tokenizer.matchedTo - start, size - 1);
      }
      if (kind >= Kind.Component && kind <= Kind.Segment) {
        numbers[value] = number;
        number = 0;
        if (textEnd < length || length === starts[value]) {
          // Blanks, and empty values of a lower level, are dropped from the end of what the delimiter closes.
          const closed = kind === Kind.Segment ? (firstElements[segment] as number) : element;
          const opened = starts[kind === Kind.Component ? value : (firstValues[closed] as number)] as number;
          if (kind === Kind.Segment && length === opened) continue;
          length = Math.max(textEnd, opened);
          while ((starts[value] as number) > length) value--;
          while ((firstValues[element] as number) > value) element--;
        }
        bytes[length++] = kind === Kind.Element ? End.Element : kind === Kind.Component ? End.Component : End.Segment;
        starts[++value] = length;
        if (kind !== Kind.Component) firstValues[++element] = value;
        if (kind !== Kind.Segment) continue;
        firstElements[++segment] = element;
        if (value > MAX_MESSAGE_VALUES) break;
      } else if (kind === Kind.Blank) {
        if (length === starts[value]) continue;
        bytes[length++] = 0x20;
        number = -1;
      } else if (kind === Kind.Release) {
        const released = tokenizer.pastWrapping(start + at + 1) - start;
        if (released < size) {
          at = released;
          ascii &&= (bytes[at] as number) < 0x80;
          bytes[length++] = Math.max(bytes[at] as number, 0x20);
          number = -1;
        }
        textEnd = length;
      } else if (kind === Kind.Colon || kind === Kind.High) {
        ascii &&= kind === Kind.Colon;
        bytes[length++] = kind === Kind.Colon ? 0x3a : byte;
        number = -1;
        textEnd = length;
      }
    }
    canonical.segmentCount = segment;
    canonical.valueCount = value;
    return length;
  }

  function rewrite(tokenizer: Tokenizer, start: number, end: number, charset: string | undefined): void {
    tokenizer.bytes.copy(bytes, 0, start, end);
    if (kindsOf !== tokenizer.kinds) kinds.set(tokenizer.kinds);
    kindsOf = tokenizer.kinds;
    ascii = true;
    const length = tidy(tokenizer, start, end - start);
    const decoded = ascii ? undefined : decode(buffer.subarray(0, length), charset);
    const text = decoded?.text ?? buffer.toString('latin1', 0, length);
    canonical.text = text;
    canonical.instead = decoded?.instead;
    if (text.length === length) return;
    // Some characters took several bytes, which moves all that follows them.
    for (let at = 0, value = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      bytes[at] = Math.min(code, 0xff);
      if (code <= End.Component) starts[++value] = at + 1;
    }
  }

  /** Or -1, where the element has fewer components. */
  function valueAt(element: number, component: number): number {
    const value = (firstValues[element] as number) + component - 1;
    return value < (firstValues[element + 1] as number) ? value : -1;
  }

  const cut = (value: number): string =>
    canonical.text.substring(starts[value] as number, (starts[value + 1] as number) - 1);

  function textOf(value: number): string | undefined {
    if (numbers[value] === 0) return undefined;
    // Only ASCII blanks have been trimmed, which leaves no-break spaces.
    return shortCodeOf(value) ?? (ascii ? cut(value) : cut(value).trim() || undefined);
  }

  function learn(text: string, number: number): number {
    codePlaces[number] = SHORT_CODE.test(text) ? codes.push(interned(text)) - 1 : NO_CODE;
    return codePlaces[number] as number;
  }

  function shortCodeOf(value: number): string | undefined {
    const number = numbers[value] as number;
    return number > 0 && number < Digit.TooMany
      ? codes[(codePlaces[number] as number) || learn(cut(value), number)]
      : undefined;
  }

  /** For a code that was padded, escaped or in small letters. */
  function asShortCode(text: string): string | undefined {
    if (text.length > 3 || !SHORT_CODE.test(text)) return undefined;
    const number = numberOfCode(text);
    return codes[(codePlaces[number] as number) || learn(text, number)];
  }

  function oddCodeOf(value: number): string {
    const text = textOf(value)?.toUpperCase() ?? '';
    return asShortCode(text) ?? text;
  }

  const canonical: Canonical = {
    text: '',
    instead: undefined,
    segmentCount: 0,
    valueCount: 0,
    rewrite,
    firstElementOf: (segment) => firstElements[segment] as number,
    startOf: (element) => starts[firstValues[element] as number] as number,
    tagAt(element) {
      // An EDIFACT tag may carry nesting indicators as components.
      const value = firstValues[element] as number;
      const tag = shortCodeOf(value) ?? asShortCode(cut(value));
      return tag !== undefined && tag.length > 1 ? tag : INVALID_TAG;
    },
    textAt(element, component) {
      const value = valueAt(element, component);
      return value < 0 ? undefined : textOf(value);
    },
    codeAt(element, component) {
      const value = valueAt(element, component);
      return value < 0 || numbers[value] === 0 ? '' : (shortCodeOf(value) ?? oddCodeOf(value));
    },
    plainNumberAt(element, component) {
      const { bytes } = tables;
      const value = valueAt(element, component);
      if (value < 0) return undefined;
      const from = starts[value] as number;
      const to = (starts[value + 1] as number) - 1;
      const first = bytes[from] === Ascii.Minus ? from + 1 : from;
      let point = to;
      for (let at = first; at < to; at++) {
        const byte = bytes[at] as number;
        if (byte >= Ascii.Zero && byte <= Ascii.Nine) continue;
        if (byte !== Ascii.Point || point < to || at === to - 1) return undefined;
        point = at;
      }
      const plain = point === first + 1 || (point > first && bytes[first] !== Ascii.Zero);
      return plain && to - from <= MAX_NUMBER_LENGTH ? (shortCodeOf(value) ?? cut(value)) : undefined;
    },
  };
  return canonical;
}

const SHARED_CAPACITY = 2 * 1024 * 1024;
export const shared = canonicalOver(tablesOf(SHARED_CAPACITY));

/** All but the largest messages share one, in turn. Its tables take memory only as far as they have been used. */
export const roomFor = (length: number): Canonical =>
  length <= SHARED_CAPACITY ? shared : canonicalOver(tablesOf(length));
