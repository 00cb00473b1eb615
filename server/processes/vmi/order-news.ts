// What a purchase order's ledger says of the lines that replenish one position.
import type { Snapshot } from '../../engine/types';
import { sum, ZERO } from '../decimal';
import { type Entry, isWaived } from '../purchase-order/ledger';
import type { OrderLine } from '../purchase-order/order-lines';
import type { Position as OrderPosition } from '../purchase-order/position';
import { stampOf } from '../purchase-order/standing';
import type { OrderNews } from './orders';
import { converter, dayOf } from './position';

/** Its own date, unless it has none or one that had not come when it arrived. */
function dayOfEntry(entry: Entry): string {
  const [stated, arrived] = [stampOf(entry).slice(0, 10).trim(), dayOf(entry.at)];
  return /^\d{4}-/.test(stated) && stated < arrived ? stated : arrived;
}

/** For each line, the day of the last of these documents that counts it. One without lines counts all. */
function lastDays({ quantities }: OrderPosition, entries: Entry[]): (lines: OrderLine[]) => string | undefined {
  const days = new Map<OrderLine, string>();
  for (const entry of entries) {
    const day = dayOfEntry(entry);
    const lines = entry.lines ? quantities.linesMeant(entry).flatMap(([, meant]) => meant) : quantities.lines;
    for (const line of lines) if (day > (days.get(line) ?? '')) days.set(line, day);
  }
  return (lines) =>
    lines
      .flatMap((line) => days.get(line) ?? [])
      .sort()
      .at(-1);
}

export function newsOf(
  order: OrderPosition,
  { id, key, snapshot }: { id: string; key: string; snapshot: Snapshot },
): (lines: OrderLine[]) => OrderNews {
  const { ledger, standing, quantities } = order;
  const [placed] = [...standing.order, ...ledger.entries];
  const day = placed ? dayOfEntry(placed) : dayOf(snapshot.since);
  const ended = snapshot.cancelled ? 'cancelled' : order.refused ? 'refused' : undefined;
  const [shippedOn, receivedOn] = [quantities.shipments, standing['goods-receipt']].map((each) =>
    lastDays(order, each),
  );
  // Where no despatch advice ever comes, the goods are on their way from the start.
  const unannounced = isWaived(ledger, 'shipment') && quantities.shipments.length === 0 && !ended;

  return (lines) => {
    const { unit } = lines[0]?.terms ?? {};
    const pack = lines.find((line) => line.pack)?.pack;
    const total = (of: (line: OrderLine) => OrderLine['ordered']) =>
      sum(lines.map((line) => (converter(line.terms.unit, unit, pack) ?? String)(of(line).toFixed()))).toFixed();
    const received = total((line) => line.received);
    const lacking = (line: OrderLine) => (ended || unannounced || line.shipped.gt(0) ? ZERO : line.expected);
    const refused = lines.every(({ expected, ordered, answer }) => expected.eq(0) && ordered.gt(0) && answer);
    return {
      number: key,
      cycle: id,
      day,
      due: lines.flatMap(({ deliveryDate }) => deliveryDate ?? []).sort()[0],
      ordered: total((line) => line.ordered),
      open: total(lacking),
      // A cancellation sends back what was shipped.
      shipped: total((line) => (ended ? ZERO : unannounced ? line.expected : line.shipped)),
      shippedOn: shippedOn?.(lines),
      received: received === '0' ? undefined : received,
      receivedOn: receivedOn?.(lines),
      ended: ended ?? (refused ? 'refused' : undefined),
      unit,
      pack,
    };
  };
}
