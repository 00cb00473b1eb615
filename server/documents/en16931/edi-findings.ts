import type { DocumentOf, Problem } from '../model';
import { checkEuropeanInvoice } from './edi-invoice';
import { checkPlainInvoice } from './plain-invoice';

/** What is wrong with the content of an 810, an INVOIC or a cXML invoice. `allRules` holds it to EN 16931. */
export function findingsOn(invoice: DocumentOf<'invoice'>, allRules: boolean): Problem[] {
  const isEdi = invoice.standard !== 'ubl' && invoice.standard !== 'cii';
  // UBL and CII were held to their rules as they were read, and figures that may be incomplete prove nothing.
  if (!isEdi || invoice.purpose === 'cancel' || invoice.problems.some(({ severity }) => severity === 'error'))
    return [];
  return allRules ? checkEuropeanInvoice(invoice) : checkPlainInvoice(invoice);
}
