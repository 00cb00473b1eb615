import { maskCredentials, rewritten } from '../cxml/secrets';
import { withoutIbans } from '../iban';
import { demandSmallEnough, MAX_ELEMENTS, TOO_MANY_ELEMENTS } from './parse';
import { Unreadable } from './unreadable';

const MASK = '****';

/** Attachments are among them because they are usually the printed invoice, account and all. */
const SECRET_NAME =
  /^(ProprietaryID|PrimaryAccountNumberID|CV2ID|pwd)$|BinaryObject$|pass(word|wd|phrase)|secret(key)?$|(api|private)key$|(access|auth)token$|^[ib]ban|[ib]ban(id|no|nr|number|code)?$|^(bank)?(account|acct|card)(id|no|nr|number)$/i;
/** Elements whose own identifier is an account or a card. CII's accounting account is a cost centre. */
const ACCOUNT_NAME = /(?<!Accounting)(Account|Acct|Card)$/i;
const IDENTIFIER_NAME = /^(id|no|nr|number)$/i;
const ATTRIBUTE = /(?<=\s)([\w:.-]+)(\s*=\s*)(?:"[^"]*"|'[^']*')/g;

const plainName = (qualified: string) => qualified.slice(qualified.indexOf(':') + 1).replace(/[_.-]/g, '');
const isSecret = (name: string, owner: string) =>
  SECRET_NAME.test(name) || (IDENTIFIER_NAME.test(name) && ACCOUNT_NAME.test(owner));

const maskAttributes = (tag: string, owner: string) =>
  tag.replace(ATTRIBUTE, (whole, name: string, equals: string) =>
    isSecret(plainName(name), owner) ? `${name}${equals}"${MASK}"` : whole,
  );

/** Comments, CDATA and tags, each of which may be cut short by the end of the file. */
const MARKUP = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(\/?)([^\s<>/!?]+)[^<>]*>?/g;
/** A shorter account number could as well be an amount or an order number. */
const SHORTEST_ECHO = 8;
const MOST_ECHOES = 20;

/** Works on the text, not on a parsed tree, so that a malformed file is masked too and all else stays as it came. */
function maskElements(text: string, secrets: Set<string>): string {
  const open: { name: string; secret: boolean }[] = [];
  let masked = '';
  let copied = 0;
  let elements = 0;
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
    if (closing) {
      open.pop();
      continue;
    }
    if (++elements > MAX_ELEMENTS) throw new Unreadable('xml-too-large', TOO_MANY_ELEMENTS, 'the whole file');
    const name = plainName(qualified);
    const shown = maskAttributes(tag, name);
    if (shown !== tag) {
      masked += text.slice(copied, index) + shown;
      copied = index + tag.length;
    }
    if (tag.endsWith('/>')) continue;
    const parent = open.at(-1);
    const secret = parent?.secret || isSecret(name, parent?.name ?? '');
    if (secret) secretFrom = index + tag.length;
    open.push({ name, secret });
  }
  hideUpTo(text.length);
  return masked + text.slice(copied);
}

function maskText(text: string): string {
  const secrets = new Set<string>();
  // Payment terms, notes and comments repeat the account in prose.
  const masked = withoutIbans(maskElements(text, secrets));
  return [...secrets]
    .filter((secret) => secret.length >= SHORTEST_ECHO && /\d/.test(secret))
    .slice(0, MOST_ECHOES)
    .reduce((rest, secret) => rest.replaceAll(secret, MASK), masked);
}

/** The file without its credentials, accounts and cards. */
export function maskXml(bytes: Buffer): Buffer {
  demandSmallEnough(bytes);
  return rewritten(maskCredentials(bytes), maskText);
}
