// cXML's credentials are found in the text, not in a tree: a malformed file, a comment or an error that quotes a
// request must lose them too.
import iconv from 'iconv-lite';
import { narrow, wideEncodingOf } from '../edi/charset';
import { MAX_XML_BYTES } from '../xml/parse';
import { lineBreaksIn } from '../xml/text';
import { Unreadable } from '../xml/unreadable';

const MASK = '****';
const HEAD_BYTES = 16_384;
const SHORTEST_ECHO = 6;
const MOST_ECHOES = 20;
const MOST_SECRETS = 100_000;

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
const masked = (secret: string) => MASK + '\n'.repeat(lineBreaksIn(secret));

type Rule = [pattern: RegExp, mask: (...match: string[]) => string];

/** `replace` would gather all its matches first, which for millions fills the memory. */
function applied(text: string, [pattern, mask]: Rule): string {
  let [result, copied, count] = ['', 0, 0];
  for (const match of text.matchAll(pattern)) {
    const shown = mask(...match);
    if (shown === match[0]) continue;
    if (++count > MOST_SECRETS)
      throw new Unreadable('xml-too-large', `The file has more than ${MOST_SECRETS} secrets.`, 'the whole file');
    result += text.slice(copied, match.index) + shown;
    copied = match.index + match[0].length;
  }
  return result + text.slice(copied);
}

function withoutCredentials(text: string, secrets: Set<string>): string {
  const hide = (opening: string, secret: string) => {
    const plain = secret.replace(/<!\[CDATA\[|\]\]>/g, '').trim();
    if (!plain) return opening + secret;
    // A shorter secret could as well be any word.
    if (plain.length >= SHORTEST_ECHO && secrets.size < MOST_ECHOES) secrets.add(plain);
    return opening + masked(secret);
  };
  const anywhere: Rule[] = [
    [CREDENTIAL, (_, opening, __, secret) => hide(opening, secret)],
    [CLOSED_CREDENTIAL, (secret) => hide('', secret)],
  ];
  const inCxml: Rule[] = [
    [EXTRINSIC, (_, opening, secret) => hide(opening, secret)],
    [BANK_ACCOUNT, (tag) => tag.replace(/(identifier\s*=\s*)(?:"[^"]*"|'[^']*')/, `$1"${MASK}"`)],
    [FREE_TEXT, (element) => withoutEchoes(element, secrets).replace(QUOTED_SECRET, `$1${MASK}`)],
  ];
  const rest = anywhere.reduce(applied, text);
  return /cxml/i.test(rest) ? inCxml.reduce(applied, rest) : rest;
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
