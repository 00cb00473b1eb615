// A cart as a browser posts it, or as someone saved it from there; and cXML in a MIME message with attachments.
import { isUtf8 } from 'node:buffer';
import { decodeHTMLStrict } from 'entities';
import { decode, narrow } from '../edi/charset';
import { isXml } from '../xml/text';
import { Unreadable } from '../xml/unreadable';

const MAX_FORM_BYTES = 32 * 2 ** 20;
const HEAD_BYTES = 16_384;
const EDI = /^\s*(?:ISA|UNA|UNB|GS|ST|UNH)[^A-Za-z0-9+/]|^\s*UN[BH]\+/;
const FORM_FIELD = /(?:^|[&?\n])[ \t]{0,20}cxml(?:-|%2D)(urlencoded|base64)=/i;
const FORM_PART = /^Content-Disposition:[^\n]*name="?cxml-(urlencoded|base64)\b/im;
const HTML_FIELD = /\sname\s*=\s*["']?cxml-(urlencoded|base64)\b/i;
export const HTML_PAGE = /^\s*<(?:!doctype html|html|body|form|input)/i;
const MIME_MESSAGE = /^\s*(?:--\S|(?:MIME-Version|Content-Type):|POST \S+ HTTP|HTTP\/)/i;
const ESCAPED_XML = /^(?:%(?:25)?(?:0[9AD]|20|EF|BB|BF)|[+\s]){0,500}(?:%(?:25)?3C|&lt;)/i;
const BASE64 = /^(?:[\w+/=\s-]|%[0-9a-f]{2})+%?\w?$/i;

const bytesOf = (text: string) => Buffer.from(text, 'latin1');
const asReference = (letter: string) => `&#${letter.codePointAt(0)};`;
/** The text stands for bytes, so a letter beyond ASCII stays a reference. A run at a time, to bound the memory. */
const unescaped = (text: string) =>
  text.replace(/(?:&#?\w+;[^&\P{ASCII}]*){1,1000}/gu, (run) =>
    decodeHTMLStrict(run).replace(/\P{ASCII}/gu, asReference),
  );
/** To bytes, since which characters they are is decided later: `URLSearchParams` would take them for UTF-8. */
const formDecoded = (text: string) =>
  unescape(text.replace(/[\r\n]/g, '').replace(/\+/g, ' ')).replace(/[\u{100}-\u{10ffff}]/gu, asReference);

/** Shops often encode the value before the browser does so again. */
function plainOf(value: string, layers = 3): string {
  if (layers === 0 || !ESCAPED_XML.test(value)) return value;
  return plainOf(/^\s*&lt;/.test(value) ? unescaped(value) : formDecoded(value), layers - 1);
}

/**
 * The field should hold ASCII alone, whatever its declaration says. A browser posts other characters in its page's
 * encoding, which is UTF-8 or else, unless the declaration names one, the web's default.
 */
function fromUrlEncoded(value: string): Buffer {
  const bytes = bytesOf(plainOf(value));
  const declares = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf|us-ascii)/i.test(bytes.toString('latin1', 0, 200));
  return declares || isUtf8(bytes) ? bytes : Buffer.from(decode(bytes).text);
}

/** The bytes are XML in its own encoding. A space inside a line is a plus sign that was decoded as a form. */
function fromBase64(value: string): Buffer {
  const digits = value.includes('%')
    ? formDecoded(value)
    : value
        .trim()
        .replace(/(?<!\s)\s*\n\s*/g, '')
        .replace(/ /g, '+');
  return Buffer.from(digits.replace(/\s/g, ''), 'base64');
}

const cxmlWithin = (text: string): string | undefined => {
  const start = text.search(/<(?:\?xml|!DOCTYPE cXML|cXML)/);
  const end = text.indexOf('</cXML>', start);
  return start < 0 || !text.includes('<cXML')
    ? undefined
    : text.slice(start, end < 0 ? undefined : end + '</cXML>'.length);
};

const decoded = (kind: string | undefined, value: string) =>
  kind?.toLowerCase() === 'base64' ? fromBase64(value) : fromUrlEncoded(value);

function fromPage(text: string): Buffer | undefined {
  for (const [input] of text.matchAll(/<input\s(?:[^"'<>]+|"[^"]*"|'[^']*'){0,200}/gi)) {
    const kind = HTML_FIELD.exec(input)?.[1];
    const [, double, single] = /\svalue\s*=\s*(?:"([^"]*)"|'([^']*)')/i.exec(input) ?? [];
    if (kind) return decoded(kind, unescaped(double ?? single ?? ''));
  }
}

function fromForm(text: string, field: RegExpExecArray): Buffer {
  const rest = text.slice(field.index + field[0].length);
  // Typed for curl, the value is not encoded at all, and its ampersands end nothing.
  const typed = /^\s*</.test(rest) ? cxmlWithin(rest) : undefined;
  return decoded(field[1], typed ?? rest.split('&', 1)[0] ?? '');
}

function fromPart(text: string, part: RegExpExecArray): Buffer {
  const body = text.slice(part.index).replace(/^[\s\S]*?\n\r?\n/, '');
  return decoded(part[1], body.split(/\r?\n--/, 1)[0] ?? '');
}

/** The XML that a form, its bare value or a MIME message carries. Nothing for any other file. */
export function postedXml(file: Buffer): Buffer | undefined {
  const textOf = (bytes: Buffer) =>
    narrow(bytes)
      .toString('latin1')
      .replace(/^\xEF\xBB\xBF/, '');
  const form = () => {
    if (file.length <= MAX_FORM_BYTES) return textOf(file);
    throw new Unreadable('xml-too-large', `The form is larger than ${MAX_FORM_BYTES / 2 ** 20} MB.`, 'the whole file');
  };
  if (EDI.test(textOf(file.subarray(0, 32)))) return undefined;
  const head = textOf(file.subarray(0, HEAD_BYTES));
  if (/^\s*</.test(head)) return HTML_PAGE.test(head) ? fromPage(form()) : undefined;
  const [field, part] = [FORM_FIELD.exec(head), FORM_PART.exec(head)];
  if (field) return fromForm(form(), field);
  if (part) return fromPart(form(), part);
  if (ESCAPED_XML.test(head)) return fromUrlEncoded(form());
  if (MIME_MESSAGE.test(head)) {
    const enclosed = cxmlWithin(textOf(file));
    return enclosed ? bytesOf(enclosed) : undefined;
  }
  return BASE64.test(head) && isXml(fromBase64(head)) ? fromBase64(form()) : undefined;
}
