// Takes what becomes of an order into the position.
import type { Decimal } from '../../documents/model';
import { withOldShipmentsCounted } from './arrivals';
import {
  awaited,
  casePackOf,
  converter,
  lastOf,
  type Order,
  type OrderProgress,
  type Position,
  underWay,
} from './position';

export type OrderNews = OrderProgress & { unit?: string; pack?: Decimal };

const SIZES_KEPT = 8;
const FINISHED_KEPT = 3;

function inOwnUnit(position: Position, { unit, pack, ...news }: OrderNews): OrderProgress {
  const convert = converter(unit, position.unit, pack ?? casePackOf(position));
  if (!convert) return { ...news, otherUnit: unit };
  const { ordered, open, shipped, received } = news;
  return {
    ...news,
    ordered: convert(ordered),
    open: convert(open),
    shipped: convert(shipped),
    received: received && convert(received),
  };
}

function withoutOldOrders(position: Position): Position {
  const old = position.orders.filter((order) => awaited(position, order).eq(0)).slice(0, -FINISHED_KEPT);
  if (old.length === 0) return position;
  const forgotten = [position.forgotten ?? '', ...old.map(({ day }) => day)].sort().at(-1);
  return { ...position, forgotten, orders: position.orders.filter((order) => !old.includes(order)) };
}

const isSame = (known: Order, news: OrderProgress): boolean =>
  known.cycle ? known.cycle === news.cycle : known.number === news.number;

const fingerprint = ({ counted: _, ...progress }: Order): string =>
  JSON.stringify(progress, Object.keys(progress).sort());

/** Nothing where it is no news. */
export function withOrder(position: Position, given: OrderNews): Position | undefined {
  const news = inOwnUnit(position, given);
  const { orders, sizes, forgotten = '' } = position;
  const known = orders.find((order) => isSame(order, news));
  if (known && fingerprint(known) === fingerprint(news)) return undefined;
  const wasFinished =
    !known && news.day <= forgotten && news.open === '0' && (news.shippedOn ?? '') <= (position.count?.day ?? '');
  if (wasFinished) return undefined;

  const next = withOldShipmentsCounted({
    ...position,
    orders: known
      ? orders.map((order) => (order === known ? { ...news, counted: known.counted } : order))
      : [...orders, news],
    sizes: known || news.otherUnit || news.ordered === '0' ? sizes : lastOf(SIZES_KEPT, sizes, news.ordered),
  });
  // What a refusal or a short shipment leaves lacking waits for the next count: the rest may be on the next lorry.
  const shrinks = underWay(next).lt(underWay(position));
  return withoutOldOrders(shrinks ? { ...next, mayOrder: undefined } : next);
}
