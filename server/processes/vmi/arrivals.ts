// Which goods a count already includes, and what it shows of demand. No report says either outright.
import Big from 'big.js';
import type { Day, Decimal } from '../../documents/model';
import { greatest, least, sum, ZERO } from '../decimal';
import { daysBetween, inTransit, lastOf, type Order, type Position, type Quantities, unshipped } from './position';
import { dailyDemand, leadDaysOf } from './thresholds';

const USUAL_TRANSIT_DAYS = 7;
/** Older demand fades, so that it takes no room. */
const DEMAND_DAYS = 28;
const LEADS_KEPT = 5;

const onShelf = ({ onHand, available }: Quantities = {}): Decimal | undefined => onHand ?? available;

/** Goods are in a count that is later than their receipt, or than their lead time after the despatch. */
export function withOldShipmentsCounted(position: Position): Position {
  const day = position.count?.day;
  if (!day) return position;
  const transitDays = Number(leadDaysOf(position)?.value ?? USUAL_TRANSIT_DAYS);
  const orders = position.orders.map((order) => {
    const { shipped, shippedOn = order.day, received = '0', receivedOn = day, counted = '0' } = order;
    const certain = new Big(daysBetween(shippedOn, day) > transitDays ? shipped : receivedOn < day ? received : 0);
    return certain.gt(counted) ? { ...order, counted: certain.toFixed() } : order;
  });
  return { ...position, orders };
}

/** What must have come in. Where sales are not reported, only a stock that has risen proves anything. */
function gainOf(position: Position, before: Big, now: Big, days: number, sold?: Decimal): Big {
  if (sold !== undefined && days > 0) return now.minus(before).plus(sold);
  const expected = least(dailyDemand(position)?.times(days) ?? ZERO, greatest(before, ZERO));
  return now.gt(before) ? now.minus(before).plus(expected) : ZERO;
}

/** Gives the gain to shipments first, and then to orders whose despatch advice may be late. Half of one will do. */
function allot(position: Position, gain: Big, day: Day): { orders: Order[]; leads?: number[]; arrived: Big } {
  let { orders, leads } = position;
  let arrived = ZERO;
  const despatched = (order: Order) => ((order.shippedOn ?? day) <= day ? inTransit(order) : ZERO);
  const unannounced = (order: Order) => unshipped(position, order).minus(order.counted ?? 0);
  for (const portionOf of [despatched, unannounced]) {
    orders = orders.map((order) => {
      const portion = portionOf(order);
      if (portion.lte(0) || gain.minus(arrived).times(2).lt(portion)) return order;
      arrived = arrived.plus(portion);
      if (!order.counted && order.day < day) leads = lastOf(LEADS_KEPT, leads, daysBetween(order.day, day));
      return { ...order, counted: sum([order.counted, portion]).toFixed() };
    });
  }
  return { orders, leads, arrived };
}

export function withDemand(position: Position, used: Big, days: number, to: Day): Position {
  const { demand } = position;
  if (days <= 0 || used.lt(0) || (demand && to <= demand.to)) return position;
  const kept = Math.min(demand?.days ?? 0, Math.max(DEMAND_DAYS - days, 0));
  const earlier = demand ? new Big(demand.used).times(kept).div(demand.days) : ZERO;
  return { ...position, demand: { used: earlier.plus(used).round(3).toFixed(), days: kept + days, to } };
}

/** Holds a new count against the one before it, which the position still has. */
export function comparedWith(position: Position, quantities: Quantities, day: Day): Position {
  const { count } = position;
  const [before, now] = [onShelf(count?.quantities), onShelf(quantities)].map((each) => each && new Big(each));
  if (!count || !before || !now) return position;
  const days = daysBetween(count.day, day);
  const { arrived, ...allotted } = allot(position, gainOf(position, before, now, days, quantities.sold), day);
  const next = { ...position, ...allotted };
  // An empty shelf hides demand, and so may goods that came in unseen.
  const hidden = (before.lte(0) && arrived.eq(0)) || next.orders.some((order) => inTransit(order).gt(0));
  if (quantities.sold !== undefined || hidden) return next;
  return withDemand(next, before.plus(arrived).minus(now), days, day);
}
