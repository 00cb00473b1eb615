import { maskXml } from '../xml/mask';
import { parseXml } from '../xml/parse';
import { Unreadable } from '../xml/unreadable';
import { HTML_PAGE, postedXml } from './posted';

const WITHHELD = 'It holds encoded cXML that cannot be read, and so cannot be masked. Only an admin can download it.\n';
/** `<cXML ` in base64, at each of its three alignments. */
const IN_BASE64 = /PGNYTUw[gK+N]|xjWE1M[ICD]|8Y1hNT[CA]/;
/** The field of a form inside something else, such as JSON or a log. */
const FIELD = /cxml(?:-|_|%2D)(?:urlencoded|base64)["'\\]{0,2}\s{0,9}(?:[=:]|value\s*=)/i;

const IN_ADDRESS = /%(?:25)?3C(?:c|%63)(?:X|%58)/i;

function isWellFormed(xml: Buffer): boolean {
  try {
    return Boolean(parseXml(xml));
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/** Of a posted cart only its masked XML is left: in damaged base64 a secret cannot be found. Nothing for other files. */
export function maskPosted(bytes: Buffer): Buffer | undefined {
  const xml = postedXml(bytes);
  if (xml) {
    const masked = maskXml(xml);
    return isWellFormed(masked) ? masked : Buffer.from(WITHHELD);
  }
  const text = bytes.toString('latin1').replaceAll('\0', '');
  const hides =
    [FIELD, IN_BASE64, IN_ADDRESS].some((trace) => trace.test(text)) && !/^\W*(?:ISA|UNA|UNB)/.test(text.slice(0, 16));
  return hides && (HTML_PAGE.test(text) || !isWellFormed(bytes)) ? Buffer.from(WITHHELD) : undefined;
}
