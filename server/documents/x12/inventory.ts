import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { positive, times } from '../edi/numbers';
import { find, type Loop, type Segment, sections } from '../edi/segment';
import { type Count, type Measure, stockOf } from '../edi/stock';
import { withoutIbans } from '../iban';
import type { Line, StockItem } from '../model';
import { purposeOf, readPartiesAndCurrency } from './common';
import { addProductIds, packOf, unitAt } from './line';

/** QTY01 (element 673) and ZA01 (element 859). */
const QUANTITIES = codeList<Measure>({
  onHand: '17 26 36 ES BI',
  available: '33 34',
  committed: '27',
  backordered: 'BQ',
  onOrder: '63',
  inTransit: 'IQ',
  sold: '32 99',
  minimum: '72',
  maximum: '73',
});
const ACTIVITIES = codeList<Measure>({
  onHand: 'OH QE',
  backordered: 'QO',
  available: 'QA',
  onOrder: 'QP',
  inTransit: 'QI',
  committed: 'QC',
  sold: 'QS QW Q1 TS',
  minimum: 'QL',
  maximum: 'QM',
  reorderPoint: 'PO',
  requested: 'QX',
});
/** Codes that say the same in other terms, the surest first. An item that has several counts only one. */
const QUANTITY_SYNONYMS = [
  ['17', 'ES', 'BI', '36', '26'],
  ['33', '34'],
  ['32', '99'],
];
const ACTIVITY_SYNONYMS = [
  ['OH', 'QE'],
  ['QS', 'Q1', 'TS', 'QW'],
];
/** BIA02 (element 755): a seller's or a manufacturer's own stock, or an inquiry. */
const SELLERS_REPORTS = ['SI', 'MB', 'MM', 'PI'];
/** LDT03 (element 344), in days. */
const PERIODS = new Map(Object.entries({ DA: '1', DW: '1.4', WK: '7' }));
const LOCATION_ROLES = ['RL', 'WH', 'ST', 'SN', 'SF'];

function itemOf(message: Message, loop: Loop): Omit<StockItem, 'quantities'> {
  const line: Line = { items: [] };
  addProductIds(message, line, loop[0], 2);
  const ldt = find(loop, 'LDT');
  const [lead, period] = [positive(message.decimal(ldt, 2)), PERIODS.get(ldt?.code(3) ?? '')];
  return {
    items: line.items,
    itemTypes: line.itemTypes,
    description: withoutIbans(find(loop, 'PID', ['F'])?.at(5)) ?? line.description,
    pack: packOf(message, find(loop, 'PO4')),
    leadDays: lead && period && times(lead, period),
  };
}

function repeatsIn(loops: Loop[], synonyms: string[][]): (loop: Loop) => boolean {
  const used = new Set(loops.map(([{ qualifier }]) => qualifier));
  const repeats = synonyms.flatMap((codes) => codes.filter((code) => used.has(code)).slice(1));
  return ([{ qualifier }]) => repeats.includes(qualifier);
}

const locationOf = (message: Message, n1: Segment | undefined): string | undefined =>
  message.key(n1, 4) ?? message.key(n1, 2);

/** A QTY or ZA loop. SDQ segments split its quantity among locations. */
function countsOf(
  message: Message,
  loop: Loop,
  measures: ReadonlyMap<string, Measure>,
  location: string | undefined,
): Count[] {
  const [segment] = loop;
  const measure = measures.get(segment.qualifier);
  if (!measure) return [];
  const unit = unitAt(segment, 3) ?? unitAt(find(loop, 'UIT'), 1);
  const counts: Count[] = [];
  for (const sdq of loop.filter(({ tag }) => tag === 'SDQ')) {
    for (let element = 3; element < 23 && sdq.at(element); element += 2) {
      counts.push({
        measure,
        quantity: message.decimal(sdq, element + 1),
        location: message.key(sdq, element),
        unit: unitAt(sdq, 1) ?? unit,
      });
    }
  }
  return counts.length > 0 ? counts : [{ measure, quantity: message.decimal(segment, 2), location, unit }];
}

export function readInventoryAdvice(message: Message): Content {
  const bia = message.require('BIA');
  const { header, loops } = sections(message.segments, 'LIN', ['CTT']);
  const placeIn = (segments: Segment[]) => find(segments, 'N1', LOCATION_ROLES);
  const headerPlace = placeIn(header);
  const stock = loops.flatMap((item) => {
    const quantities = sections(item, 'QTY');
    // An N1 before the first quantity opens each location's quantities. Otherwise it follows its own, or all of them.
    let opened = placeIn(quantities.header);
    const places = item.filter((segment) => placeIn([segment]));
    const usual = places.length === 1 ? places[0] : headerPlace;
    const repeats = repeatsIn(quantities.loops, QUANTITY_SYNONYMS);
    const counts = quantities.loops.flatMap((loop) => {
      const place = opened ?? placeIn(loop) ?? usual;
      opened &&= placeIn(loop) ?? opened;
      return repeats(loop) ? [] : countsOf(message, loop, QUANTITIES, locationOf(message, place));
    });
    return stockOf(itemOf(message, item), counts);
  });
  readPartiesAndCurrency(message, header);
  return {
    kind: 'inventory',
    number: message.key(bia, 3),
    date: message.day(bia, 4),
    purpose: purposeOf(message, bia, 1),
    sellers: SELLERS_REPORTS.includes(bia.code(2)) || undefined,
    stock,
  };
}

export function readProductActivity(message: Message): Content {
  const xq = message.require('XQ');
  // A location's N1 comes before its items, and holds until the next one.
  const { header, loops } = sections(message.segments, 'LIN', ['CTT']);
  let place = header.findLast((segment) => segment.tag === 'N1' && LOCATION_ROLES.includes(segment.qualifier));
  const stock = loops.flatMap((item) => {
    const { header: own, loops: activities } = sections(item, 'ZA');
    const location = locationOf(message, find(own, 'N1', LOCATION_ROLES) ?? place);
    place = find(activities.at(-1) ?? [], 'N1', LOCATION_ROLES) ?? place;
    const repeats = repeatsIn(activities, ACTIVITY_SYNONYMS);
    return stockOf(
      itemOf(message, item),
      activities.flatMap((loop) => (repeats(loop) ? [] : countsOf(message, loop, ACTIVITIES, location))),
    );
  });
  readPartiesAndCurrency(message, header);
  return {
    kind: 'inventory',
    date: message.day(xq, 3) ?? message.day(xq, 2),
    since: xq.at(3) ? message.day(xq, 2) : undefined,
    stock,
  };
}
