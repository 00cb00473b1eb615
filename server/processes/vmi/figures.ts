import type { Day, Decimal } from '../../documents/model';
import type { Phrase } from '../../words';
import type { CycleFigures } from '../types';
import { planOf } from './plan';
import { awaited, inTransit, type Order, type Position, unshipped } from './position';
import { HINDRANCES, progressOf, question } from './progress';
import { type Risk, riskOf } from './risk';
import { dailyDemand, type Thresholds } from './thresholds';

type OrderStatus = 'ordered' | 'shipped' | 'arrived' | 'refused' | 'cancelled' | 'closed';

export interface StockOrder {
  number: string;
  cycle: string | null;
  day: Day;
  ordered: Decimal;
  shipped: Decimal;
  underWay: Decimal;
  status: OrderStatus;
}

export interface StockDetails extends Thresholds {
  risk: Risk;
  description: string | null;
  unit: string | null;
  /** What can be sold, as counted on `countedOn`. Null until a report gives it. */
  stock: Decimal | null;
  countedOn: Day | null;
  underWay: Decimal;
  dailyDemand: Decimal | null;
  /** How long the stock lasts at that demand. */
  daysOfCover: number | null;
  /** The order that awaits an operator. */
  approval: { reason: string; quantity: Decimal; question: Phrase } | null;
  /** Why nothing is ordered, though it is low. */
  hindrance: Phrase | null;
}

function statusOf(position: Position, order: Order): OrderStatus {
  if (unshipped(position, order).gt(0)) return 'ordered';
  if (inTransit(order).gt(0)) return 'shipped';
  return order.ended ?? (Number(order.shipped) > 0 ? 'arrived' : 'closed');
}

export function orderView(position: Position, order: Order): StockOrder {
  const { number, cycle = null, day, ordered, shipped } = order;
  const underWay = awaited(position, order).toFixed();
  return { number, cycle, day, ordered, shipped, underWay, status: statusOf(position, order) };
}

export function detailsOf(position: Position): StockDetails {
  const { description = null, unit = null, count, asked } = position;
  const { thresholds, stock, underWay, stage, doubt, hindrance } = planOf(position);
  const demand = dailyDemand(position);
  const asking = stage === 'doubtful' && doubt && asked;
  return {
    ...thresholds,
    risk: riskOf(position),
    description,
    unit,
    stock: stock?.toFixed() ?? null,
    countedOn: count?.day ?? null,
    underWay: underWay.toFixed(),
    dailyDemand: demand?.toFixed() ?? null,
    daysOfCover: stock && demand?.gt(0) ? Math.max(Math.floor(stock.div(demand).toNumber()), 0) : null,
    approval: asking ? { reason: doubt, quantity: asked.quantity, question: question(position) } : null,
    hindrance: stage === 'low' ? HINDRANCES[hindrance ?? 'no-parties'] : null,
  };
}

export function figuresOf(position: Position): CycleFigures {
  return {
    progress: progressOf(position),
    sharedProgress: null,
    amount: null,
    currency: null,
    standard: position.standard ?? null,
    links: position.orders.flatMap((order) =>
      order.cycle ? { cycle: order.cycle, key: order.number, process: 'purchase-order', note: '' } : [],
    ),
    remarks: [],
    details: detailsOf(position),
  };
}
