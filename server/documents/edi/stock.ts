import type { Decimal, StockItem } from '../model';
import { sum } from './numbers';

type Quantities = StockItem['quantities'];
export type Measure = keyof Quantities;

/** One reported quantity of an item. */
export interface Count {
  measure: Measure | undefined;
  quantity: Decimal | undefined;
  location: string | undefined;
  unit: string | undefined;
  /** It is of one lot, date or package, and so a part of any total beside it. */
  partial?: boolean;
}

/** Levels, which two lots of one item each repeat. */
const THRESHOLDS: ReadonlySet<string> = new Set<Measure>(['minimum', 'maximum', 'reorderPoint']);

export function joinQuantities(first: Quantities, other: Quantities): Quantities {
  const quantities: Record<string, Decimal | undefined> = { ...first };
  for (const [measure, quantity] of Object.entries(other)) {
    const earlier = quantities[measure];
    if (earlier === undefined) quantities[measure] = quantity;
    else if (!THRESHOLDS.has(measure)) quantities[measure] = sum([earlier, quantity]);
  }
  return quantities;
}

/** Leaves out what would count twice: a total over the locations, and the parts of a location's total. */
function withoutRepeats(counts: Count[]): Count[] {
  const locations = new Set(counts.flatMap(({ location }) => location ?? []));
  const located = new Set(counts.flatMap(({ location, measure }) => (location ? [measure] : [])));
  const [only] = locations;
  const placed = counts.flatMap((count) => {
    if (count.location || locations.size === 0) return count;
    return locations.size === 1 && !located.has(count.measure) ? { ...count, location: only } : [];
  });
  const keyOf = ({ measure, location }: Count) => `${measure} ${location}`;
  const totalled = new Set(placed.flatMap((count) => (count.partial ? [] : keyOf(count))));
  return placed.filter((count) => !count.partial || !totalled.has(keyOf(count)));
}

/** One entry for each location and unit in which the item is reported. `site` is for counts that name no place. */
export function stockOf(item: Omit<StockItem, 'quantities'>, counts: Count[], site?: string): StockItem[] {
  const stock = new Map<string, StockItem>();
  const known = counts.filter(({ measure, quantity }) => measure && quantity !== undefined);
  for (const { measure = '', quantity, location = site, unit } of withoutRepeats(known)) {
    const key = `${location ?? ''}\n${unit ?? ''}`;
    const entry = stock.get(key) ?? { ...item, location, unit, quantities: {} };
    entry.quantities = joinQuantities(entry.quantities, { [measure]: quantity });
    stock.set(key, entry);
  }
  return [...stock.values()];
}
