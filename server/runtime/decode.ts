import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** A file as editors, spreadsheets and PowerShell save it: UTF-8, UTF-16 or Windows-1252. Drops a byte order mark. */
export function decodeText(bytes: Buffer): string {
  const utf16 = bytes[0] === 0xfe || bytes[0] === 0 ? 'utf16be' : 'utf16le';
  return iconv.decode(bytes, bytes.subarray(0, 64).includes(0) ? utf16 : isUtf8(bytes) ? 'utf8' : 'windows-1252');
}
