// A year of trade, through the real intake: mostly finished, some open, and a few late, failed or unmatched.
import { chunk } from 'es-toolkit';
import pMap from 'p-map';
import type { Installation } from '../installation';
import { range } from '../measuring';
import { bySupplier, DAY_MS, fileOf, folderOf, KINDS, keyOf, type Order, orderOf } from '../paperwork';
import { eventOf, STEPS, SUPPLIERS } from '../workload';

/** One order in five comes as documents, and then its invoice is a cycle too. */
const CYCLES_AN_ORDER = 1.18;
export const ordersAmong = (cycles: number): number => Math.round(cycles / CYCLES_AN_ORDER);
export const hasDocuments = (order: number): boolean => order % 5 === 0;

type Fate = 'finished' | 'open' | 'late' | 'overcharged' | 'miscited';

export function fateOf(order: number): Fate {
  // Counted apart for each kind of order, and out of step with the suppliers.
  const place = (hasDocuments(order) ? order / 5 : order) % 101;
  if (place === 1) return 'late';
  if (hasDocuments(order) && (place === 2 || place === 52)) return 'overcharged';
  if (hasDocuments(order) && (place === 3 || place === 53)) return 'miscited';
  return place % 11 === 4 ? 'open' : 'finished';
}

/** When each of the steps that it has taken happened. */
function instantsOf(order: number): number[] {
  const fate = fateOf(order);
  const steps = { finished: 5, open: 1 + (order % 4), late: 1, overcharged: 4, miscited: 3 }[fate];
  const [daysAgo, daysApart] =
    fate === 'finished'
      ? [40 + ((order * 13) % 325), 1 + (order % 9)]
      : [fate === 'late' ? 20 + (order % 9) : 1 + (order % 3), 0];
  const start = Date.now() - daysAgo * DAY_MS - (order % SUPPLIERS) * 60_000;
  return range(steps).map((step) => start + step * daysApart * DAY_MS);
}

function filesOf(indexes: number[]): Buffer[] {
  return KINDS.flatMap((kind, step) => {
    const orders = indexes.flatMap((index): Order | [] => {
      const [fate, instants] = [fateOf(index), instantsOf(index)];
      const order = orderOf(index, 3, instants);
      if (fate === 'miscited' && kind === 'shipment') return { ...order, serial: `${order.serial}7` };
      if (fate === 'overcharged' && kind === 'invoice')
        return { ...order, lines: order.lines.map((line) => ({ ...line, price: `1${line.price}` })) };
      return step < instants.length ? order : [];
    });
    return bySupplier(orders, 5).map((group) =>
      fileOf(group[0]?.supplier.endsWith('5') ? 'EDIFACT' : 'X12', kind, group),
    );
  });
}

const eventsOf = (order: number, instants = instantsOf(order)) =>
  instants.map((at, step) => ({ ...eventOf(order, step), key: keyOf(orderOf(order, 0)), at: new Date(at) }));

export const TARDY = 'S999';

/** A supplier that has confirmed three orders late, and has a day left for a fourth, which is therefore at risk. */
function tardyEvents(first: number) {
  const late = [60, 50, 49, 48, 47];
  const instants = [late, late, late, [6]].map((days) => days.map((ago) => Date.now() - ago * DAY_MS));
  return instants.flatMap((each, at) => eventsOf(first + at, each)).map((event) => ({ ...event, supplier: TARDY }));
}

/** Leaves the installation served, and its worker with nothing to do. */
export async function populate(installation: Installation, cycles: number, variables?: Record<string, string>) {
  const orders = range(ordersAmong(cycles));
  // With no worker yet, so that no deadline fires between an order's documents.
  await installation.run('ingest', '--backfill', folderOf(filesOf(orders.filter(hasDocuments))));
  await installation.serve('all', variables);
  const batches = chunk(
    orders.filter((order) => !hasDocuments(order)),
    500 / STEPS.length,
  );
  await pMap(batches, (batch) => installation.send(batch.flatMap((order) => eventsOf(order))), { concurrency: 2 });
  await installation.send(tardyEvents(orders.length));
  await installation.settle();
}
