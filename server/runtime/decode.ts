import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from '../auth/refusal';

/** How UTF-8's accents, quotes and byte order mark come out when they are read as Windows-1252. */
const GARBLED = /[ÂÃ][\u00a1-\u00bf]|Ã[€‰ˆ‡]|â€|ï»¿/;

/** A file as editors, spreadsheets and PowerShell save it: UTF-8, UTF-16 or Windows-1252. Drops a byte order mark. */
export function decodeText(bytes: Buffer): string {
  if (bytes.subarray(0, 64).includes(0))
    return iconv.decode(bytes, bytes[0] === 0xfe || bytes[0] === 0 ? 'utf16be' : 'utf16le');
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf8');
  const text = iconv.decode(bytes, 'windows-1252');
  if (!GARBLED.test(text)) return text;
  const line = bytes.toString().split('\ufffd', 1).join().split('\n').length;
  throw new Refusal(400, `Line ${line} is not UTF-8, though other text in the file is. Save it all as UTF-8.`);
}
