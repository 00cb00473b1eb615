import Big from 'big.js';
import { decimalsOf } from '../edi/numbers';
import type { Decimal, DocumentOf, Line, Problem } from '../model';
import { findingsOf, type Report } from './findings';
import { checkTax, rangeOf, roundingOfRates } from './plain-bounds';
import { CENT, money, ZERO } from './values';

type PlainInvoice = DocumentOf<'invoice'>;

const HALF_CENT = CENT.div(2);
const HEADER = { where: "the invoice's header" };
const TOTAL = { where: "the invoice's total" };

const big = (value: Decimal | undefined) => new Big(value ?? 0);
const addUp = (values: Big[]) => values.reduce((sum, value) => sum.plus(value), ZERO);
/** Senders disagree on the sign of a credit, so only sizes are compared. */
const gapBetween = (a: Big, b: Big) => a.abs().minus(b.abs()).abs();

export const placeOfLine = ({ number }: Line, index: number) => ({
  where: `invoice line ${index + 1}${number && number !== String(index + 1) ? ` (numbered ${number})` : ''}`,
});

function priceTimesQuantity({ quantity, price, priceBase }: Line): Big | undefined {
  return quantity && price
    ? big(quantity)
        .times(price)
        .div(priceBase ?? 1)
    : undefined;
}

function checkHeader(invoice: PlainInvoice, report: Report): void {
  if (!invoice.number) report('invoice-number', HEADER, 'The invoice has no number.');
  if (!invoice.date) report('invoice-date', HEADER, 'The invoice has no date.');
  if (!invoice.supplier && !invoice.group?.sender && !invoice.interchange?.sender) {
    report('invoice-supplier', HEADER, 'Neither the invoice nor its envelope names the supplier.');
  }
  if (!invoice.buyer && !invoice.group?.receiver && !invoice.interchange?.receiver) {
    report('invoice-buyer', HEADER, 'Neither the invoice nor its envelope names the buyer.');
  }
}

/** What could account for a line's amount without the invoice being wrong. */
function excuseForLine(line: Line, product: Big, amount: Big): string | undefined {
  const gap = gapBetween(amount, product.plus(big(line.adjustment)));
  const priceStep = new Big(`1e-${Math.max(2, decimalsOf(line.price ?? ''))}`);
  const perPack = line.pack ? [product.times(line.pack), product.div(line.pack)] : [];
  if (
    gap.lte(
      priceStep
        .div(2)
        .times(big(line.quantity).abs())
        .div(line.priceBase ?? 1)
        .plus(CENT),
    )
  )
    return 'The price may be rounded.';
  if (gap.lt(1) && amount.eq(amount.round())) return 'The amount may be rounded to a whole number.';
  if (gap.lte(big(line.adjustment).abs())) return 'Its allowances and charges may be counted in another way.';
  if (perPack.some((each) => gapBetween(amount, each).lte(CENT))) return 'The price may be for another unit.';
  const taxed = product.plus(big(line.adjustment)).times(big(line.tax?.rate).times(CENT).plus(1));
  return gapBetween(amount, taxed).lte(CENT) ? 'The amount may include tax.' : undefined;
}

function checkLine(line: Line, index: number, report: Report): void {
  const product = priceTimesQuantity(line);
  if (!product || !line.amount) return;
  const amount = big(line.amount);
  const expected = product.plus(big(line.adjustment));
  // A net price already holds the line's allowances and charges.
  if ([expected, product].some((each) => gapBetween(amount, each).lte(CENT))) return;
  const per = line.priceBase ? ` per ${line.priceBase}` : '';
  const adjusted = line.adjustment ? `, with allowances and charges of ${line.adjustment},` : '';
  const found = `The line's amount is ${line.amount}, but ${line.quantity} at ${line.price}${per}${adjusted} is ${money(expected.round(2))}.`;
  const excuse = excuseForLine(line, product, amount);
  report('line-amount', placeOfLine(line, index), excuse ? `${found} ${excuse}` : found, excuse ? 'warning' : 'error');
}

type Part = [name: string, amount: Big];

/** The simplest way of reaching the total by adding some of `changes`, as their names. */
function explain(start: Big, changes: Part[], fits: (sum: Big) => boolean): string[] | undefined {
  const ways: { sum: Big; names: string[] }[] = [{ sum: start, names: [] }];
  for (const [name, amount] of changes) {
    if (!amount.eq(0)) ways.push(...ways.map(({ sum, names }) => ({ sum: sum.plus(amount), names: [...names, name] })));
  }
  return ways.sort((a, b) => a.names.length - b.names.length).find(({ sum }) => fits(sum))?.names;
}

/** What could account for the total without the invoice being wrong. */
function excuseForTotal(invoice: PlainInvoice, parts: Part[], expected: Big, total: Big, slack: Big) {
  const { amounts, lines } = invoice;
  const onLines = addUp(lines.map(({ adjustment }) => big(adjustment)));
  const changes: Part[] = [
    ...parts.map(([name, amount]): Part => [`without the ${name}`, amount.neg()]),
    ["without the lines' allowances and charges", onLines.neg()],
    ["with the lines' allowances and charges on top", onLines],
    ['less the discount for early payment', big(amounts?.discount).neg()],
  ];
  const way = explain(expected, changes, (sum) => gapBetween(sum, total).lte(slack));
  if (way) return `It fits ${way.join(' and ') || 'but for its sign'}.`;
  if (amounts?.incomplete) {
    const { more, less } = rangeOf(invoice);
    const margin = total.eq(total.round()) ? roundingOfRates(invoice).plus(1) : roundingOfRates(invoice);
    const inRange = (sum: Big) => {
      const excess = total.abs().minus(sum.abs());
      return excess.lte(more.plus(margin)) && excess.neg().lte(less.plus(margin));
    };
    if (explain(expected, changes, inRange))
      return 'The invoice has other amounts, or rates without amounts, that may account for it.';
  }
  return gapBetween(expected, total).lt(1) && total.eq(total.round())
    ? 'It may be rounded to a whole number.'
    : undefined;
}

function checkTotal(invoice: PlainInvoice, report: Report): void {
  const { lines, amounts = {} } = invoice;
  if (!invoice.total) {
    report('invoice-total', TOTAL, 'The invoice has no total.');
    return;
  }
  if (lines.length === 0 && !amounts.lines) {
    // A credit is often one sum, for no goods.
    if (invoice.nature !== 'credit-note' && big(invoice.total).gt(0))
      report(
        'invoice-total',
        TOTAL,
        `The invoice has no lines to check its total of ${invoice.total} against.`,
        'warning',
      );
    return;
  }
  const priced = lines.filter(({ amount }) => amount);
  const allPriced = lines.length > 0 && priced.length === lines.length;
  const ofLines = allPriced || !amounts.lines ? addUp(priced.map(({ amount }) => big(amount))) : big(amounts.lines);
  const parts: Part[] = [
    ['charges', big(amounts.charges)],
    ['allowances', big(amounts.allowances).neg()],
    ['tax', big(amounts.tax)],
    ['prepaid amount', big(invoice.prepaid).neg()],
    ['rounding', big(amounts.rounding)],
  ];
  const expected = addUp([ofLines, ...parts.map(([, amount]) => amount)]);
  const total = big(invoice.total);
  // The sender may have added up its lines before rounding them.
  const rounded = priced.filter((line) => line.adjustment || priceTimesQuantity(line)?.mod(CENT).eq(0) === false);
  const slack = HALF_CENT.times(rounded.length).plus(CENT);
  const gap = invoice.nature === 'credit-note' ? gapBetween(total, expected) : total.minus(expected).abs();
  if (gap.lte(slack)) return;

  const terms = parts
    .filter(([, amount]) => !amount.eq(0))
    .map(([name, amount]) => `${amount.lt(0) ? '-' : '+'} ${name} ${money(amount.abs())}`);
  const source = terms.length > 0 ? `lines ${money(ofLines)} ${terms.join(' ')} makes it` : 'the lines add up to';
  const found = `The total is ${invoice.total}, but ${source} ${money(expected)}.`;
  const excuse =
    allPriced || amounts.lines
      ? excuseForTotal(invoice, parts, expected, total, slack)
      : 'The two cannot be compared, as the invoice has lines without an amount.';
  if (excuse) {
    report('invoice-total', TOTAL, `${found} ${excuse}`, 'warning');
    return;
  }
  const { more, less } = rangeOf(invoice);
  const [verb, most] = total.abs().gt(expected.abs()) ? ['add', more] : ['take off', less];
  const bound = most.gt(0) ? ` Its other rates and amounts ${verb} at most ${money(most.round(2))}.` : '';
  report('invoice-total', TOTAL, found + bound);
}

/**
 * Holds an 810 or an INVOIC to what its syntax carries. Partners' guides disagree on what a total includes, so a
 * difference is an error only if nothing in the invoice can account for it, and otherwise a warning.
 */
export function checkPlainInvoice(invoice: PlainInvoice): Problem[] {
  return findingsOf((report) => {
    checkHeader(invoice, report);
    for (const [index, line] of invoice.lines.entries()) checkLine(line, index, report);
    checkTax(invoice, report);
    checkTotal(invoice, report);
  }, 'semantics');
}
