import type { Line } from '../documents/model';
import type { Queryable } from '../partners/profiles';
import { keyOf, spellingsOf } from './codes';

/** A document, as far as reference data goes. */
export interface Coded {
  /** Every identifier under which it names its supplier. */
  supplier: string[];
  lines: Pick<Line, 'items'>[];
}

interface Item {
  supplier: string;
  item: string;
  code: string;
  pack: string | null;
}

const LOADED =
  'select exists (select from supplier_reference) as suppliers, exists (select from item_reference) as items';
const SUPPLIERS = 'select identifier, code from supplier_reference where identifier = any($1::text[])';
const ITEMS = 'select supplier, item, code, pack from item_reference where item = any($1::text[])';

const allSpellings = (codes: string[]): string[][] => [[...new Set(codes)].flatMap(spellingsOf)];
const itemKey = (supplier: string, item: string): string => `${keyOf(supplier)}\n${keyOf(item)}`;

/** The reference data that these documents name. Nothing, after one query, where none was ever loaded. */
export async function lookUp(db: Queryable, documents: Coded[]) {
  const [loaded] = (await db.query<{ suppliers: boolean; items: boolean }>(LOADED)).rows;
  if (!loaded?.suppliers && !loaded?.items) return undefined;
  const [suppliers, items] = await Promise.all([
    db.query<{ identifier: string; code: string }>(
      SUPPLIERS,
      allSpellings(documents.flatMap(({ supplier }) => supplier)),
    ),
    db.query<Item>(ITEMS, allSpellings(documents.flatMap(({ lines }) => lines.flatMap(({ items }) => items)))),
  ]);
  const supplierCodes = new Map(suppliers.rows.map(({ identifier, code }) => [keyOf(identifier), code]));
  const itemRows = new Map(items.rows.map((row) => [itemKey(row.supplier, row.item), row]));

  const supplierCode = (supplier: string[]) =>
    supplier.map((identifier) => supplierCodes.get(keyOf(identifier))).find(Boolean);
  return {
    loaded,
    supplierCode,
    /** The closest first: a row may name its supplier by identifier or by code, or be for all suppliers. */
    itemsFor: (supplier: string[], codes: string[]): Item[] =>
      [...supplier, supplierCode(supplier) ?? '', ''].flatMap((owner) =>
        codes.flatMap((item) => itemRows.get(itemKey(owner, item)) ?? []),
      ),
  };
}
