import type { Problem } from '../model';
import { findingsOf, type Report } from './findings';
import type { Invoice } from './invoice';
import { billedLinesOf, profileOf } from './profiles';
import { checkAdjustments } from './rules/adjustments';
import { checkCodes } from './rules/codes';
import { checkHeader } from './rules/header';
import { checkLines } from './rules/lines';
import { checkParties } from './rules/parties';
import { checkTotals } from './rules/totals';
import { checkVat } from './rules/vat';

const FAMILIES = [checkHeader, checkParties, checkLines, checkAdjustments, checkVat, checkTotals, checkCodes];

/** Every finding against the profile that the invoice claims. `checkSyntax` adds the rules of its own syntax. */
export function validate(invoice: Invoice, checkSyntax?: (report: Report) => void): Problem[] {
  const profile = profileOf(invoice.specification);
  const billedLines = billedLinesOf(invoice);
  return findingsOf((reportAny) => {
    const report: Report = (rule, ...finding) => {
      if (profile.holds(rule)) reportAny(rule, ...finding);
    };
    for (const check of FAMILIES) check({ invoice, profile, billedLines, report });
    checkSyntax?.(report);
  }, 'semantics');
}
