import { present } from '../edi/codes';
import { highestTaxRate, leewayOf } from '../edi/leeway';
import { invoiceAdjustments, totalOf } from '../edi/lines';
import type { Message } from '../edi/message';
import { absolute, parseNumber, positive, sumIfAny } from '../edi/numbers';
import { find, findAll, type Loop, loopOf, type Segment, sections } from '../edi/segment';
import { isAmong } from '../edi/short-codes';
import type { Decimal, DocumentOf, Party, TaxRate, TaxShare } from '../model';
import { amountOf, textOf } from './common';
import { adjustmentsOf } from './line';

/** Element 5025. */
const AMOUNTS = {
  lines: ['79'],
  allowances: ['260'],
  charges: ['259'],
  net: ['389', '125'],
  tax: ['176', '124'],
  gross: ['388', '77', '86', '39', '128'],
  rounding: ['165', '366'],
  discount: ['52'],
};
const NET_ADJUSTMENT = '131';
/** Element 5153. */
const IN_PERCENT = ['VAT', 'GST', ''];
/** Any other amount in the summary, such as freight or insurance, may or may not be part of the total. */
const UNDERSTOOD = new Set([...Object.values(AMOUNTS).flat(), '9', NET_ADJUSTMENT, '113', '129', '2']);

export const taxRateOf = (message: Message, tax: Segment | undefined): TaxRate | undefined =>
  tax && { category: tax.code(6) || undefined, rate: message.decimal(tax, 5, 4) };

function taxShareOf(message: Message, group: Loop, exemption: string | undefined): TaxShare {
  const rate = taxRateOf(message, group[0]);
  return {
    category: rate?.category,
    rate: rate?.rate,
    base: amountOf(message, group, ['125']),
    amount: amountOf(message, group, ['124']),
    exemption: rate?.category === 'Z' || positive(rate?.rate) ? undefined : exemption,
  };
}

/** A figure that only sets a bound, and so is no fault of the message if it cannot be read. */
const boundAt = (segment: Segment, element: number, component: number): Decimal | undefined =>
  parseNumber(segment.code(element, component))?.value;

/** What lies between an INVOIC's lines and its total. */
export function figuresOf(
  message: Message,
  header: Segment[],
  wholeSummary: Segment[],
  lines: Loop[],
  currency: string | undefined,
): Pick<DocumentOf<'invoice'>, 'amounts' | 'adjustments' | 'taxes'> {
  // Tax is sometimes repeated in a second currency.
  const summary = wholeSummary.filter(
    (segment) => segment.tag !== 'MOA' || !currency || (segment.code(1, 3) || currency) === currency,
  );
  const { header: beforeTaxes, loops: taxGroups } = sections(summary, 'TAX', ['ALC']);
  const { header: own } = sections(beforeTaxes, 'ALC');
  const stated = (qualifiers: string[]) => amountOf(message, own, qualifiers);
  const size = (qualifiers: string[]) => {
    const amount = stated(qualifiers);
    return amount && absolute(amount);
  };

  // The summary's allowances and charges add up those of the header, if it has any.
  const inHeader = adjustmentsOf(message, header);
  const inSummary = adjustmentsOf(message, summary);
  const adjustments = inSummary.length > 0 && !inHeader.some(({ amount }) => amount) ? inSummary : inHeader;
  const netAdjustment = adjustments.length > 0 ? undefined : amountOf(message, own, [NET_ADJUSTMENT]);
  const counted = netAdjustment ? [{ allowance: netAdjustment.startsWith('-'), amount: netAdjustment }] : adjustments;

  const exemption = findAll(header, 'FTX', ['AGM', 'TXD']).map(textOf)[0];
  const taxes = taxGroups
    .map((group) => taxShareOf(message, group, exemption))
    .filter(({ base, amount }) => base ?? amount);
  const tax =
    stated(AMOUNTS.tax) ??
    sumIfAny(taxes.map(({ amount }) => amount)) ??
    (taxGroups.length > 0 ? amountOf(message, taxGroups.flat(), ['176']) : undefined) ??
    sumIfAny(lines.map((line) => amountOf(message, line, ['124'])));
  const allTaxes = findAll(message.segments, 'TAX');
  const rates: [string, Decimal][] = [];
  for (const segment of allTaxes) {
    const rate = boundAt(segment, 5, 4);
    if (rate) rates.push([segment.code(2), rate]);
  }
  const taxRate = highestTaxRate(rates);
  // A duty's rate may be an amount for each unit.
  const allRated = allTaxes.every((segment) => isAmong(segment.code(2), IN_PERCENT));
  const openRate = tax ? undefined : positive(taxRate);
  const others = findAll(own, 'MOA').filter((moa) => !UNDERSTOOD.has(moa.qualifier) && /[1-9]/.test(moa.code(1, 2)));
  const incomplete = openRate !== undefined || others.length > 0 || adjustments.some(({ amount }) => !amount);
  return {
    adjustments: invoiceAdjustments(adjustments, (segment) => taxRateOf(message, segment)),
    taxes,
    amounts: {
      lines: stated(AMOUNTS.lines),
      allowances: size(AMOUNTS.allowances) ?? totalOf(counted, 'allowances'),
      charges: size(AMOUNTS.charges) ?? totalOf(counted, 'charges'),
      net: stated(AMOUNTS.net),
      tax,
      gross: stated(AMOUNTS.gross),
      rounding: stated(AMOUNTS.rounding),
      discount: size(AMOUNTS.discount),
      taxRate: allRated ? taxRate : undefined,
      incomplete: incomplete || undefined,
      leeway: incomplete
        ? leewayOf({
            adjustments,
            taxRate: openRate,
            perUnit: present(findAll([...header, ...summary], 'RTE').map((rte) => boundAt(rte, 1, 2))),
            // Beside a net price, a line's charges are in no line's amount.
            amounts: present([
              ...others.map((moa) => boundAt(moa, 1, 2)),
              ...lines.flatMap((line) => adjustmentsOf(message, line).map(({ amount }) => amount)),
            ]),
          })
        : undefined,
    },
  };
}

/** Adds the country and the VAT identifier from the party's NAD group. */
export function withTaxDetails(header: Segment[], party: Party | undefined): Party | undefined {
  if (!party) return undefined;
  const { name, identifiers } = party;
  const id = identifiers[0];
  const group = loopOf(header, 'NAD', (nad) => (id ? nad.at(2) === id : (nad.words(4, 1, 5) ?? nad.at(3)) === name));
  return group ? { name, identifiers, country: group[0].at(9), vatId: find(group, 'RFF', ['VA'])?.at(1, 2) } : party;
}
