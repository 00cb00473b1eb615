// Resolves an invoice's supplier and item codes to the ones that the ERP knows.
import type { Queryable } from '../partners/profiles';
import type { Finding } from '../processes/inbound-invoice/invoice';
import { type Coded, lookUp } from './lookup';

export interface Enrichment {
  supplierCode?: string;
  /** One for each line. */
  itemCodes: (string | undefined)[];
  /** What could not be resolved. */
  findings: Finding[];
}

const MOST_FINDINGS = 20;

/** A kind of reference data that was never loaded is not asked for. */
export async function enrich(db: Queryable, invoices: Coded[]): Promise<Enrichment[]> {
  const reference = await lookUp(db, invoices);
  if (!reference) return invoices.map(() => ({ itemCodes: [], findings: [] }));
  const { loaded } = reference;

  return invoices.map(({ supplier, lines }) => {
    const findings: Finding[] = [];
    const supplierCode = reference.supplierCode(supplier);
    if (loaded.suppliers && !supplierCode) {
      findings.push({
        code: 'unknown-supplier',
        message: `Supplier ${supplier[0] ?? '(unnamed)'} is not in the reference data`,
      });
    }
    const codes = lines.map(({ items: named }, index) => {
      const code = reference.itemsFor(supplier, named)[0]?.code;
      if (loaded.items && named.length > 0 && !code && findings.length < MOST_FINDINGS) {
        findings.push({
          code: 'unknown-item',
          message: `Item ${named[0]}, on line ${index + 1}, is not in the reference data`,
        });
      }
      return code;
    });
    return { supplierCode, itemCodes: codes, findings };
  });
}
