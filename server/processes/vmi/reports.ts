// Takes a report into the position.
import Big from 'big.js';
import type { CycleEvent } from '../../engine/types';
import { DAY } from '../../time';
import { comparedWith, withDemand, withOldShipmentsCounted } from './arrivals';
import {
  awaited,
  casePackOf,
  converter,
  dayOf,
  daysBetween,
  freeStock,
  knowsBefore,
  lastOf,
  type Position,
  type Quantities,
  type Report,
} from './position';

const GAPS_KEPT = 5;
const LONGEST_GAP = 31;
/** A refused quantity is put to an operator again after this long. */
const REFUSAL_HOLDS_MS = 7 * DAY;

export const converted = (quantities: Quantities, convert: (quantity: string) => string): Quantities =>
  Object.fromEntries(Object.entries(quantities).map(([measure, quantity]) => [measure, convert(quantity)]));

/** A mistyped date in the future would make every later report seem older. */
function dayOfReport({ day }: Report, at: number): string {
  return day !== undefined && day <= dayOf(at + DAY) ? day : dayOf(at);
}

/** A position can change its unit while no order and no threshold of the file depends on the old one. */
function restarted(position: Position, { unit }: Report): Position | undefined {
  const { rule, orders, heard, gaps, leads, replenished, retired, test } = position;
  const bound = rule?.reorderPoint ?? rule?.maximum ?? orders.find((order) => awaited(position, order).gt(0));
  return bound === undefined ? { orders: [], unit, rule, heard, gaps, leads, replenished, retired, test } : undefined;
}

/** Nothing for a report that is older than the one that stands. */
export function withReport(before: Position, report: Report, event: CycleEvent): Position | undefined {
  const { at, documentId: document, backfill, test } = event;
  const day = dayOfReport(report, at);
  const stamp = `${day} ${report.preparedAt ?? new Date(at).toISOString()}`;
  const counts = freeStock(report.quantities) !== undefined || report.quantities.requested !== undefined;
  const { heard, count } = before;
  if (stamp < ((counts ? count : heard)?.stamp ?? '')) return undefined;

  const convert = converter(report.unit, before.unit, report.pack ?? casePackOf(before));
  let position = convert ? before : restarted(before, report);
  if (!position) return { ...before, otherUnit: report.unit };
  const { reorderPoint, minimum, maximum, ...quantities } = converted(report.quantities, convert ?? String);
  const { stated = {}, asked, late, gaps } = position;
  const gap = heard ? Math.min(daysBetween(heard.day, day), LONGEST_GAP) : 0;
  const fresh = { day, stamp, quantities, knowsBefore: knowsBefore(position, quantities) };

  if (counts) position = comparedWith(position, quantities, day);
  if (quantities.sold !== undefined) {
    const days = report.soldDays ?? (position.demand ? daysBetween(position.demand.to, day) : gap);
    position = withDemand(position, new Big(quantities.sold), days, day);
  }
  const latest = !heard || stamp >= heard.stamp;
  return withOldShipmentsCounted({
    ...position,
    location: report.location ?? before.location,
    items: report.items ?? before.items,
    itemTypes: report.items ? report.itemTypes : before.itemTypes,
    description: report.description ?? before.description,
    unit: position.unit ?? report.unit,
    standard: report.standard ?? before.standard,
    heard: latest ? { at: Math.max(at, heard?.at ?? at), day, stamp, document, past: backfill } : heard,
    gaps: gap > 0 ? lastOf(GAPS_KEPT, gaps, gap) : gaps,
    stated: {
      reorderPoint: reorderPoint ?? stated.reorderPoint,
      minimum: minimum ?? stated.minimum,
      maximum: maximum ?? stated.maximum,
      pack: report.pack ?? stated.pack,
      leadDays: report.leadDays ?? stated.leadDays,
    },
    ...(counts && { count: fresh, mayOrder: backfill ? undefined : true }),
    asked: at - (asked?.refusedAt ?? at) > REFUSAL_HOLDS_MS ? undefined : asked,
    otherUnit: report.otherUnit,
    late: late?.reason === 'no-report' ? undefined : late,
    test: test || undefined,
  });
}
