import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { positive } from '../edi/numbers';
import { find, type Loop, type Segment, sections } from '../edi/segment';
import { type Count, type Measure, stockOf } from '../edi/stock';
import { dateOf, readHeading } from './common';
import { lineOf, unitOf } from './line';

/** Element 6063. */
const MEASURES = codeList<Measure>({
  onHand: '145 17',
  onOrder: '73',
  inTransit: '198',
  committed: '66',
  backordered: '83',
  sold: '153 199',
  minimum: '97',
  maximum: '98',
  reorderPoint: '197',
  requested: '21',
});
const PACKS = ['52', '59'];
const SITE_ROLES = ['WH', 'GM', 'DP', 'ST', 'GY'];
/** Element 7491: damaged, bonded and reserved goods. */
const UNSALEABLE = ['2', '3', '4'];
/** Element 2005: expiry, production, sell-by and best-before dates. */
const LOT_DATES = ['36', '94', '360', '361'];

const isOfLot = ({ tag, qualifier }: Segment): boolean =>
  tag === 'GIN' || tag === 'CPS' || (tag === 'DTM' && LOT_DATES.includes(qualifier));

function countsOf(message: Message, group: Loop, place: string | undefined): Count[] {
  const inv = find(group, 'INV');
  if (UNSALEABLE.includes(inv?.code(2) ?? '')) return [];
  return group
    .filter(({ tag }) => tag === 'QTY')
    .flatMap((qty) => {
      const measure = MEASURES.get(qty.qualifier);
      // With a direction it is a movement, and no balance.
      if (measure === 'onHand' && inv?.at(1) && !inv.at(4)) return [];
      const location = message.key(find(group, 'LOC'), 2) ?? place;
      return {
        measure,
        quantity: message.decimal(qty, 1, 2),
        location,
        unit: unitOf(qty),
        partial: group.some(isOfLot),
      };
    });
}

export function readInventory(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  const site = message.key(find(header, 'LOC') ?? find(header, 'NAD', SITE_ROLES), 2);
  const stock = loops.flatMap((item) => {
    // Older directories start a quantity's group with QTY, and newer ones with INV.
    const opener = item.find(({ tag }) => tag === 'QTY' || tag === 'INV')?.tag ?? 'QTY';
    // A LOC before the quantities holds for all of them; one after a quantity holds for that one.
    const { header: own, loops: groups } = sections(item, opener);
    const place = message.key(find(own, 'LOC'), 2);
    const { items, itemTypes, description } = lineOf(message, item, []);
    const pack = positive(message.decimal(find(item, 'QTY', PACKS), 1, 2));
    const counts = groups.flatMap((group) => countsOf(message, group, place));
    return stockOf({ items, itemTypes, description, pack }, counts, site);
  });
  readHeading(message, header);
  return {
    kind: 'inventory',
    countedOn: dateOf(message, header, ['366', '206']),
    since: dateOf(message, header, ['194']),
    stock,
  };
}
