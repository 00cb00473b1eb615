import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { find, sections } from '../edi/segment';
import { type Measure, stockOf } from '../edi/stock';
import { heading } from './common';
import { itemOf, unitOf } from './line';

/** Element 6063. */
const MEASURES = codeList<Measure>({
  onHand: '145 17',
  onOrder: '73',
  inTransit: '198',
  committed: '66',
  sold: '153',
  minimum: '97',
  maximum: '98',
  reorderPoint: '197',
  requested: '21',
});

export function readInventory(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  const site = message.key(find(header, 'LOC') ?? find(header, 'NAD', ['WH', 'GM', 'DP']), 2);
  const stock = loops.flatMap((item) => {
    // A LOC before the quantities holds for all of them; one after a quantity holds for that one.
    const { header: own, loops: quantities } = sections(item, 'QTY');
    const place = message.key(find(own, 'LOC'), 2) ?? site;
    const counts = quantities.map((group) => ({
      measure: MEASURES.get(group[0].qualifier),
      quantity: message.decimal(group[0], 1, 2),
      location: message.key(find(group, 'LOC'), 2) ?? place,
      unit: unitOf(group[0]),
    }));
    return stockOf(itemOf(message, item).items, counts);
  });
  return { kind: 'inventory', ...heading(message, header), stock };
}
