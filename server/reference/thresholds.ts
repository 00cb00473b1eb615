// What the reference data says of stock positions.
import type { Queryable } from '../partners/profiles';
import type { Rule } from '../processes/vmi/position';
import { keyOf, spellingsOf } from './codes';
import { lookUp } from './lookup';

export interface Place {
  location: string;
  items: string[];
  buyerId: number | null;
  supplierId: number | null;
}

type Row = Record<'item' | 'location' | 'partner', string> & Record<string, string | null>;

const COLUMNS = {
  reorderPoint: 'minimum',
  maximum: 'maximum',
  pack: 'pack',
  minimumOrder: 'moq',
  safetyStock: 'safety',
  leadDays: 'lead',
  reportDays: 'review',
  price: 'price',
  currency: 'currency',
} satisfies Record<Exclude<keyof Rule, 'casePack'>, string>;

const ROWS = `select row.* from unnest($1::text[]) as wanted (item) join threshold_reference row using (item)
  where ltrim(location, '0') in (select unnest($2::text[]))`;
const NAMES = 'select party_id as id, identifier from party_alias where party_id = any($1::int[])';

const rowKey = (...codes: string[]): string => codes.map(keyOf).join('\n');

/** Each figure comes from the closest row that gives it: the location's before the partner's, and those before the item's. */
export async function rulesFor(db: Queryable, places: Place[]): Promise<Rule[]> {
  if (places.length === 0) return [];
  const distinct = <Value>(values: Value[]) => [...new Set(values)];
  const [{ rows }, aliases] = await Promise.all([
    db.query<Row>(ROWS, [
      distinct(places.flatMap(({ items }) => items)).flatMap(spellingsOf),
      distinct(['', ...places.map(({ location }) => location.replace(/^0+/, ''))]),
    ]),
    db.query<{ id: number; identifier: string }>(NAMES, [
      distinct(places.flatMap(({ buyerId, supplierId }) => [buyerId, supplierId])),
    ]),
  ]);
  const names = new Map<number | null, string[]>();
  for (const { id, identifier } of aliases.rows) names.set(id, [...(names.get(id) ?? []), identifier]);
  const namesOf = (id: number | null) => names.get(id) ?? [];
  const reference = await lookUp(
    db,
    places.map(({ supplierId, items }) => ({ supplier: namesOf(supplierId), lines: [{ items }] })),
  );

  const stored = new Map(rows.map((row) => [rowKey(row.item, row.location, row.partner), row]));
  return places.map(({ location, items, buyerId, supplierId }) => {
    const partners = [...namesOf(buyerId), ...namesOf(supplierId), ''];
    const closest = (stored.size > 0 ? [location, ''] : []).flatMap((where) =>
      partners.flatMap((partner) => items.flatMap((item) => stored.get(rowKey(item, where, partner)) ?? [])),
    );
    const figures = Object.entries(COLUMNS).flatMap(([figure, column]) => {
      const value = closest.find((row) => row[column] !== null)?.[column];
      return value ? [[figure, value]] : [];
    });
    return {
      ...Object.fromEntries(figures),
      casePack: reference?.itemsFor(namesOf(supplierId), items)[0]?.pack ?? undefined,
    };
  });
}
