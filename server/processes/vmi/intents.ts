// From a stock report to the events of its positions.
import { joinQuantities } from '../../documents/edi/stock';
import type { BusinessDocument } from '../../documents/model';
import { isSuppliersStock } from '../../documents/senders';
import type { Circumstances, Intent } from '../routing';
import { converter, daysBetween, type Report } from './position';
import { REPORT } from './record';
import { converted } from './reports';

const LONGEST_DESCRIPTION = 120;

/** An item may stand on several lines, by lot or by unit. */
function joined(first: Report, other: Report): Report {
  const pack = first.pack ?? other.pack;
  const convert = converter(other.unit, first.unit, pack);
  if (!convert) return { ...first, otherUnit: other.unit };
  const quantities = joinQuantities(first.quantities, converted(other.quantities, convert));
  return { ...first, unit: first.unit ?? other.unit, pack, quantities };
}

export function whyIgnored(document: BusinessDocument): string | undefined {
  if (document.kind !== 'inventory') return undefined;
  if (document.purpose === 'cancel') return 'It cancels an earlier report, whose counts stand until the next one';
  return isSuppliersStock(document) ? 'It tells what a supplier has for sale, and not what a buyer holds' : undefined;
}

export function intentsOf(document: BusinessDocument, { faulty }: Circumstances): Intent[] {
  if (document.kind !== 'inventory' || faulty || whyIgnored(document)) return [];
  const { standard, group, interchange, buyer, since, stock } = document;
  const preparedAt = group?.preparedAt ?? interchange?.preparedAt;
  const day = document.countedOn ?? document.date ?? preparedAt?.slice(0, 10);
  const soldDays = since && day && since <= day ? daysBetween(since, day) + 1 : undefined;
  const site = buyer?.identifiers[0] ?? group?.sender ?? interchange?.sender?.id ?? '';

  const reports = new Map<string, Report>();
  for (const item of stock) {
    if (item.items.length === 0) continue;
    const { location = site } = item;
    const description = item.description?.slice(0, LONGEST_DESCRIPTION);
    const report = { ...item, location, description, standard, day, preparedAt, soldDays };
    const key = `${location}/${item.items[0]}`;
    const earlier = reports.get(key);
    reports.set(key, earlier ? joined(earlier, report) : report);
  }
  // Aside, so that the report's acknowledgment does not go to each of its positions.
  return Array.from(reports, ([key, report]) => ({ event: REPORT, data: { ...report }, to: { key }, aside: true }));
}
