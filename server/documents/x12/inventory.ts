import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { find, type Loop, type Segment, sections } from '../edi/segment';
import { type Count, type Measure, stockOf } from '../edi/stock';
import type { Line } from '../model';
import { partiesAndCurrency, purposeOf } from './common';
import { addProductIds, unitAt } from './line';

/** QTY01 (element 673) and ZA01 (element 859). */
const QUANTITIES = codeList<Measure>({ onHand: '17', available: '33', onOrder: '63', inTransit: 'IQ', sold: '32' });
const ACTIVITIES = codeList<Measure>({
  available: 'QA',
  onOrder: 'QP',
  inTransit: 'QI',
  committed: 'QC',
  sold: 'QS',
  minimum: 'QL',
  maximum: 'QM',
  reorderPoint: 'PO',
  requested: 'QX',
});
const LOCATION_ROLES = ['RL', 'WH', 'ST', 'SN', 'SF'];

function itemsOf(message: Message, lin: Segment): string[] {
  const line: Line = { items: [] };
  addProductIds(message, line, lin, 2);
  return line.items;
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
    const itemPlace = placeIn(item) ?? headerPlace;
    const counts = quantities.loops.flatMap((loop) =>
      countsOf(message, loop, QUANTITIES, locationOf(message, placeIn(loop) ?? itemPlace)),
    );
    return stockOf(itemsOf(message, item[0]), counts);
  });
  return {
    kind: 'inventory',
    number: message.key(bia, 3),
    date: message.day(bia, 4),
    purpose: purposeOf(message, bia, 1),
    ...partiesAndCurrency(message, header),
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
    return stockOf(
      itemsOf(message, item[0]),
      activities.flatMap((loop) => countsOf(message, loop, ACTIVITIES, location)),
    );
  });
  return {
    kind: 'inventory',
    date: message.day(xq, 3) ?? message.day(xq, 2),
    ...partiesAndCurrency(message, header),
    stock,
  };
}
