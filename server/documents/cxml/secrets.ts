// cXML's credentials are found in the text, not in a tree: a malformed file, a comment or an error that quotes a
// request must lose them too.
import iconv from 'iconv-lite';
import { narrow, wideEncodingOf } from '../edi/charset';
import { MAX_XML_BYTES } from '../xml/parse';

const MASK = '****';
const HEAD_BYTES = 16_384;
const SHORTEST_ECHO = 6;
const MOST_ECHOES = 20;

/** A bracket as it is, or escaped for XML, JSON or an address, once or more. */
const bracket = (plain: string, name: string, hex: string, decimal: number) =>
  String.raw`(?:${plain}|&(?:amp;){0,3}(?:${name}|#${decimal}|#x${hex});|%(?:25){0,3}${hex}|\\u00${hex})`;
const [OPEN, CLOSE] = [bracket('<', 'lt', '3c', 60), bracket('>', 'gt', '3e', 62)];
const SLASH = String.raw`(?:\\?/|%(?:25){0,3}2f)`;
const PREFIX = String.raw`(?:[\w.-]{1,20}:)?`;

/** Up to its closing tag, or else to that of the credential, or else to the end of the file. */
const CREDENTIAL = new RegExp(
  String.raw`(${OPEN}${PREFIX}(SharedSecret|CredentialMac|DigitalSignature)(?![\w.-])[^<>]{0,500}?(?<!${SLASH})${CLOSE})` +
    String.raw`([\s\S]*?)(?=${OPEN}${SLASH}${PREFIX}(?:\2|Credential)(?![a-z])|$)`,
  'gi',
);
/** The same, where its opening tag is damaged. */
const CLOSED_CREDENTIAL = /(?<=[<>])[^<>]+(?=<\/(?:SharedSecret|CredentialMac))/g;
const EXTRINSIC = /(<Extrinsic\s[^<>]{0,200}?(?:secret|password)["'][^<>/]{0,200}>)([\s\S]*?)(?=<\/Extrinsic|$)/gi;
const BANK_ACCOUNT = /<IdReference\s(?=[^<>]{0,500}domain\s*=\s*["'](?:iban|(?:bank)?account)ID)[^<>]{0,500}/gi;
/** Where a shop says which secret it did not like, or takes it in its address. */
const FREE_TEXT = /<(Status|URL|Comments|Description)[\s>][\s\S]*?(?:<\/\1|$)/g;
const QUOTED_SECRET = /((?:secret|password)(?: ?[:=] ?| (?='|&quot;|[([])))(?:&quot;)?[^\s"<]+/gi;

/** Keeps the lines, so that a fault is still reported where it is. */
const masked = (secret: string) => MASK + secret.replace(/[^\n]+/g, '');

function withoutCredentials(text: string, secrets: Set<string>): string {
  const hide = (opening: string, secret: string) => {
    const plain = secret.replace(/<!\[CDATA\[|\]\]>/g, '').trim();
    if (!plain) return opening + secret;
    // A shorter secret could as well be any word.
    if (plain.length >= SHORTEST_ECHO && secrets.size < MOST_ECHOES) secrets.add(plain);
    return opening + masked(secret);
  };
  const rest = text
    .replace(CREDENTIAL, (_, opening: string, __, secret: string) => hide(opening, secret))
    .replace(CLOSED_CREDENTIAL, (secret) => hide('', secret));
  if (!/cxml/i.test(rest)) return rest;
  return rest
    .replace(EXTRINSIC, (_, opening: string, secret: string) => hide(opening, secret))
    .replace(BANK_ACCOUNT, (tag) => tag.replace(/(identifier\s*=\s*)(?:"[^"]*"|'[^']*')/, `$1"${MASK}"`))
    .replace(FREE_TEXT, (element) => withoutEchoes(element, secrets).replace(QUOTED_SECRET, `$1${MASK}`));
}

const withoutEchoes = (text: string, secrets: Set<string>): string =>
  [...secrets].reduce((rest, secret) => rest.replaceAll(secret, MASK), text);

/** Changes a file's text. Latin-1 maps bytes to characters one to one, and so keeps any encoding that extends ASCII. */
export function rewritten(bytes: Buffer, change: (text: string) => string): Buffer {
  const encoding = wideEncodingOf(bytes) ?? 'latin1';
  const text = iconv.decode(bytes, encoding, { stripBOM: false });
  const changed = change(text);
  return changed === text ? bytes : Buffer.from(iconv.encode(changed, encoding));
}

/** A file as it may be shown. */
export function maskCredentials(bytes: Buffer): Buffer {
  const secrets = new Set<string>();
  return rewritten(bytes, (text) => withoutEchoes(withoutCredentials(text, secrets), secrets));
}

/**
 * XML as it may be parsed, so that neither the model nor a fault's message can quote a secret. Its keys stay whole,
 * though one of them may be the same word as the secret.
 */
export function beforeParsing(xml: Buffer): Buffer {
  const isCxml = /<(?:\w+:)?cXML[\s>]/i.test(narrow(xml.subarray(0, HEAD_BYTES)).toString('latin1'));
  return isCxml && xml.length <= MAX_XML_BYTES ? rewritten(xml, (text) => withoutCredentials(text, new Set())) : xml;
}
