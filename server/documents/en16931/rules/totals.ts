import type Big from 'big.js';
import type { Term } from '../invoice';
import { CENT, money, numberOf, shown, sumOf, ZERO } from '../values';
import type { Context } from './context';
import { checkDecimals } from './decimals';

const TOTALS = {
  lines: { name: 'sum of the lines (BT-106)', required: 'BR-12', decimals: 'BR-DEC-09' },
  allowances: { name: 'sum of the allowances (BT-107)', decimals: 'BR-DEC-10' },
  charges: { name: 'sum of the charges (BT-108)', decimals: 'BR-DEC-11' },
  net: { name: 'total without VAT (BT-109)', required: 'BR-13', decimals: 'BR-DEC-12' },
  gross: { name: 'total with VAT (BT-112)', required: 'BR-14', decimals: 'BR-DEC-14' },
  prepaid: { name: 'paid amount (BT-113)', decimals: 'BR-DEC-16' },
  rounding: { name: 'rounding amount (BT-114)', decimals: 'BR-DEC-17' },
  payable: { name: 'amount due (BT-115)', required: 'BR-15', decimals: 'BR-DEC-18' },
};
const TOTAL_KEYS = Object.keys(TOTALS) as (keyof typeof TOTALS)[];
const VAT_TOTAL = 'VAT total (BT-110)';

/** A term of a sum: its name, its sign, and its value if the invoice gives one. */
type Operand = [name: string, sign: 1 | -1, term: Term | undefined];

interface Sum {
  rule: string;
  name: string;
  stated: Term | undefined;
  /** Absent when the figure that the sum starts from is missing. */
  expected: Big | undefined;
  /** Says where `expected` comes from. */
  source: () => string;
  /** How many rounded amounts it is made of: an extended profile allows a cent for each. */
  amounts: number;
}

function checkSum({ invoice, profile, report }: Context, { rule, name, stated, expected, source, amounts }: Sum): void {
  const slack = profile.extended ? CENT.times(amounts) : ZERO;
  if (expected && numberOf(stated)?.minus(expected.round(2)).abs().lte(slack)) return;
  const found = `The ${name} is ${shown(stated)}`;
  const message = expected
    ? `${found}, but ${source()} ${money(expected)}.`
    : `${found}, but what it follows from is missing.`;
  report(rule, stated ?? invoice.totals.at, message);
}

function formula(first: Operand, others: Operand[]): Pick<Sum, 'expected' | 'source'> {
  const given = others.filter(([, , term]) => term);
  const inWords = ([name, , term]: Operand) => `${name} ${money(numberOf(term) ?? ZERO)}`;
  return {
    expected: given.reduce((sum, [, sign, term]) => sum?.plus(sumOf([term]).times(sign)), numberOf(first[2])),
    source: () =>
      `${given.reduce((text, next) => `${text} ${next[1] > 0 ? '+' : '-'} ${inWords(next)}`, inWords(first))} makes it`,
  };
}

function addition(what: string, groups: { amount?: Term }[]): Pick<Sum, 'expected' | 'source' | 'amounts'> {
  return {
    expected: sumOf(groups.map(({ amount }) => amount)),
    source: () => `the ${what} add up to`,
    amounts: groups.length,
  };
}

function checkVatTotals(context: Context, amounts: number): void {
  const { invoice, report } = context;
  const { totals, currency, vatCurrency, accountingVat } = invoice;
  const inCurrency = invoice.vatTotals.filter((total) => total.amount && total.currency === currency?.text);
  const vat = inCurrency[0]?.amount;

  for (const { amount, parts } of invoice.vatTotals) {
    if (!parts) continue;
    checkSum(context, {
      rule: 'BR-CO-14',
      name: VAT_TOTAL,
      stated: amount,
      ...addition('VAT breakdowns', parts),
      amounts: 0,
    });
  }
  if (currency) {
    const withoutVat = invoice.binding.vatTotalOptional && !vat && sumOf([totals.net]).eq(sumOf([totals.gross]));
    if (inCurrency.length === 1) {
      const sum = formula(['net', 1, totals.net], [['VAT', 1, vat]]);
      checkSum(context, { rule: 'BR-CO-15', name: TOTALS.gross.name, stated: totals.gross, ...sum, amounts });
    } else if (!withoutVat) {
      const message = `There must be one ${VAT_TOTAL} marked with the invoice's currency, and there are ${inCurrency.length}.`;
      report('BR-CO-15', totals.at, message);
    }
  }
  if (vatCurrency && !accountingVat) {
    report(
      'BR-53',
      vatCurrency,
      'A VAT accounting currency (BT-6) is named, but no separate VAT total (BT-111) is in it.',
    );
  }
  // Unlike the other totals, these two may end in extra zeros.
  for (const [rule, term] of [
    ['BR-DEC-13', vat],
    ['BR-DEC-15', accountingVat],
  ] as const) {
    const value = numberOf(term);
    if (value && !value.eq(value.round(2))) checkDecimals(context, rule, term, 'VAT total');
  }
}

export function checkTotals(context: Context): void {
  const { invoice, billedLines, report } = context;
  const { totals, allowances, charges } = invoice;
  for (const key of TOTAL_KEYS) {
    const total = TOTALS[key];
    if ('required' in total && !totals[key]) report(total.required, totals.at, `The ${total.name} is missing.`);
    checkDecimals(context, total.decimals, totals[key], total.name);
  }

  const check = (rule: string, key: keyof typeof TOTALS, sum: Pick<Sum, 'expected' | 'source' | 'amounts'>) =>
    checkSum(context, { rule, name: TOTALS[key].name, stated: totals[key], ...sum });
  const amounts = billedLines.length + allowances.length + charges.length;
  check('BR-CO-10', 'lines', addition('lines', billedLines));
  if (totals.allowances || allowances.length > 0) check('BR-CO-11', 'allowances', addition('allowances', allowances));
  if (totals.charges || charges.length > 0) check('BR-CO-12', 'charges', addition('charges', charges));
  check('BR-CO-13', 'net', {
    ...formula(
      ['lines', 1, totals.lines],
      [
        ['allowances', -1, totals.allowances],
        ['charges', 1, totals.charges],
      ],
    ),
    amounts,
  });
  checkVatTotals(context, amounts);
  const collected = context.profile.extended ? invoice.collected : [];
  check('BR-CO-16', 'payable', {
    ...formula(
      ['total with VAT', 1, totals.gross],
      [
        ['paid', -1, totals.prepaid],
        ['rounding', 1, totals.rounding],
        ...collected.map((term): Operand => ['collected for others', 1, term]),
      ],
    ),
    amounts: 0,
  });
}
