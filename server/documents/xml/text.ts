import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { wideEncodingOf } from '../edi/charset';
import { Unreadable } from './unreadable';

const HEAD_BYTES = 4096;

export function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function isXml(bytes: Buffer): boolean {
  const head = bytes.subarray(0, HEAD_BYTES);
  const encoding = wideEncodingOf(head);
  return /^\s*</.test(encoding ? iconv.decode(head, encoding) : head.toString());
}

/** Editors save a file again without changing its declaration, so bytes that are clearly Unicode outrank it. */
export function decodeXml(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return iconv.decode(bytes, wide);
  if (isUtf8(bytes)) return bytes.toString().replace(/^\uFEFF/, '');

  const declared = /<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(bytes.toString('latin1', 0, HEAD_BYTES))?.[1];
  if (declared === undefined || /^(utf|us-ascii)/i.test(declared)) {
    const text = bytes.toString();
    throw new Unreadable(
      'xml-encoding',
      'The file is not valid UTF-8. Save it as UTF-8, or name its encoding in the XML declaration.',
      `line ${lineBreaksIn(text.slice(0, text.indexOf('\uFFFD'))) + 1}`,
    );
  }
  // Files that say Latin-1 often hold the euro sign and quotation marks of its Windows superset.
  const encoding = /^(iso-?8859-1|latin-?1)$/i.test(declared) ? 'windows-1252' : declared;
  if (!iconv.encodingExists(encoding)) {
    throw new Unreadable('xml-encoding', `The declared encoding "${declared}" is not known.`, 'line 1');
  }
  return iconv.decode(bytes, encoding);
}
