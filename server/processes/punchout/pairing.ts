// Which carts an order comes from. It names no cookie, so its lines must tell.
import { DAY } from '../../time';
import { isSameItem, pricesDiffer, roomOn, rowsOf } from './comparison';
import { type CartLine, cartOf, type Order, type Timed, type Visit, versionsOf } from './visit';

/** An order of the same items after this long is more likely another purchase. */
const LONGEST_WAIT = 90 * DAY;

export type PlacedOrder = Timed & Omit<Order, 'inferred'> & { cycle: string; lines: CartLine[] };

/** Under these a cart's line is found, and an order's line seeks it. Two lines share one if `isSameItem` holds. */
export const offeredMarks = ({ item, cartKey }: CartLine): string[] =>
  cartKey ? [`${item}\n=${cartKey}`, `${item}\nkeyed`] : [`${item}\nplain`];
export const soughtMarks = ({ item, cartKey }: CartLine): string[] => [
  cartKey ? `${item}\n=${cartKey}` : `${item}\nkeyed`,
  `${item}\nplain`,
];

/** The order came after the cart, by our clock or else by theirs. */
const follows = (order: Timed, cart: Timed, slack: number) =>
  order.at >= cart.at || (order.sentAt ?? order.at) >= (cart.sentAt ?? cart.at) - slack;

interface Claim {
  line: CartLine;
  /** By the supplier's key, and not by the item alone. */
  keyed: boolean;
  open: boolean;
  exact: boolean;
}

function claimsOf(visit: Visit, order: PlacedOrder): Claim[] {
  const [first] = versionsOf(visit);
  if (!first) return [];
  const others = visit.orders.filter(({ cycle, number }) => (cycle ? cycle !== order.cycle : number !== order.number));
  const linked = others.length < visit.orders.length;
  const rows = rowsOf(visit, others);
  // The order may have been made before an edit took the line out.
  const everKeyed = new Set(
    versionsOf(visit).flatMap(({ lines = [] }) => lines.flatMap((line) => (line.cartKey ? offeredMarks(line) : []))),
  );
  const mayBeInferred = linked || (follows(order, first, 0) && order.at - (cartOf(visit)?.at ?? 0) < LONGEST_WAIT);
  return order.lines.flatMap((line) => {
    const left = (rows.get(line.item) ?? []).filter((row) => isSameItem(row.line, line) && roomOn(row.compared).gt(0));
    const keyed =
      line.cartKey !== undefined && everKeyed.has(soughtMarks(line)[0] ?? '') && (linked || follows(order, first, DAY));
    const exact = left.some((row) => roomOn(row.compared).eq(line.quantity) && !pricesDiffer(row.line, line));
    return keyed || (mayBeInferred && left.length > 0) ? { line, keyed, open: left.length > 0, exact } : [];
  });
}

interface Pairing {
  /** By visit, its share of the order. */
  shares: Map<string, Order>;
  /** The lines that no known cart holds. They are added to the first share. */
  unclaimed: CartLine[];
}

/**
 * One order may gather several carts. Each line goes to the best visit that holds it: one that has the order already,
 * then by the supplier's keys, by what is left to order, by equal quantities and prices, and last the newest.
 */
export function pair(order: PlacedOrder, visits: Map<string, Visit>): Pairing {
  const ranked = [...visits].map(([id, visit]) => {
    const claims = claimsOf(visit, order);
    const has = visit.orders.some(({ cycle }) => cycle === order.cycle);
    const counts = (['keyed', 'open', 'exact'] as const).map((merit) => claims.filter((claim) => claim[merit]).length);
    return { id, claims, has, merits: [Number(has), ...counts, cartOf(visit)?.at ?? 0] };
  });
  ranked.sort((a, b) => a.merits.reduce((result, merit, index) => result || (b.merits[index] ?? 0) - merit, 0));

  const { at: _, ...about } = order;
  const left = new Set(order.lines);
  const keyedSomewhere = new Set(
    ranked.flatMap(({ claims }) => claims.flatMap(({ line, keyed }) => (keyed ? line : []))),
  );
  const shares = new Map<string, Order>();
  for (const { id, claims, has } of ranked) {
    const won = claims.filter(({ line, keyed }) => (keyed || !keyedSomewhere.has(line)) && left.delete(line));
    const inferred = (won.length > 0 && !won.some(({ keyed }) => keyed)) || undefined;
    if (won.length > 0 || has) shares.set(id, { ...about, lines: won.map(({ line }) => line), inferred });
  }
  const [first] = shares.values();
  if (first?.lines) first.lines = [...first.lines, ...left];
  return { shares, unclaimed: [...left] };
}
