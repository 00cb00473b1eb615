// How far an EDI invoice's rates let its total and its tax go.
import Big from 'big.js';
import type { Decimal, DocumentOf, TaxShare } from '../model';
import type { Report } from './findings';
import { CENT, money, ZERO } from './values';

type PlainInvoice = DocumentOf<'invoice'>;

const size = (value: Decimal | undefined) => new Big(value ?? 0).abs();
const addSizes = (values: (Decimal | undefined)[]) => values.reduce((sum, value) => sum.plus(size(value)), ZERO);
const percentOf = (base: Big, percent: Decimal | undefined) => base.times(size(percent)).times(CENT);

/** The most that a rate can apply to before tax, or nothing if a line has no amount. */
function widestBase({ lines, amounts = {} }: PlainInvoice): Big | undefined {
  const allPriced = lines.length > 0 && lines.every(({ amount }) => amount);
  if (!allPriced && !amounts.lines) return undefined;
  const ofLines = allPriced ? lines.flatMap(({ amount, adjustment }) => [amount, adjustment]) : [amounts.lines];
  return addSizes([...ofLines, amounts.charges]);
}

/** How much the figures that the sums leave out can add to the total, and take off it. */
export function rangeOf(invoice: PlainInvoice): { more: Big; less: Big } {
  const { leeway, tax } = invoice.amounts ?? {};
  if (!leeway) return { more: ZERO, less: ZERO };
  const units = addSizes(invoice.lines.map(({ quantity }) => quantity));
  const fixed = units.times(leeway.perUnit).plus(leeway.amount);
  const base = (widestBase(invoice) ?? ZERO).plus(size(tax)).plus(fixed);
  return {
    more: fixed.plus(percentOf(base, leeway.percentMore)),
    less: fixed.plus(percentOf(base, leeway.percentLess)),
  };
}

/** A sender may round the tax of each line. */
export const roundingOfRates = ({ lines }: PlainInvoice): Big => CENT.times(lines.length + 1);

function reportTax(invoice: PlainInvoice, tax: Big, gap: Big, where: string, found: string, report: Report): boolean {
  if (gap.lte(roundingOfRates(invoice))) return false;
  // EN 16931 lets a tax be off by less than 1, and some currencies have no cents on any line.
  const rounded = gap.lt(tax.eq(tax.round()) ? Math.max(1, invoice.lines.length / 2) : 1);
  report('tax-amount', { where }, rounded ? `${found} It may be rounded.` : found, rounded ? 'warning' : 'error');
  return true;
}

function checkShare(invoice: PlainInvoice, { base, rate, amount }: TaxShare, index: number, report: Report): boolean {
  // Some senders fill an unknown base or rate with zero.
  if (!amount || size(base).eq(0) || size(rate).eq(0)) return false;
  const expected = percentOf(size(base), rate);
  const included = expected.div(size(rate).times(CENT).plus(1));
  const asFraction = invoice.standard === 'x12' && size(rate).lt(1) ? [expected.times(100)] : [];
  const gap = [expected, included, ...asFraction]
    .map((each) => each.minus(size(amount)).abs())
    .reduce((least, each) => (each.lt(least) ? each : least));
  const found = `The tax is ${amount}, but ${rate}% of ${base} is ${money(expected.round(2))}.`;
  return reportTax(invoice, size(amount), gap, `tax ${index + 1} of the summary`, found, report);
}

/** Where no base is given some lines may be exempt, so the rates only set a ceiling. */
export function checkTax(invoice: PlainInvoice, report: Report): void {
  const faults = (invoice.taxes ?? []).filter((share, index) => checkShare(invoice, share, index, report));
  const { tax, taxRate } = invoice.amounts ?? {};
  const base = widestBase(invoice)?.plus(rangeOf(invoice).more);
  if (faults.length > 0 || !tax || !taxRate || !base) return;
  const most = percentOf(base, taxRate);
  const found = `The tax is ${tax}, but the stated rates make it at most ${money(most.round(2))}.`;
  reportTax(invoice, size(tax), size(tax).minus(most), "the invoice's tax", found, report);
}
