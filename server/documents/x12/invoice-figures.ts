import { present } from '../edi/codes';
import { highestTaxRate, leewayOf } from '../edi/leeway';
import { invoiceAdjustments, totalOf } from '../edi/lines';
import type { Message } from '../edi/message';
import { minus, parseNumber, positive, sum, sumIfAny, times } from '../edi/numbers';
import { find, findAll, type Loop, loopOf, type Sections, type Segment } from '../edi/segment';
import type { Decimal, DocumentOf, Party, TaxRate, TaxShare } from '../model';
import { adjustmentsOf } from './line';

/** Element 963: the sum of all taxes, which some senders give beside its parts. */
const ALL_TAXES = 'TX';
/** Element 441: exempt for export, and tax exempt. */
const EXEMPT = ['0', '1'];

/** X12 has no VAT categories, so one is inferred from the rate. */
export function taxRateOf(message: Message, txi: Segment | undefined): TaxRate | undefined {
  if (!txi) return undefined;
  const rate = message.decimal(txi, 3);
  if (EXEMPT.includes(txi.code(6))) return { category: 'E', rate: rate ?? '0' };
  return { category: rate && (positive(rate) ? 'S' : 'Z'), rate };
}

function taxesOf(message: Message, segments: Segment[]): TaxShare[] {
  const all = findAll(segments, 'TXI');
  const totals = all.filter((txi) => txi.qualifier === ALL_TAXES && txi.at(2));
  return (totals.length > 0 ? totals : all).map((txi) => ({
    ...taxRateOf(message, txi),
    base: message.decimal(txi, 8),
    amount: message.decimal(txi, 2),
  }));
}

/** Each tax's rate in a line or in the summary, where two of one type, such as local taxes, add up. */
function ratesOf(message: Message, segments: Segment[]): [string, Decimal][] {
  const rates = new Map<string, Decimal>();
  for (const txi of findAll(segments, 'TXI')) {
    const rate = positive(message.decimal(txi, 3));
    // Guides write eight percent in TXI03 both as 8 and as .08.
    const percent = rate && Number(rate) < 1 ? times(rate, '100') : rate;
    if (percent) rates.set(txi.qualifier, sum([rates.get(txi.qualifier) ?? '0', percent]));
  }
  return [...rates];
}

/** `outside` is the segments that are in no line. */
function taxationOf(message: Message, outside: Segment[], lines: Loop[]) {
  const all = findAll(message.segments, 'TXI');
  if (all.length === 0) return { taxes: [], tax: undefined, taxRate: undefined, allRated: true, taxIsOpen: false };
  const taxes = taxesOf(message, outside);
  const taxed = lines.filter((loop) => find(loop, 'TXI'));
  // The summary's taxes repeat those of the lines.
  const counted = taxes.some(({ amount }) => amount)
    ? taxes
    : [...taxes, ...taxed.flatMap((loop) => taxesOf(message, loop))];
  const rates = [outside, ...taxed].flatMap((segments) => ratesOf(message, segments));
  const rated = new Set([ALL_TAXES, ...rates.map(([type]) => type)]);
  return {
    taxes,
    tax: sumIfAny(counted.map(({ amount }) => amount)),
    taxRate: highestTaxRate(rates),
    allRated: all.every((txi) => rated.has(txi.qualifier) || !txi.at(2)),
    taxIsOpen: counted.some(({ amount, rate }) => !amount && positive(rate)),
  };
}

/** The most that priced sublines come to: SLN04 may count for the whole line or for each of its units. */
function sublineAmounts(loop: Loop): Decimal[] {
  return findAll(loop, 'SLN').flatMap((sln) => {
    if (!sln.at(6)) return [];
    const [price, count, units] = [sln.at(6), sln.at(4), loop[0].at(2)].map((text) => parseNumber(text ?? '')?.value);
    return times(times(price ?? '0', count ?? '1'), Math.abs(Number(units)) > 1 ? (units ?? '1') : '1');
  });
}

/** SAC08 or ITA06, where the segment has no total. */
function unitRates(message: Message, segments: Segment[]): Decimal[] {
  const open = segments.filter((segment) => adjustmentsOf(message, [segment]).some(({ amount }) => !amount));
  return present(open.map((segment) => message.decimal(segment, segment.tag === 'SAC' ? 8 : 6)));
}

/** TDS04 or ITD08, or else what TDS03 leaves of the total. */
function discountOf(message: Message, header: Segment[], tds: Segment, total: Decimal | undefined) {
  const stated = message.cents(tds, 4) ?? message.cents(find(header, 'ITD'), 8);
  const discounted = stated ? undefined : message.cents(tds, 3);
  return positive(discounted && total ? minus(total, discounted) : stated);
}

/** What lies between an 810's lines and its total. */
export function figuresOf(
  message: Message,
  { header, loops, rest }: Sections,
  tds: Segment,
  total: Decimal | undefined,
): Pick<DocumentOf<'invoice'>, 'amounts' | 'adjustments' | 'taxes'> {
  const outside = header.concat(rest);
  const adjustments = adjustmentsOf(message, outside);
  const { taxes, tax, taxRate, allRated, taxIsOpen } = taxationOf(message, outside, loops);
  const amounts = find(message.segments, 'SLN') ? loops.flatMap(sublineAmounts) : [];
  const incomplete = taxIsOpen || amounts.length > 0 || adjustments.some(({ amount }) => !amount);
  return {
    adjustments: invoiceAdjustments(adjustments, (txi) => taxRateOf(message, txi)),
    taxes,
    amounts: {
      allowances: totalOf(adjustments, 'allowances'),
      charges: totalOf(adjustments, 'charges'),
      tax,
      gross: total,
      discount: discountOf(message, header, tds, total),
      taxRate: allRated ? taxRate : undefined,
      incomplete: incomplete || undefined,
      leeway: incomplete
        ? leewayOf({
            adjustments,
            taxRate: taxIsOpen ? taxRate : undefined,
            perUnit: unitRates(message, outside),
            amounts,
          })
        : undefined,
    },
  };
}

/** Adds the country and the VAT identifier from the party's N1 loop. */
export function withTaxDetails(header: Segment[], party: Party | undefined): Party | undefined {
  if (!party) return undefined;
  const { name, identifiers } = party;
  const loop = loopOf(
    header,
    'N1',
    (n1) => n1.at(2) === name && (identifiers.length === 0 || n1.at(4) === identifiers[0]),
  );
  return loop
    ? { name, identifiers, country: find(loop, 'N4')?.at(4), vatId: find(loop, 'REF', ['VX'])?.at(2) }
    : party;
}
