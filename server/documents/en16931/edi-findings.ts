import type { DocumentOf, Problem } from '../model';
import { checkEuropeanInvoice } from './edi-invoice';
import { checkPlainInvoice } from './plain-invoice';

/** What is wrong with the content of an 810 or an INVOIC. `allRules` holds it to EN 16931. */
export function findingsOn(invoice: DocumentOf<'invoice'>, allRules: boolean): Problem[] {
  const isEdi = invoice.standard === 'x12' || invoice.standard === 'edifact';
  // XML was held to its rules as it was read, and figures that may be incomplete prove nothing.
  if (!isEdi || invoice.purpose === 'cancel' || invoice.problems.some(({ severity }) => severity === 'error'))
    return [];
  return allRules ? checkEuropeanInvoice(invoice) : checkPlainInvoice(invoice);
}
