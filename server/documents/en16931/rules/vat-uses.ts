import type Big from 'big.js';
import type { Tax, Term } from '../invoice';
import { numberOf, ZERO } from '../values';
import type { Context } from './context';

/** One line, allowance or charge under one VAT category. */
export interface VatUse {
  kind: 'line' | 'allowance' | 'charge';
  tax: Tax;
  code: string;
  rate: Big | undefined;
  /** What it adds to the taxable amount. */
  amount: Big;
}

export function vatUsesOf({ invoice, billedLines }: Context): VatUse[] {
  const uses: VatUse[] = [];
  const add = (kind: VatUse['kind'], groups: { amount?: Term; taxes: Tax[] }[]) => {
    for (const group of groups) {
      const stated = numberOf(group.amount) ?? ZERO;
      const amount = kind === 'allowance' ? stated.neg() : stated;
      for (const tax of group.taxes) {
        if (tax.isVat !== false && tax.category)
          uses.push({ kind, tax, code: tax.category.text, rate: numberOf(tax.rate), amount });
      }
    }
  };
  add('line', billedLines);
  add('allowance', invoice.allowances);
  add('charge', invoice.charges);
  return uses;
}
