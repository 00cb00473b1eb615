import type { Adjustment } from '../invoice';
import type { Context } from './context';
import { checkDecimals } from './decimals';

interface Rules {
  what: string;
  amount: string;
  category?: string;
  /** The standard asks for a reason twice. */
  reason: string[];
  amountDecimals: string;
  baseDecimals: string;
}

const ALLOWANCE: Rules = {
  what: 'allowance (BG-20)',
  amount: 'BR-31',
  category: 'BR-32',
  reason: ['BR-33', 'BR-CO-21'],
  amountDecimals: 'BR-DEC-01',
  baseDecimals: 'BR-DEC-02',
};
const CHARGE: Rules = {
  what: 'charge (BG-21)',
  amount: 'BR-36',
  category: 'BR-37',
  reason: ['BR-38', 'BR-CO-22'],
  amountDecimals: 'BR-DEC-05',
  baseDecimals: 'BR-DEC-06',
};
const LINE_ALLOWANCE: Rules = {
  what: 'line allowance (BG-27)',
  amount: 'BR-41',
  reason: ['BR-42', 'BR-CO-23'],
  amountDecimals: 'BR-DEC-24',
  baseDecimals: 'BR-DEC-25',
};
const LINE_CHARGE: Rules = {
  what: 'line charge (BG-28)',
  amount: 'BR-43',
  reason: ['BR-44', 'BR-CO-24'],
  amountDecimals: 'BR-DEC-27',
  baseDecimals: 'BR-DEC-28',
};

function checkEach(context: Context, adjustments: Adjustment[], rules: Rules): void {
  const { report } = context;
  for (const { at, amount, base, reason, reasonCode, taxes } of adjustments) {
    if (!amount) report(rules.amount, at, `The ${rules.what} has no amount.`);
    if (rules.category && !taxes.some((tax) => tax.isVat && tax.category)) {
      report(rules.category, at, `The ${rules.what} has no VAT category.`);
    }
    if (!reason && !reasonCode) {
      for (const rule of rules.reason) report(rule, at, `The ${rules.what} has neither a reason nor a reason code.`);
    }
    checkDecimals(context, rules.amountDecimals, amount, `amount of the ${rules.what}`);
    checkDecimals(context, rules.baseDecimals, base, `base amount of the ${rules.what}`);
  }
}

export function checkAdjustments(context: Context): void {
  checkEach(context, context.invoice.allowances, ALLOWANCE);
  checkEach(context, context.invoice.charges, CHARGE);
  for (const line of context.invoice.lines) {
    checkEach(context, line.allowances, LINE_ALLOWANCE);
    checkEach(context, line.charges, LINE_CHARGE);
  }
}
