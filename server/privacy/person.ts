// Who is meant, and how they may be spelt in a stored text or in a file's bytes.
import { isUtf8 } from 'node:buffer';
import { escapeRegExp } from 'es-toolkit';
import { ROLES } from '../auth/roles';
import { userName } from '../auth/users';
import type { Services } from '../runtime/services';

export const ERASED = '[erased]';

export interface Person {
  /** Their account. */
  user?: { id: number; name: string };
  /** Addresses, full names and numbers, which are looked for everywhere. */
  terms: string[];
}

export interface Contact {
  name?: string;
  email: string;
}

/** One word, such as `order`, could be anything in a document. */
const isDistinctive = (text: string): boolean => /.@.+\..|\p{L}.*\s.*\p{L}{2}|(\d\D?){8}/u.test(text);
const tidy = (text: string): string => text.trim().normalize('NFC').replace(/\s+/g, ' ');
export const isAmong = (terms: string[], text = ''): boolean =>
  terms.some((term) => term.toLowerCase() === tidy(text).toLowerCase());

/** A profile's contact ties a name to an address, so that either finds the other. */
export async function identify({ db }: Services, user: string | undefined, typed: string[]): Promise<Person> {
  const terms = typed.map(tidy);
  const vague = terms.find((term) => !isDistinctive(term));
  if (vague !== undefined) {
    throw new Error(
      `"${vague}" is too vague. Give an address, a full name in quotes or a phone number, or use --user.`,
    );
  }
  const named = "select id, name from actor where kind = 'user' and name = $1";
  const [account] = user === undefined ? [] : (await db.query(named, [userName(user)])).rows;
  if (user !== undefined && !account) throw new Error(`There is no user named ${user}.`);
  if (account && isDistinctive(account.name)) terms.push(account.name);
  if (!account && terms.length === 0) throw new Error('Name the person: an address, a full name, or --user NAME.');

  const { rows } = await db.query<{ profile: string }>('select profile from party where profile is not null');
  const known = rows
    .flatMap(({ profile }): Contact[] => JSON.parse(profile).contacts ?? [])
    .filter(({ name, email }) => isAmong(terms, email) || isAmong(terms, name));
  for (const text of known.flatMap(({ name = '', email }) => [email, tidy(name)])) {
    if (isDistinctive(text) && !isAmong(terms, text)) terms.push(text);
  }
  return { user: account, terms };
}

const ENTITIES: Record<string, string> = { "'": '&apos;', '&': '&amp;', '"': '&quot;' };

/** As itself, bare of its accent, as UTF-8 read byte by byte, and as XML, EDIFACT or a form would escape it. */
function spellings(character: string): string {
  if (character === ' ') return '(?:\\s|\\+|%20)+';
  if (/[a-z\d]/i.test(character)) return character;
  const forms = [character.toLowerCase(), character.toUpperCase(), ...(/['’]/.test(character) ? "'’" : '')];
  const all = forms.flatMap((form) => {
    const [bytes, code] = [Buffer.from(form), form.codePointAt(0) ?? 0];
    const bare = form.normalize('NFD').replace(/\p{M}/gu, '') || form;
    const encoded = [bytes.toString('latin1'), bytes.toString('hex').replace(/../g, '%$&'), ENTITIES[form] ?? form];
    return [...encoded, `&#${code};`, `&#x${code.toString(16)};`, form, form.normalize('NFD'), bare];
  });
  return `${/['’+:]/.test(character) ? '\\??' : ''}(?:${[...new Set(all)].map(escapeRegExp).join('|')})`;
}

/** Whole words only. An address or a user's name is also not the end or the start of a longer one. */
function patternOf(terms: string[]): RegExp {
  const whole = (term: string) => {
    // Some senders break their lines at a fixed width.
    const body = [...term].map(spellings).join('(?:\\r?\\n)?');
    const [before, after] = term.includes(' ') ? ['', ''] : ['(?<![_@]|\\w[.-])', '(?![_@]|[.-]\\w)'];
    return `(?:(?<![\\p{L}\\p{N}])${before}|(?<=%[\\da-f]{2}))${body}(?![\\p{L}\\p{N}])${after}`;
  };
  const longestFirst = terms.toSorted((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map(whole).join('|') || '(?!)', 'giu');
}

/** The fields that people write, or that name a user. Only there is a user's bare name taken for theirs. */
const ABOUT_USERS = new Set(['assignee', 'note', 'reason', 'detail', 'subject', 'dismissal', 'result', 'address']);

/** Finds and removes a person's terms. */
export class Redactor {
  private readonly anywhere: RegExp;
  private readonly withUser: RegExp;
  /** Patterns for `ilike any`, which every text that has a term fits. */
  readonly hints: string[];

  constructor({ user, terms }: Person) {
    const all = user ? [...terms, user.name] : terms;
    this.anywhere = patternOf(terms);
    this.withUser = patternOf(all);
    const longestRun = (term: string) => term.split(/[^a-z\d]/i).sort((a, b) => b.length - a.length)[0];
    this.hints = all.map((term) => `%${longestRun(term)}%`);
  }

  /** A stored text without the person. In JSON only values change. What had them is added to `found`. */
  text(stored: string, field: string, found: string[] = []): string {
    const parsed = jsonIn(stored);
    if (!parsed) return this.plain(stored, field, found);
    const before = found.length;
    const text = JSON.stringify(parsed, (key, value) =>
      typeof value === 'string' ? this.plain(value, key, found) : value,
    );
    return found.length > before ? text : stored;
  }

  /** A file with an X for each of the person's bytes, so that its segments and positions stay. */
  bytes(file: Buffer, found: string[] = []): Buffer {
    const text = file.toString('latin1');
    const masked = text.replace(this.anywhere, (match, at: number) => {
      const excerpt = Buffer.from(segmentAround(text, at, match.length), 'latin1');
      found.push(excerpt.toString(isUtf8(excerpt) ? 'utf8' : 'latin1'));
      return match.replace(/(?<!\?)\+|[ \t\r\n]|(.)/gs, (same, other) => (other ? 'X' : same));
    });
    return masked === text ? file : Buffer.from(masked, 'latin1');
  }

  private plain(text: string, field: string, found: string[]): string {
    // The audit log's detail may be a role, and the first user is named after one.
    const isRole = field === 'detail' && ROLES.some((role) => role === text);
    const redacted = text.replace(ABOUT_USERS.has(field) && !isRole ? this.withUser : this.anywhere, ERASED);
    if (redacted !== text) found.push(text);
    return redacted;
  }
}

function jsonIn(text: string): object | undefined {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The rest of a file is other people's business. */
function segmentAround(text: string, at: number, length: number): string {
  const before = /[^~'<>\r\n]*$/.exec(text.slice(Math.max(0, at - 100), at))?.[0];
  const after = /^[^~'<>\r\n]*/.exec(text.slice(at + length, at + length + 100))?.[0];
  return `${before}${text.slice(at, at + length)}${after}`;
}
