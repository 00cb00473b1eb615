import type { CycleEvent, Recorded, State } from '../../engine/types';
import { DAY } from '../../time';
import type { DocumentNews } from '../routing';
import { reportIn } from './reported';
import { type Cart, type Order, openRevisit, revisits, type Setup, type Visit } from './visit';

const applied = (data: Visit): Recorded<Visit> => ({ status: 'applied', data });
const happened = ({ at, sentAt }: Cart | Setup) => sentAt ?? at;

function withSetup(visit: Visit, setup: Setup): Visit {
  const last = visit.setups.at(-1);
  // Its response was reported first.
  if (last && !last.operation) return { ...visit, setups: visit.setups.with(-1, { ...last, ...setup }) };
  const setups = [...visit.setups, setup].sort((a, b) => happened(a) - happened(b));
  return { ...visit, setups, seenShopping: undefined };
}

function withAnswer(visit: Visit, answer: Setup['answer'], at: number, document?: string): Visit {
  const index = visit.setups.findLastIndex((setup) => !document || setup.document === document);
  const setup = visit.setups[index];
  if (!setup) return { ...visit, setups: [...visit.setups, { at, answer }] };
  return setup.answer?.verdict === 'accepted'
    ? visit
    : { ...visit, setups: visit.setups.with(index, { ...setup, answer }) };
}

/** What comes back from an inspection is to be ignored, and is often empty. */
function withCart(visit: Visit, cart: Cart): Visit {
  const inspected = openRevisit(visit)?.operation === 'inspect' && visit.carts.length > 0;
  const carts = [...visit.carts, inspected ? { ...cart, unchanged: true as const } : cart];
  return {
    ...visit,
    setups: visit.setups.map((setup) => ({ ...setup, returned: true })),
    carts: carts.sort((a, b) => happened(a) - happened(b)),
  };
}

const isTheSame = (a: Order, b: Order) => (a.cycle && b.cycle ? a.cycle === b.cycle : a.number === b.number);

export function withOrder(visit: Visit, order: Order): Visit {
  const index = visit.orders.findIndex((other) => isTheSame(other, order));
  const known = visit.orders[index];
  if (!known) return { ...visit, orders: [...visit.orders, order] };
  return { ...visit, orders: visit.orders.with(index, { ...order, cycle: order.cycle ?? known.cycle }) };
}

function recordLink(visit: Visit, order: Order): Recorded<Visit> {
  const known = visit.orders.find((other) => isTheSame(other, order));
  const linked = withOrder(visit, order.lines ? order : { ...known, ...order });
  const isNews = JSON.stringify(linked.orders) !== JSON.stringify(visit.orders);
  return isNews ? applied(linked) : { status: 'duplicate', reason: `The visit already has order ${order.number}` };
}

function recordReport(visit: Visit, { name, at, data }: CycleEvent): Recorded<Visit> {
  const report = reportIn(data);
  if ('fault' in report) return { status: 'rejected', reason: report.fault };
  if (name === 'setup request') return applied(withSetup(visit, { at, operation: report.operation }));
  if (name === 'setup response') return applied(withAnswer(visit, report.answer, at));
  if (name === 'cart') return applied(withCart(visit, { at, ...report.cart }));
  return report.order
    ? applied(withOrder(visit, { ...report.order, sentAt: at }))
    : { status: 'rejected', reason: 'data.number: give the number of the order' };
}

export function record(visit: Visit, event: CycleEvent): Recorded<Visit> {
  const { name, at, data, documentId } = event;
  if (name === 'shopping') return applied({ ...visit, seenShopping: true });
  if (name === 'order linked') return recordLink(visit, data as Order);
  if (!['setup request', 'setup response', 'cart', 'order'].includes(name)) return applied(visit);
  if (!documentId) return recordReport(visit, event);

  // Only intake can name a document, so its data needs no checking.
  if (name === 'setup request') return applied(withSetup(visit, { ...(data as Setup), at, document: documentId }));
  if (name === 'cart') return applied(withCart(visit, { ...(data as Cart), at }));
  const { of, verdict, reason } = data as Extract<DocumentNews, { news: 'verdict' }>;
  return applied(withAnswer(visit, { verdict, reason }, at, of));
}

/** Some procurement systems give a shopper the same cookie at every visit. */
export function startsAnew(visit: Visit, { name, at, data, documentId }: CycleEvent, state: State): boolean {
  const given = (data ?? {}) as Partial<Setup>;
  const sentAt = (documentId && given.sentAt) || at;
  const { setups, carts, orders } = visit;
  if (name === 'cart') {
    const orderedBefore = orders.length > 0 && orders.every((order) => (order.sentAt ?? sentAt) < sentAt - DAY);
    return orderedBefore && !openRevisit(visit);
  }
  if (name !== 'setup request' || revisits({ ...given, at }) || (!state.final && carts.length === 0)) return false;
  const first = setups.find((setup) => setup.operation && !revisits(setup));
  // Without its own first request, the visit takes this for it, unless no clock could be so far out.
  return first ? happened(first) <= sentAt : carts.length > 0 && carts.every((cart) => happened(cart) < sentAt - DAY);
}

/** A response belongs to the visit of its request, though the cookie has been used again since. */
export const owns = ({ setups }: Visit, { data, documentId }: CycleEvent): boolean =>
  documentId !== undefined && setups.some(({ document }) => document && document === (data as { of?: string }).of);
