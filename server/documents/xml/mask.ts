import iconv from 'iconv-lite';
import { wideEncodingOf } from '../edi/charset';
import { embeddedXml } from '../pdf/embedded-xml';
import { Unreadable } from './unreadable';

const MASK = '****';

/** Attachments are among them because they are usually the printed invoice, account and all. */
const SECRET_ELEMENT = /^(IBANID|ProprietaryID|PrimaryAccountNumberID|CV2ID|SharedSecret|\w*BinaryObject)$/;
/** Elements whose own `ID` is an account or a card. */
const ACCOUNT_ELEMENT = /(FinancialAccount|FinancialCard)$/;

/** Comments, CDATA and tags, each of which may be cut short by the end of the file. */
const MARKUP = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(\/?)([^\s<>/!?]+)[^<>]*>?/g;
const IBAN_LIKE = /(?<![A-Za-z0-9])[A-Z]{2}\d\d(?: ?[A-Z0-9]){11,30}/g;
const SHORTEST_IBAN = 15;
/** A shorter account number could as well be an amount or an order number. */
const SHORTEST_ECHO = 8;
const MOST_ECHOES = 20;

/** Works on the text, not on a parsed tree, so that a malformed file is masked too and all else stays as it came. */
function maskElements(text: string, secrets: Set<string>): string {
  const open: string[] = [];
  let masked = '';
  let copied = 0;
  let secretFrom: number | undefined;
  const hideUpTo = (end: number) => {
    const secret = secretFrom === undefined ? '' : text.slice(secretFrom, end).trim();
    if (secret) {
      secrets.add(secret);
      masked += text.slice(copied, secretFrom) + MASK;
      copied = end;
    }
    secretFrom = undefined;
  };
  for (const { 0: tag, 1: closing, 2: qualified, index } of text.matchAll(MARKUP)) {
    if (!qualified) continue;
    hideUpTo(index);
    if (closing) open.pop();
    if (closing || tag.endsWith('/>')) continue;
    const name = qualified.slice(qualified.indexOf(':') + 1);
    if (SECRET_ELEMENT.test(name) || (name === 'ID' && ACCOUNT_ELEMENT.test(open.at(-1) ?? ''))) {
      secretFrom = index + tag.length;
    }
    open.push(name);
  }
  hideUpTo(text.length);
  return masked + text.slice(copied);
}

function hasIbanChecksum(iban: string): boolean {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return digits.reduce((rest, digit) => (rest * (digit > 9 ? 100 : 10) + digit) % 97, 0) === 1;
}

/** A match can run on into the next word, such as `BIC`, so it is tried again without its last words. */
function maskIban(candidate: string): string {
  for (let end = candidate.length; end >= SHORTEST_IBAN; end = candidate.lastIndexOf(' ', end - 1)) {
    if (hasIbanChecksum(candidate.slice(0, end).replaceAll(' ', ''))) return MASK + candidate.slice(end);
  }
  return candidate;
}

function maskText(text: string): string {
  const secrets = new Set<string>();
  // Payment terms, notes and comments repeat the account in prose.
  const masked = maskElements(text, secrets).replace(IBAN_LIKE, maskIban);
  return [...secrets]
    .filter((secret) => secret.length >= SHORTEST_ECHO && /\d/.test(secret))
    .slice(0, MOST_ECHOES)
    .reduce((rest, secret) => rest.replaceAll(secret, MASK), masked);
}

/** The file without its accounts and cards. */
export function maskXml(bytes: Buffer): Buffer {
  // Latin-1 maps bytes to characters one to one, and so leaves any encoding that extends ASCII as it is.
  const encoding = wideEncodingOf(bytes) ?? 'latin1';
  return Buffer.from(iconv.encode(maskText(iconv.decode(bytes, encoding, { stripBOM: false })), encoding));
}

/** Of a PDF only the XML is left, since its pages print the account. */
export function maskPdf(bytes: Buffer): Buffer {
  try {
    return maskXml(embeddedXml(bytes));
  } catch (error) {
    if (error instanceof Unreadable) return Buffer.from(`${error.message} Only an admin can download it.\n`);
    throw error;
  }
}
