import type { Decimal, StockItem } from '../model';
import { sum } from './numbers';

export type Measure = keyof StockItem['quantities'];

/** One reported quantity of an item. */
export interface Count {
  measure: Measure | undefined;
  quantity: Decimal | undefined;
  location: string | undefined;
  unit: string | undefined;
}

/** One entry for each location and unit in which the item is reported. */
export function stockOf(items: string[], counts: Count[]): StockItem[] {
  const stock = new Map<string, StockItem>();
  for (const { measure, quantity, location, unit } of counts) {
    if (!measure || quantity === undefined) continue;
    const key = `${location ?? ''}\n${unit ?? ''}`;
    const entry = stock.get(key) ?? { items, location, unit, quantities: {} };
    const earlier = entry.quantities[measure];
    entry.quantities[measure] = earlier === undefined ? quantity : sum([earlier, quantity]);
    stock.set(key, entry);
  }
  return [...stock.values()];
}
