import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** EDIFACT syntax identifiers whose bytes above 127 are not Windows-1252, the superset of Latin-1 that senders use. */
const ENCODINGS = new Map([
  ['UNOD', 'iso-8859-2'],
  ['UNOE', 'iso-8859-5'],
  ['UNOF', 'iso-8859-7'],
  ['UNOG', 'iso-8859-3'],
  ['UNOH', 'iso-8859-4'],
  ['UNOI', 'iso-8859-6'],
  ['UNOJ', 'iso-8859-8'],
  ['UNOK', 'iso-8859-9'],
  ['UNOL', 'iso-8859-15'],
  ['KECA', 'euc-kr'],
]);
const UNICODE = new Set(['UNOW', 'UNOY']);
const ASCII = new Set(['UNOA', 'UNOB']);

export interface Decoded {
  text: string;
  /** The encoding used, where the declaration proved false. */
  instead?: string;
}

/** Text in another encoding is almost never valid UTF-8 by chance, so valid UTF-8 outranks the declaration. */
export function decode(bytes: Buffer, declared?: string): Decoded {
  if (isAscii(bytes)) return { text: bytes.toString('latin1') };
  const encoding = isUtf8(bytes) ? 'utf-8' : (ENCODINGS.get(declared ?? '') ?? 'windows-1252');
  const text = iconv.decode(bytes, encoding);
  const truthful = !declared || (!ASCII.has(declared) && UNICODE.has(declared) === (encoding === 'utf-8'));
  return truthful ? { text } : { text, instead: encoding };
}

/** Notepad's "Unicode", told by its byte-order mark or by the zero half of its first two characters. */
export function wideEncodingOf([a, b, c, d]: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** The file in an encoding in which ASCII is one byte a character, as the tokenizer needs. */
export function narrow(bytes: Buffer): Buffer {
  const encoding = wideEncodingOf(bytes);
  return encoding ? Buffer.from(iconv.decode(bytes, encoding, { stripBOM: false })) : bytes;
}
