import type Big from 'big.js';
import type { VatBreakdown } from '../invoice';
import { CENT, money, numberOf, shown, ZERO } from '../values';
import type { Context } from './context';
import { checkDecimals } from './decimals';
import { CATEGORIES, type Category } from './vat-categories';
import type { VatUse } from './vat-uses';

interface Tally {
  sum: Big;
  count: number;
}

export const codeOf = ({ tax }: VatBreakdown): string | undefined => (tax?.isVat ? tax.category?.text : undefined);

const rateOf = ({ tax }: VatBreakdown) => (tax?.isVat ? numberOf(tax.rate) : undefined);

/** Adds amounts up by category and, where VAT is charged, by rate. */
class Tallies {
  private readonly byKey = new Map<string, Tally>();

  of(code: string | undefined, rate: Big | undefined): Tally {
    const key = CATEGORIES.get(code ?? '')?.taxed ? `${code} ${rate}` : `${code}`;
    const tally = this.byKey.get(key) ?? { sum: ZERO, count: 0 };
    this.byKey.set(key, tally);
    return tally;
  }

  add(code: string | undefined, rate: Big | undefined, amount: Big): void {
    const tally = this.of(code, rate);
    tally.sum = tally.sum.plus(amount);
    tally.count++;
  }
}

/** Why the VAT amount does not follow from the base and the rate. It may be off by less than one unit of currency. */
function vatFault(breakdown: VatBreakdown, wholeUnitOfSlack = false): string | undefined {
  const [base, amount, rate] = [numberOf(breakdown.base), numberOf(breakdown.amount), rateOf(breakdown)];
  if (!base || !amount || !rate)
    return 'The VAT amount (BT-117) cannot be checked without a taxable amount and a rate.';
  const expected = base.times(rate).times(CENT).round(2);
  const gap = amount.abs().minus(expected.abs()).abs();
  if (wholeUnitOfSlack ? gap.lte(1) : gap.lt(1)) return undefined;
  return `The VAT amount (BT-117) is ${money(amount)}, but ${rate}% of ${money(base)} is ${money(expected)}.`;
}

function checkAnyCategory(context: Context, breakdown: VatBreakdown): void {
  const { report } = context;
  const { at, base, amount, tax } = breakdown;
  if (!base) report('BR-45', at, 'The VAT breakdown has no taxable amount (BT-116).');
  if (!amount) report('BR-46', at, 'The VAT breakdown has no VAT amount (BT-117).');
  // An extended profile may list other taxes beside VAT.
  if (tax?.isVat || !context.profile.extended) {
    if (codeOf(breakdown) === undefined) report('BR-47', at, 'The VAT breakdown has no VAT category (BT-118).');
    if (!(tax?.isVat && tax.rate) && codeOf(breakdown) !== 'O') {
      report('BR-48', at, 'The VAT breakdown has no rate (BT-119).');
    }
  }
  checkDecimals(context, 'BR-DEC-19', base, 'taxable amount (BT-116)');
  checkDecimals(context, 'BR-DEC-20', amount, 'VAT amount (BT-117)');

  if (rateOf(breakdown)?.eq(0) === false) {
    const fault = vatFault(breakdown, context.invoice.binding.wholeUnitOfSlack);
    if (fault) report('BR-CO-17', amount ?? at, fault);
  } else if (!numberOf(amount)?.round().eq(0)) {
    report('BR-CO-17', amount ?? at, `The VAT amount (BT-117) is ${shown(amount)}, but there is no rate above 0.`);
  }
}

function checkBase(
  context: Context,
  breakdown: VatBreakdown,
  category: Category,
  used: Tally,
  stated: Big | undefined,
) {
  const { invoice, profile, report } = context;
  const code = codeOf(breakdown) ?? '';
  const rate = rateOf(breakdown);
  if (category.taxed && !rate) return;

  const subject = category.taxed ? `category ${code} at ${rate}%` : `category ${code}`;
  const fail = (message: string) => report(`BR-${category.family}-08`, breakdown.base ?? breakdown.at, message);
  const gap = stated?.minus(used.sum).abs();
  const close =
    gap?.lte(profile.extended ? CENT.times(used.count) : ZERO) ||
    (gap?.lt(1) && invoice.binding.roughCategories.includes(code));
  if (!close) {
    const found = `The taxable amount (BT-116) of ${subject} is ${stated ? money(stated) : 'missing'}`;
    fail(`${found}, but its lines and charges, less its allowances, add up to ${money(used.sum)}.`);
  } else if (code === 'S' && used.count === 0 && invoice.binding.usedCategories.includes(code)) {
    fail(`There is a VAT breakdown for ${subject}, but no line, allowance or charge has that rate.`);
  }
}

function checkVatAndReason({ report }: Context, breakdown: VatBreakdown, category: Category): void {
  const { at, amount, tax } = breakdown;
  const subject = `category ${codeOf(breakdown)} (${category.name})`;
  const fault = category.taxed
    ? vatFault(breakdown)
    : !numberOf(amount)?.eq(0) && `The VAT amount (BT-117) of ${subject} must be 0, and is ${shown(amount)}.`;
  if (fault) report(`BR-${category.family}-09`, amount ?? at, fault);

  const reason = tax?.exemptionReason ?? tax?.exemptionCode;
  if (category.exempt !== Boolean(reason)) {
    const message = `The breakdown of ${subject} ${reason ? 'may not have' : 'needs'} an exemption reason (BT-120, BT-121).`;
    report(`BR-${category.family}-10`, reason ?? at, message);
  }
}

export function checkBreakdowns(context: Context, uses: VatUse[]): void {
  const { invoice, profile, report } = context;
  if (invoice.breakdowns.length === 0) report('BR-CO-18', invoice.at, 'The invoice has no VAT breakdown (BG-23).');

  const used = new Tallies();
  const stated = new Tallies();
  for (const { code, rate, amount } of uses) used.add(code, rate, amount);
  for (const breakdown of invoice.breakdowns) {
    stated.add(codeOf(breakdown), rateOf(breakdown), numberOf(breakdown.base) ?? ZERO);
  }
  for (const breakdown of invoice.breakdowns) {
    checkAnyCategory(context, breakdown);
    const [code, rate] = [codeOf(breakdown), rateOf(breakdown)];
    const category = CATEGORIES.get(code ?? '');
    if (!category) continue;
    // An extended profile may split one category and rate by exemption reason.
    const base = profile.extended ? stated.of(code, rate).sum : numberOf(breakdown.base);
    checkBase(context, breakdown, category, used.of(code, rate), base);
    checkVatAndReason(context, breakdown, category);
  }
}
