import type { Address } from '../model';
import { decode } from './charset';
import { MAX_KEY_LENGTH } from './limits';
import type { Place, Problems } from './problems';
import { firstSegmentOf, type Segment } from './segment';
import { isLineBreak, type Tokenizer } from './tokenizer';

/** A pattern for one delimiter in text of one character a byte: a UTF-8 sequence, or a byte that is no plain text. */
export const DELIMITER =
  '(?:[\\xc2-\\xdf][\\x80-\\xbf]|[\\xe0-\\xef][\\x80-\\xbf]{2}|[\\xf0-\\xf4][\\x80-\\xbf]{3}|[^A-Za-z0-9 \\r\\n])';

/** The next bytes, one character each and without line breaks: what headers are recognised in. */
export function unwrapped(bytes: Buffer, at: number, length: number): string {
  const plain = bytes.toString('latin1', at, at + length);
  if (!plain.includes('\n') && !plain.includes('\r')) return plain;
  // Wrapping at any width from three columns leaves enough in twice the length.
  return bytes
    .toString('latin1', at, at + 2 * length)
    .replace(/[\r\n]+/g, '')
    .slice(0, length);
}

/** The position just after the first `length` characters of `unwrapped`. */
export function advance(bytes: Buffer, from: number, length: number): number {
  let at = from;
  for (let left = length; left > 0 && at < bytes.length; at++) if (!isLineBreak(bytes[at])) left--;
  return at;
}

export const isPlain = (raw: string): boolean => /^[ -~]*$/.test(raw);

/** Bytes held one to a character, as the text that they spell. */
export function spell(raw: string): string {
  return isPlain(raw) ? raw : decode(Buffer.from(raw, 'latin1')).text.replaceAll('\0', '\u2400');
}

/** It is valid until the tokenizer rewrites something else. */
export const readSegment = (tokenizer: Tokenizer, start: number, end: number, charset?: string): Segment =>
  firstSegmentOf(tokenizer.canonical(start, end, charset));

const fitsKey = (value: string | undefined): boolean => value === undefined || value.length <= MAX_KEY_LENGTH;

function cutKey(value: string | undefined, problems: Problems, place: Place): string | undefined {
  const message = `The value has ${value?.length} characters; a number or identifier may have ${MAX_KEY_LENGTH}.`;
  problems.report('key-too-long', message, place);
  return value?.slice(0, MAX_KEY_LENGTH).replace(/[\ud800-\udbff]$/, '');
}

/** A value that is stored and matched on. One past the limit is an error, and is cut so that it can still be shown. */
export function boundedKey(value: string | undefined, problems: Problems, place: Place): string | undefined {
  return fitsKey(value) ? value : cutKey(value, problems, place);
}

export function keyAt(segment: Segment, problems: Problems, element: number, component?: number): string | undefined {
  const value = segment.at(element, component);
  return fitsKey(value) ? value : cutKey(value, problems, segment.place(element, component));
}

export function addressOf(
  id: string | undefined,
  qualifier: string | undefined,
  problems: Problems,
  place: Place,
): Address | undefined {
  if (id) return { id, qualifier };
  problems.report('blank-party', 'The envelope leaves its sender or receiver blank.', place);
  return undefined;
}
