// Tells each position what has become of an order for its item and location, whoever wrote that order.
import { ANNOUNCE, ASSIGN, NOTE, POSTPONE, TIMEOUT } from '../../engine/reserved';
import type { Ledger } from '../../processes/purchase-order/ledger';
import type { OrderLine } from '../../processes/purchase-order/order-lines';
import { positionOf } from '../../processes/purchase-order/position';
import { VMI } from '../../processes/vmi';
import { newsOf } from '../../processes/vmi/order-news';
import { ORDER_PROGRESS } from '../../processes/vmi/record';
import { keyOf } from '../../reference/codes';
import type { Happening } from '../../store/follower';
import type { EventRequest } from '../../store/types';
import { type Context, consequence, latestByCycle } from '../context';

const LINK_ORIGIN = 'link origin';
const MOVES_NO_GOODS = new Set([ANNOUNCE, NOTE, ASSIGN, POSTPONE, LINK_ORIGIN, 'receive 997', 'send 820']);
/** An order's page lists no more positions than this. */
const MOST_LINKS = 50;

// A position that this commit makes is not yet among the cycles, and a merge of parties changes only those.
const POSITIONS = {
  name: 'positions of order lines',
  text: `select distinct code, stock_code.location, p.id, p.test, cycle.key,
      coalesce(cycle.buyer_id, p.buyer_id) as "buyerId", coalesce(cycle.supplier_id, p.supplier_id) as "supplierId"
    from unnest($1::text[], $2::text[]) as wanted (code, location) join stock_code using (code, location)
      join stock_position p on p.id = position_id left join cycle on cycle.id = p.id`,
};

interface Found {
  code: string;
  location: string;
  id: string;
  key: string | null;
  test: boolean;
  buyerId: number | null;
  supplierId: number | null;
}

const placeKey = (
  location: string,
  code: string,
  { test, buyerId, supplierId }: Pick<Found, 'test' | 'buyerId' | 'supplierId'>,
) => [location, code, test, buyerId, supplierId].join('\n');

export async function tellPositions(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const telling = happenings.filter(({ event, effect }) =>
    event.name === TIMEOUT ? effect.entered.length > 0 : !MOVES_NO_GOODS.has(event.name),
  );
  const orders = latestByCycle(telling).flatMap((happening) => {
    const ledger = happening.cycle.snapshot.data as Ledger;
    const shipTo = ledger.entries.findLast((entry) => entry.shipTo)?.shipTo;
    if (shipTo === undefined) return [];
    const order = positionOf(ledger);
    return { happening, order, shipTo, location: keyOf(shipTo), lines: order.quantities.lines };
  });
  const wanted = orders.flatMap(({ location, lines }) =>
    lines.flatMap(({ terms }) => terms.items.map((item) => [keyOf(item), location])),
  );
  if (wanted.length === 0) return [];
  const columns = [0, 1].map((column) => wanted.map((pair) => pair[column]));
  const rows = await context.unit.transaction.rows<Found>(POSITIONS, columns);
  const found = new Map(rows.map((row) => [placeKey(row.location, row.code, row), row]));
  const opened = new Set(happenings.flatMap(({ cycle, event }) => (event.name === 'send 850' ? cycle.id : [])));

  return orders.flatMap(({ happening, order, shipTo, location, lines }) => {
    const { cycle } = happening;
    const byPosition = new Map<string, { key: string; lines: OrderLine[] }>();
    for (const line of lines) {
      const { items } = line.terms;
      const row = items.map((item) => found.get(placeKey(location, keyOf(item), cycle))).find(Boolean);
      if (!row || byPosition.get(row.id)?.lines.push(line)) continue;
      byPosition.set(row.id, { key: row.key ?? `${shipTo}/${items[0]}`, lines: [line] });
    }
    const tell = newsOf(order, cycle);
    const news = Array.from(byPosition, ([id, own]) =>
      consequence(happening, ORDER_PROGRESS, { cycle: id, data: tell(own.lines) }),
    );
    const linked = opened.has(cycle.id) ? [...byPosition].slice(0, MOST_LINKS) : [];
    const links = linked.map(([id, { key }]) =>
      consequence(happening, LINK_ORIGIN, { data: { cycle: id, process: VMI, key, note: '' } }),
    );
    return [...news, ...links];
  });
}
