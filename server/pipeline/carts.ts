// What a PunchOut visit and the orders made of its cart must know of each other.
import { PUNCHOUT } from '../processes/punchout';
import { cartLinesOf } from '../processes/punchout/intents';
import { offeredMarks, type PlacedOrder, pair, soughtMarks } from '../processes/punchout/pairing';
import { withOrder } from '../processes/punchout/record';
import { type CartLine, type Visit, versionsOf } from '../processes/punchout/visit';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Ledger, Origin } from '../processes/purchase-order/ledger';
import { positionOf } from '../processes/purchase-order/position';
import { unitPrice } from '../processes/purchase-order/prices';
import type { Happening } from '../store/follower';
import { lockKeys } from '../store/locks';
import type { EventRequest } from '../store/types';
import { bearersOf, insertMarks, loadMarked, type Mark, type Marked } from './cart-marks';
import { type Context, consequence, latestByCycle } from './context';

const visitOf = ({ snapshot }: Marked) => snapshot.data as Visit;
const ledgerOf = ({ snapshot }: Marked) => snapshot.data as Ledger;
const originOf = ({ id, key }: Marked): Origin => ({ cycle: id, process: PUNCHOUT, key, note: 'its cart' });

const marks = (process: string, cycle: Marked, lines: CartLine[], marksOf: (line: CartLine) => string[]): Mark[] =>
  [...new Set(lines.flatMap(marksOf))].map((text) => ({ process, cycle, text }));

/** A shop may have given its cart's parties the other way round, or not at all. */
const areOfOneTrade = (visit: Marked, { buyerId, supplierId }: Marked) =>
  [visit.buyerId, visit.supplierId].every(
    (party) => party === null || party === buyerId || party === supplierId || buyerId === null || supplierId === null,
  );

/** The version that stands. */
function placedOrderOf(order: Marked): (PlacedOrder & { document?: string }) | undefined {
  const [entry] = positionOf(ledgerOf(order)).standing.order;
  if (!entry?.lines) return undefined;
  const { at, stamp = '', lines, currency, document } = entry;
  const sentAt = Date.parse(`${stamp.split(' ')[1]}Z`) || undefined;
  return { number: order.key, cycle: order.id, at, sentAt, lines: cartLinesOf(lines), currency, document };
}

/** The cycles that this commit has changed, which are ahead of their rows. */
const changedIn = new WeakMap<Context, Map<string, Marked>>();

function knownCycles(context: Context, happenings: Happening[]): Map<string, Marked> {
  const changed = changedIn.get(context) ?? new Map<string, Marked>();
  changedIn.set(context, changed);
  for (const { cycle } of happenings) changed.set(cycle.id, cycle);
  // Or a cart and its order, in two commits at once, could each miss the other.
  lockKeys(context.unit.transaction, ['cart marks']);
  return new Map(changed);
}

async function pairOrders(
  orders: { cause: Happening; order: Marked }[],
  known: Map<string, Marked>,
  { unit: { transaction } }: Context,
): Promise<EventRequest[]> {
  const placed = orders.flatMap(({ cause, order }) => {
    const standing = placedOrderOf(order);
    return standing ? { cause, order, standing } : [];
  });
  const bearers = await bearersOf(
    transaction,
    placed.flatMap(({ order, standing }) => marks(PUNCHOUT, order, standing.lines, soughtMarks)),
  );
  const candidatesOf = (order: Marked) => [
    ...(ledgerOf(order).origins ?? []).flatMap(({ process, cycle }) => (process === PUNCHOUT ? cycle : [])),
    ...(bearers.get(order.id) ?? []),
  ];
  await loadMarked(
    transaction,
    known,
    placed.flatMap(({ order }) => candidatesOf(order)),
  );

  const visits = new Map<string, Visit>();
  const waiting: Mark[][] = [];
  const requests = placed.flatMap(({ cause, order, standing: { document: documentId, ...standing } }) => {
    const candidates = candidatesOf(order)
      .flatMap((id) => known.get(id) ?? [])
      .filter((visit) => areOfOneTrade(visit, order) && visit.snapshot.state !== 'CANCELLED');
    const current = (visit: Marked) => visits.get(visit.id) ?? visitOf(visit);
    const { shares, unclaimed } = pair(standing, new Map(candidates.map((visit) => [visit.id, current(visit)])));
    waiting.push(marks(PURCHASE_ORDER, order, unclaimed, soughtMarks));
    return [...shares].flatMap(([id, share]) => {
      const visit = known.get(id);
      if (!visit) return [];
      visits.set(id, withOrder(current(visit), share));
      return [
        consequence(cause, 'order linked', { cycle: id, data: share, documentId }),
        consequence(cause, 'link origin', { cycle: order.id, data: originOf(visit) }),
      ];
    });
  });
  insertMarks(transaction, waiting.flat());
  return requests;
}

/** Links each cXML order, and each later version of it, to the carts that its lines come from. */
export async function findCarts(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const isCxml = ({ event: { name, data, documentId } }: Happening) =>
    name === 'send 850' && documentId !== undefined && (data as { standard?: string }).standard === 'cxml';
  const sent = latestByCycle(happenings.filter(isCxml));
  // An order that a visit has started tells it its id.
  const started = happenings.filter(({ event }) => event.name === 'link origin' && (event.data as Started).started);
  const answers = started.map((happening) => {
    const { id: cycle, key: number } = happening.cycle;
    return consequence(happening, 'order linked', {
      cycle: (happening.event.data as Origin).cycle,
      data: { number, cycle },
    });
  });
  if (sent.length === 0) return answers;
  const orders = sent.map((cause) => ({ cause, order: cause.cycle }));
  return [...answers, ...(await pairOrders(orders, knownCycles(context, sent), context))];
}

/** Leaves a cart's marks, and takes up the orders that overtook it. */
export async function offerCarts(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const returned = latestByCycle(
    happenings.filter(({ event, effect }) => event.name === 'cart' && effect.status === 'applied'),
  );
  if (returned.length === 0) return [];
  const { transaction } = context.unit;
  const known = knownCycles(context, happenings);
  const marksOf = (process: string) =>
    returned.flatMap(({ cycle }) =>
      marks(
        process,
        cycle,
        versionsOf(visitOf(cycle)).flatMap(({ lines = [] }) => lines),
        offeredMarks,
      ),
    );
  insertMarks(transaction, marksOf(PUNCHOUT));
  const bearers = await bearersOf(transaction, marksOf(PURCHASE_ORDER));
  const causes = new Map(
    returned.flatMap((cause) => (bearers.get(cause.cycle.id) ?? []).map((id) => [id, cause] as const)),
  );
  await loadMarked(transaction, known, [...causes.keys()]);
  const orders = [...causes].flatMap(([id, cause]) => {
    const order = known.get(id);
    return order ? { cause, order } : [];
  });
  return pairOrders(orders, known, context);
}

type Started = Origin & { started?: true };

/** An order that a service reports on a visit starts its `purchase-order`, which the real document then fills in. */
export async function startOrders(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const reported = happenings.filter(({ event, effect }) => event.name === 'order' && effect.status === 'applied');
  if (reported.length === 0) return [];
  const identifiers = await context.identifiersOf(reported);
  const partyOf = (id: number | null) => {
    const identifier = identifiers.get(id);
    return identifier === undefined ? undefined : { identifiers: [identifier] };
  };
  return reported.flatMap((happening) => {
    const { cycle, event } = happening;
    const visit = visitOf(cycle);
    const number = String((event.data as { number: string | number }).number);
    const order = visit.orders.find((each) => each.number === number);
    const cart = versionsOf(visit).at(-1);
    const lines = (order?.lines ?? cart?.lines)?.map(({ item, quantity, unit, price, priceBase }) => ({
      item,
      quantity,
      unit,
      price: price && unitPrice({ items: [], price, priceBase }).round(6).toFixed(),
    }));
    const target = order?.cycle
      ? { cycle: order.cycle }
      : {
          process: PURCHASE_ORDER,
          key: number,
          test: cycle.test,
          buyer: partyOf(cycle.buyerId),
          supplier: partyOf(cycle.supplierId),
        };
    const sending = consequence(happening, 'send 850', {
      data: { lines, currency: order?.currency ?? cart?.currency },
    });
    const link = consequence(happening, 'link origin', {
      data: { ...originOf(cycle), started: true } satisfies Started,
    });
    return [
      { ...sending, target, event: { ...sending.event, at: event.at } },
      { ...link, target },
    ];
  });
}
