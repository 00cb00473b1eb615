// The values that every cXML message is made of.
import Big from 'big.js';
import { isPlaceholder } from '../edi/codes';
import { parseDay } from '../edi/dates';
import { MAX_KEY_LENGTH } from '../edi/limits';
import { parseNumber } from '../edi/numbers';
import { keyOf } from '../en16931/document';
import { quote, type Report } from '../en16931/findings';
import type { Term } from '../en16931/invoice';
import type { Day, Decimal } from '../model';
import type { XmlElement } from '../xml/element';

type Parent = XmlElement | undefined;

/** cXML has no namespace, though some senders give it one, so its paths are of local names. */
export const all = (parent: Parent, path: string): XmlElement[] =>
  path
    .split('/')
    .reduce(
      (found, name) => found.flatMap(({ children }) => children.filter(({ localName }) => localName === name)),
      parent ? [parent] : [],
    );

/** The first element at any of these paths. */
export const one = (parent: Parent, ...paths: string[]): Parent => paths.flatMap((path) => all(parent, path))[0];

/** An attribute that takes one of a list of words, in lower case. */
export const choice = (element: Parent, name: string): string | undefined =>
  element?.attribute(name)?.text.toLowerCase();

export const currencyOf = (money: Parent): string | undefined => keyOf(money?.attribute('currency'))?.toUpperCase();

const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?$/i;
/** `Mon May 19 18:29:48 +0000 2008`, as Ruby writes it, or a mail's date. */
const SPELLED_MOMENT = /^[a-z]{3},? .*\d\d:\d\d.*(?:[+-]\d{4}|GMT|UTC)/i;

/** As an ISO instant in UTC. A time without a zone is taken for UTC. */
export function instantOf(term: Term | undefined): string | undefined {
  const text = term?.text.slice(0, MAX_KEY_LENGTH) ?? '';
  const [, day, time, zone = 'Z'] = ISO_MOMENT.exec(text) ?? [];
  const iso =
    day && `${day}T${time}${zone.toUpperCase().replace(/^([+-]\d\d):?(\d\d)?$/, (_, h, m = '00') => `${h}:${m}`)}`;
  const instant = Date.parse(iso ?? (SPELLED_MOMENT.test(text) ? text : ''));
  return instant >= 0 && instant < Date.UTC(10_000, 0) ? new Date(instant).toISOString() : undefined;
}

/** Reads values, and reports those that cannot be read. */
export class Values {
  constructor(readonly report: Report) {}

  key(term: Term | undefined): string | undefined {
    if (term && term.text.length > MAX_KEY_LENGTH) {
      this.report(
        'key-too-long',
        term,
        `The value has ${term.text.length} characters; a number may have ${MAX_KEY_LENGTH}.`,
      );
    }
    return keyOf(term);
  }

  /** The number of another document, where it is no placeholder. */
  reference(term: Term | undefined): string | undefined {
    const key = this.key(term);
    return key && !isPlaceholder(key) ? key : undefined;
  }

  required(owner: XmlElement, name: string, term: Term | undefined): string | undefined {
    if (!term?.text) this.report('missing-key', owner, `${owner.localName} has no ${name}.`);
    return this.key(term);
  }

  /** cXML's decimal mark is the point, and commas may separate thousands. */
  number(term: Term | undefined): Decimal | undefined {
    if (!term?.text) return undefined;
    // Java writes large and small doubles so.
    if (/^-?\d{1,20}(\.\d{1,20})?e[+-]?\d{1,2}$/i.test(term.text)) return new Big(term.text).toFixed();
    const parsed = parseNumber(term.text.replace(/^(-?)\p{Sc}\s*/u, '$1'));
    if (!parsed) this.report('invalid-number', term, `${quote(term)} is not a number.`);
    else if (parsed.doubtful && parsed.mark === ',') {
      const readings = `${parsed.value.replace('.', '')} or ${parsed.value}`;
      this.report('ambiguous-number', term, `${quote(term)} could be ${readings}. Write it without a comma.`);
    }
    return parsed?.value;
  }

  /** The amount in the `Money` at the first of these paths. */
  money(parent: Parent, ...paths: string[]): Decimal | undefined {
    return this.number(one(one(parent, ...paths), 'Money'));
  }

  /** The day as the sender wrote it. */
  day(term: Term | undefined): Day | undefined {
    if (!term?.text) return undefined;
    const day = parseDay(term.text.split(/[T ]/)[0] ?? '') ?? instantOf(term)?.slice(0, 10);
    if (!day) this.report('invalid-date', term, `${quote(term)} is not a date such as 2026-03-01.`, 'warning');
    return day;
  }
}
