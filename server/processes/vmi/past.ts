// A position's counts, thresholds and orders over time, from its events.
import type { Day, Decimal } from '../../documents/model';
import type { CycleEvent } from '../../engine/types';
import { orderView, type StockOrder } from './figures';
import { planOf } from './plan';
import type { Position } from './position';
import { record } from './record';

interface StockLevel {
  day: Day;
  stock: Decimal;
  underWay: Decimal;
  reorderPoint: Decimal | null;
  maximum: Decimal | null;
}

export interface Past {
  /** Oldest first, each as it stood until the next count. */
  levels: StockLevel[];
  /** Newest first. */
  orders: StockOrder[];
}

const MOST_KEPT = 400;

export function pastOf(events: CycleEvent[]): Past {
  const levels = new Map<Day, StockLevel>();
  const orders = new Map<string, StockOrder>();
  let position: Position = { orders: [] };
  for (const event of events) {
    const recorded = record(position, event);
    if (recorded.status !== 'applied') continue;
    position = recorded.data;
    for (const order of position.orders) orders.set(`${order.number} ${order.day}`, orderView(position, order));
    const { stock, underWay, thresholds } = planOf(position);
    const day = position.count?.day;
    if (!stock || !day) continue;
    const [reorderPoint = null, maximum = null] = [thresholds.reorderPoint?.value, thresholds.maximum?.value];
    levels.set(day, { day, stock: stock.toFixed(), underWay: underWay.toFixed(), reorderPoint, maximum });
  }
  return { levels: [...levels.values()].slice(-MOST_KEPT), orders: [...orders.values()].slice(-MOST_KEPT).reverse() };
}
