import iconv from 'iconv-lite';
import { decode } from '../edi/charset';

const isAscii = (text: string): boolean => !/[^\p{ASCII}]/u.test(text);

/** Whether the text comes back the same. Bytes that happen to be valid UTF-8 would be taken for it, and do not. */
export function survives(text: string, charset: string, declared?: string): boolean {
  if (isAscii(text)) return true;
  const bytes = Buffer.from(iconv.encode(text, charset));
  // iconv-lite takes some parts of ISO 8859 for Windows code pages, which put letters where the standard has none.
  const outside = /^(?:latin1|iso)/.test(charset) && bytes.some((byte) => byte >= 0x80 && byte < 0xa0);
  return !outside && decode(bytes, declared).text === text;
}

/** Other programs take a delimiter for one byte, and learn it before they know the character set. */
export const isOneByte = (delimiter: string, charset: string): boolean =>
  isAscii(delimiter) || (['latin1', 'windows-1252'].includes(charset) && survives(delimiter, charset));
