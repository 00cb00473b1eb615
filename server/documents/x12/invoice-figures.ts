import { invoiceAdjustments, totalOf } from '../edi/lines';
import type { Message } from '../edi/message';
import { minus, positive, sumIfAny } from '../edi/numbers';
import { find, findAll, type Sections, type Segment, sections } from '../edi/segment';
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
  const outside = [...header, ...rest];
  const adjustments = adjustmentsOf(message, outside);
  const taxes = taxesOf(message, outside);
  // The summary's taxes repeat those of the lines.
  const counted = taxes.some(({ amount }) => amount)
    ? taxes
    : [...taxes, ...loops.flatMap((loop) => taxesOf(message, loop))];
  const incomplete =
    adjustments.some(({ amount }) => !amount) ||
    counted.some(({ amount, rate }) => !amount && positive(rate)) ||
    loops.some((loop) => loop.some((segment) => segment.tag === 'SLN' && segment.at(6)));
  return {
    adjustments: invoiceAdjustments(adjustments, (txi) => taxRateOf(message, txi)),
    taxes,
    amounts: {
      allowances: totalOf(adjustments, 'allowances'),
      charges: totalOf(adjustments, 'charges'),
      tax: sumIfAny(counted.map(({ amount }) => amount)),
      gross: total,
      discount: discountOf(message, header, tds, total),
      incomplete: incomplete || undefined,
    },
  };
}

/** Adds the country and the VAT identifier from the party's N1 loop. */
export function withTaxDetails(header: Segment[], party: Party | undefined): Party | undefined {
  if (!party) return undefined;
  const loop = sections(header, 'N1').loops.find(
    ([n1]) => n1.at(2) === party.name && (party.identifiers.length === 0 || n1.at(4) === party.identifiers[0]),
  );
  return loop ? { ...party, country: find(loop, 'N4')?.at(4), vatId: find(loop, 'REF', ['VX'])?.at(2) } : party;
}
