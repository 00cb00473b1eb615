import type { BusinessDocument, Day, Decimal, Delimiters, OrderReference, Purpose } from '../model';
import { isPlaceholder } from './codes';
import { parseDay } from './dates';
import { keyAt } from './header';
import { MAX_KEY_LENGTH } from './limits';
import { fromCents, isPlainNumber, parseNumber } from './numbers';
import { type ProblemCode, type Problems, quote } from './problems';
import { ABSENT, find, type Segment } from './segment';

/* biome-ignore-start lint/suspicious/noControlCharactersInRegex: canonical text is delimited by control characters */
const SURELY_DECIMAL = {
  '.': /[\x1d\x1f]-?(?:0\.\d+|\d+\.(?:\d\d?|\d{4,}))[\x1c-\x1f]/,
  ',': /[\x1d\x1f]-?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))[\x1c-\x1f]/,
};
/* biome-ignore-end lint/suspicious/noControlCharactersInRegex: canonical text is delimited by control characters */

export type Heading = Pick<
  BusinessDocument,
  'number' | 'date' | 'purpose' | 'sequence' | 'buyer' | 'supplier' | 'currency'
>;

/** One message's body, with readers that report each value that they cannot take. An absent segment has no values. */
export class Message {
  /** Filled in by the readers that all kinds of document share. */
  readonly heading: Heading = {
    number: undefined,
    date: undefined,
    purpose: 'original',
    sequence: undefined,
    buyer: undefined,
    supplier: undefined,
    currency: undefined,
  };
  /** Where the purpose code is, if it says "original" or "copy": the digest leaves it out. */
  neutralPurpose?: { segment: Segment; element: number };
  private markInUse?: string;

  constructor(
    /** Without the header and the trailer. */
    readonly segments: Segment[],
    private readonly text: string,
    private readonly delimiters: Delimiters,
    private readonly standard: 'x12' | 'edifact',
    private readonly problems: Problems,
  ) {}

  report(code: ProblemCode, message: string, segment: Segment, element?: number, component?: number): void {
    if (segment !== ABSENT) this.problems.report(code, message, segment.place(element, component));
  }

  /** A segment that the document cannot do without. If it is missing, one without values stands in. */
  require(tag: string): Segment {
    const segment = find(this.segments, tag);
    if (!segment) this.reportMissing(tag, `The ${tag} segment is missing.`);
    return segment ?? ABSENT;
  }

  reportMissing(tag: string, message: string): void {
    this.problems.report('missing-segment', message, { segment: tag });
  }

  key(segment: Segment | undefined, element: number, component?: number): string | undefined {
    return segment && keyAt(segment, this.problems, element, component);
  }

  /** A key that is the same in either case, such as a currency. */
  keyCode(segment: Segment | undefined, element: number, component?: number): string | undefined {
    const code = segment?.code(element, component) ?? '';
    return code.length > MAX_KEY_LENGTH ? this.key(segment, element, component)?.toUpperCase() : code || undefined;
  }

  /** Reports an error if the element that holds `what` is blank. */
  demand(what: string, segment: Segment, element: number, component?: number): void {
    if (!segment.at(element, component))
      this.report('missing-element', `The ${what} is missing.`, segment, element, component);
  }

  requiredKey(what: string, segment: Segment, element: number, component?: number): string | undefined {
    const key = this.key(segment, element, component);
    if (!key) this.demand(what, segment, element, component);
    return key;
  }

  /** A cited number. Senders fill mandatory elements with placeholders, which cite nothing. */
  reference(segment: Segment | undefined, element: number, component?: number): string | undefined {
    const value = this.key(segment, element, component);
    return value && !isPlaceholder(value) ? value : undefined;
  }

  /** The number that each segment cites, each once. */
  references(segments: Segment[], element: number, component?: number): string[] {
    const cited: string[] = [];
    for (const segment of segments) {
      const value = this.reference(segment, element, component);
      if (value) cited.push(value);
    }
    return cited.length < 2 ? cited : [...new Set(cited)];
  }

  /** An X12 order number and, in another element, its release. */
  order(segment: Segment | undefined, element: number, releaseElement?: number): OrderReference | undefined {
    const number = this.reference(segment, element);
    if (!number) return undefined;
    return { number, release: releaseElement ? this.reference(segment, releaseElement) : undefined };
  }

  decimal(segment: Segment | undefined, element: number, component?: number): Decimal | undefined {
    if (!segment || element > segment.size) return undefined;
    const plain = this.delimiters.decimal === ',' ? undefined : segment.plainNumber(element, component);
    return plain ?? this.oddDecimal(segment, element, component);
  }

  private oddDecimal(segment: Segment, element: number, component?: number): Decimal | undefined {
    const text = segment.at(element, component);
    if (text === undefined) return undefined;
    const declared = this.delimiters.decimal ?? '.';
    if (isPlainNumber(text) && (declared === '.' || !text.includes('.'))) return text;
    const report = (code: ProblemCode, message: string) =>
      this.report(code, `${quote(text)} ${message}`, segment, element, component);
    const number = parseNumber(text);
    if (!number) {
      report('invalid-number', 'is not a number.');
      return undefined;
    }
    if (number.doubtful && number.mark !== declared && number.mark !== this.decimalMarkInUse()) {
      report(
        'ambiguous-number',
        `may have decimals or thousands. Write it with "${declared}" and no thousands separator.`,
      );
      return undefined;
    }
    if (number.grouped || (number.mark === ',' && this.standard === 'x12')) {
      report('number-format', `is not written as the standard says, and was read as ${number.value}.`);
    }
    return number.value;
  }

  /** X12's N2. Some senders write the point all the same, and then mean it. */
  cents(segment: Segment | undefined, element: number): Decimal | undefined {
    const value = this.decimal(segment, element);
    if (!segment || value === undefined) return undefined;
    if (/^[-+]?\d+-?$/.test(segment.at(element) ?? '')) return fromCents(value);
    const sure = value.includes('.');
    const message = `${quote(segment.at(element))} should be digits alone, with two implied decimals`;
    if (sure) this.report('number-format', `${message}; it was read as ${value}.`, segment, element);
    else this.report('ambiguous-number', `${message}.`, segment, element);
    return sure ? value : undefined;
  }

  /** `text` is the date's part of the value, where the value holds more. */
  day(
    segment: Segment | undefined,
    element: number,
    component?: number,
    text = segment?.at(element, component),
  ): Day | undefined {
    if (!segment || text === undefined) return undefined;
    const day = parseDay(text);
    if (!day) {
      const message = `${quote(segment.at(element, component))} is not a date of the form CCYYMMDD, and was left out.`;
      this.report('invalid-date', message, segment, element, component);
    }
    return day;
  }

  /** Call after reading the segment's date: if it could not be read, that is an error. */
  demandValidDay(segment: Segment | undefined): void {
    if (segment && segment !== ABSENT) this.problems.harden('invalid-date', segment.place());
  }

  /** Looks a code up, and warns of one that `meanings` lacks. */
  meaning<Meaning>(
    meanings: ReadonlyMap<string, Meaning>,
    what: string,
    segment: Segment,
    element: number,
  ): Meaning | undefined {
    const code = segment.code(element);
    const meaning = meanings.get(code);
    if (code && meaning === undefined)
      this.report('unknown-code', `${quote(code)} is no known ${what}.`, segment, element);
    return meaning;
  }

  /** With `saysMore`, the code carries content too, such as an answer, and stays in the digest. */
  purpose(purposes: ReadonlyMap<string, Purpose>, segment: Segment, element: number, saysMore = false): Purpose {
    const purpose = purposes.get(segment.code(element)) ?? 'original';
    if (!saysMore && segment !== ABSENT && (purpose === 'original' || purpose === 'copy'))
      this.neutralPurpose = { segment, element };
    return purpose;
  }

  /** The one mark that the message's other numbers leave no doubt about, or ''. */
  private decimalMarkInUse(): string {
    if (this.markInUse === undefined) {
      const point = SURELY_DECIMAL['.'].test(this.text);
      const comma = SURELY_DECIMAL[','].test(this.text);
      this.markInUse = point === comma ? '' : point ? '.' : ',';
    }
    return this.markInUse;
  }
}
