import type { Invoice, InvoiceLine, Term } from './invoice';

export interface Profile {
  /** Whether an invoice of this profile is held to a rule. */
  holds(rule: string): boolean;
  /** Sums may be a cent off for each amount in them, lines may be headings, and breakdowns may be split. */
  extended: boolean;
}

const anyOf = (...patterns: string[]) => new RegExp(`^(${patterns.join('|')})$`);
const only = (rules: RegExp) => (rule: string) => rules.test(rule);
const allBut = (rules: RegExp) => (rule: string) => !rules.test(rule);

/** Profiles with a schema of their own keep two of these rules: on dates, and on marking allowances and charges. */
const CII_SYNTAX = 'CII-(?!DT-097|SR-463).*';
const CATEGORY = '(S|Z|E|AE|IC|G|O|AF|AG)';

/** Also Factur-X BASIC, Peppol and XRechnung, which only narrow the standard. */
const CORE: Profile = { holds: () => true, extended: false };

/** Parties and four totals: no lines, no VAT breakdown and no prepaid amount. */
const MINIMUM: Profile = {
  holds: only(anyOf('BR-0\\d', 'BR-1[345]', 'BR-CO-(09|26)', 'BR-(DEC|CL)-.*', 'CII-DT-097')),
  extended: false,
};

const WITHOUT_LINES: Profile = {
  holds: allBut(anyOf('BR-16', 'BR-CO-10', `BR-${CATEGORY}-0[18]`, CII_SYNTAX)),
  extended: false,
};

const EXTENDED: Profile = {
  holds: allBut(
    anyOf(
      'BR-(27|28|38|44|54)',
      'BR-CO-(17|22|24)',
      'BR-(S|Z|AF|AG)-10',
      'BR-O-(0[234]|1[1234])',
      'BR-CL-(10|11|17|18|19|20|24|25)',
      CII_SYNTAX,
      'UBL-SR-(04|16|20|34|37|48|52)',
    ),
  ),
  extended: true,
};

/** The profile that an invoice claims in BT-24. */
export function profileOf(specification: Term | undefined): Profile {
  const claim = /(?:factur-x\.eu|zugferd\.de|cpro\.gouv\.fr):\dp\d:(\w+)/i.exec(specification?.text ?? '');
  switch (claim?.[1]?.toLowerCase()) {
    case 'minimum':
      return MINIMUM;
    case 'basicwl':
      return WITHOUT_LINES;
    case 'extended':
      return EXTENDED;
    default:
      return CORE;
  }
}

/** The lines that count towards the totals. */
export function billedLinesOf({ specification, lines }: Invoice): InvoiceLine[] {
  return profileOf(specification).extended ? lines.filter(({ informative }) => !informative) : lines;
}
