// Resolves an invoice's supplier and item codes to the ones that the ERP knows.
import type { Line } from '../documents/model';
import type { Queryable } from '../partners/profiles';
import type { Finding } from '../processes/inbound-invoice/invoice';

export interface Enrichable {
  /** Every identifier under which the invoice names its supplier. */
  supplier: string[];
  lines: Pick<Line, 'items'>[];
}

export interface Enrichment {
  supplierCode?: string;
  /** One for each line. */
  itemCodes: (string | undefined)[];
  /** What could not be resolved. */
  findings: Finding[];
}

const MOST_FINDINGS = 20;

const LOADED =
  'select exists (select from supplier_reference) as suppliers, exists (select from item_reference) as items';
const SUPPLIERS = 'select identifier, code from supplier_reference where identifier = any($1::text[])';
const ITEMS = 'select supplier, item, code from item_reference where item = any($1::text[])';

/** A kind of reference data that was never loaded is not asked for. */
export async function enrich(db: Queryable, invoices: Enrichable[]): Promise<Enrichment[]> {
  const [loaded] = (await db.query<{ suppliers: boolean; items: boolean }>(LOADED)).rows;
  if (!loaded?.suppliers && !loaded?.items) return invoices.map(() => ({ itemCodes: [], findings: [] }));
  const itemsNamed = new Set(invoices.flatMap(({ lines }) => lines.flatMap(({ items }) => items)));
  const [suppliers, items] = await Promise.all([
    db.query<{ identifier: string; code: string }>(SUPPLIERS, [
      [...new Set(invoices.flatMap(({ supplier }) => supplier))],
    ]),
    db.query<{ supplier: string; item: string; code: string }>(ITEMS, [[...itemsNamed]]),
  ]);
  const supplierCodes = new Map(suppliers.rows.map(({ identifier, code }) => [identifier, code]));
  const itemCodes = new Map(items.rows.map(({ supplier, item, code }) => [JSON.stringify([supplier, item]), code]));

  return invoices.map(({ supplier, lines }) => {
    const findings: Finding[] = [];
    const supplierCode = supplier.map((identifier) => supplierCodes.get(identifier)).find(Boolean);
    if (loaded.suppliers && !supplierCode) {
      findings.push({
        code: 'unknown-supplier',
        message: `Supplier ${supplier[0] ?? '(unnamed)'} is not in the reference data`,
      });
    }
    // An item's row may name its supplier by identifier or by code, or be for all suppliers.
    const owners = [...supplier, ...(supplierCode ? [supplierCode] : []), ''];
    const codes = lines.map(({ items: named }, index) => {
      const code = owners.flatMap((owner) =>
        named.flatMap((item) => itemCodes.get(JSON.stringify([owner, item])) ?? []),
      )[0];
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
