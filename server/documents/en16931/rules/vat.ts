import { quote } from '../findings';
import { shown } from '../values';
import type { Context } from './context';
import { checkBreakdowns, codeOf } from './vat-breakdown';
import { CATEGORIES, type Category } from './vat-categories';
import { type VatUse, vatUsesOf } from './vat-uses';

/** The ends of the rules' ids, which are the same in every category. */
const REGISTRATION_RULES = { line: '02', allowance: '03', charge: '04' };
const RATE_RULES = { line: '05', allowance: '06', charge: '07' };
const OUT_OF_SCOPE_RULES = { line: 'BR-O-12', allowance: 'BR-O-13', charge: 'BR-O-14' };

function checkCategory({ invoice, profile, report }: Context, code: string, category: Category, uses: VatUse[]): void {
  const rule = (ending: string) => `BR-${category.family}-${ending}`;
  const subject = `category ${code} (${category.name})`;
  const [breakdown, second] = invoice.breakdowns.filter((each) => codeOf(each) === code);

  if (uses[0] && !breakdown) {
    report(rule('01'), uses[0].tax.at, `This ${uses[0].kind} is in ${subject}, which has no VAT breakdown (BG-23).`);
  } else if (second && !category.taxed && !profile.extended) {
    report(rule('01'), second.at, `There may be only one VAT breakdown (BG-23) for ${subject}.`);
  } else if (breakdown && !uses[0] && invoice.binding.usedCategories.includes(code)) {
    report(
      rule('01'),
      breakdown.at,
      `There is a VAT breakdown for ${subject}, but no line, allowance or charge is in it.`,
    );
  }

  const fault = category.registrationFault(invoice);
  const reported = new Set<VatUse['kind']>();
  for (const { kind, tax, rate } of uses) {
    if (fault && !reported.has(kind)) {
      reported.add(kind);
      report(rule(REGISTRATION_RULES[kind]), tax.at, `This ${kind} is in ${subject}, which ${fault}.`);
    }
    if (!category.rate.allows(rate)) {
      const message = `This ${kind} is in ${subject}, which takes ${category.rate.inWords}, but its rate is ${shown(tax.rate)}.`;
      report(rule(RATE_RULES[kind]), tax.rate ?? tax.at, message);
    }
  }
}

function checkIntraCommunity({ invoice, report }: Context): void {
  const breakdown = invoice.breakdowns.find((each) => codeOf(each) === 'K');
  if (!breakdown) return;
  const hasPeriod = invoice.periods.some((period) => period.start ?? period.end ?? period.vatPointCode);
  if (!hasPeriod && !invoice.deliveries.some(({ date }) => date?.text)) {
    report('BR-IC-11', breakdown.at, 'An intra-community supply needs a delivery date (BT-72) or a period (BG-14).');
  }
  if (!invoice.deliveries.some(({ address }) => address?.country?.text)) {
    report('BR-IC-12', breakdown.at, 'An intra-community supply needs the country delivered to (BT-80).');
  }
}

function checkOutOfScope({ invoice, report }: Context, uses: VatUse[]): void {
  if (!invoice.breakdowns.some((each) => codeOf(each) === 'O')) return;
  const mixed = (what: string, text = '') =>
    `An invoice that is not subject to VAT (category O) can have no ${what} in category ${quote({ text })}.`;
  for (const breakdown of invoice.breakdowns) {
    const code = codeOf(breakdown);
    if (breakdown.tax?.isVat && code !== 'O') report('BR-O-11', breakdown.at, mixed('VAT breakdown', code));
  }
  for (const { kind, tax, code } of uses) {
    if (code !== 'O') report(OUT_OF_SCOPE_RULES[kind], tax.at, mixed(kind, code));
  }
}

function checkSplitPayment({ invoice, report }: Context, uses: VatUse[]): void {
  const categories = [...uses, ...invoice.breakdowns].map(({ tax }) => tax?.category);
  if (!categories.some((category) => category?.text === 'B')) return;
  const abroad = invoice.countries.find(({ text }) => text !== 'IT');
  if (abroad) {
    report(
      'BR-B-01',
      abroad,
      `Split payment (category B) is for invoices within Italy, but this country is ${quote(abroad)}.`,
    );
  }
  const standard = categories.find((category) => category?.text === 'S');
  if (standard) report('BR-B-02', standard, 'Split payment (category B) cannot be mixed with the standard rate (S).');
}

export function checkVat(context: Context): void {
  const uses = vatUsesOf(context);
  checkBreakdowns(context, uses);
  for (const [code, category] of CATEGORIES) {
    checkCategory(
      context,
      code,
      category,
      uses.filter((use) => use.code === code),
    );
  }
  checkIntraCommunity(context);
  checkOutOfScope(context, uses);
  checkSplitPayment(context, uses);
}
