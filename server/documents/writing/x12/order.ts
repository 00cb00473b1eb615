import type { Day } from '../../model';
import { type Direction, isGs1 } from '../route';
import { decimal, given, type Segment } from '../segments';
import type { NewOrder, Precedent, Stamp, Written } from '../types';
import { dateIn, writeInterchange } from './envelope';
import { description, productIds, unitOf } from './lines';
import { parties } from './parties';

const REQUESTED_DELIVERY = '002';

export function orderX12(
  order: NewOrder & { today: Day },
  precedent: Precedent,
  direction: Direction,
  stamp: Stamp,
): Written {
  const { number, today, shipTo, currency, lines } = order;
  const body: Segment[] = [
    ['BEG', '00', 'SA', number, undefined, dateIn(precedent, today)],
    ...given(currency, ['CUR', 'BY', currency]),
    ...parties(precedent),
    ...given(shipTo, ['N1', 'ST', undefined, isGs1(shipTo, 13) ? 'UL' : '92', shipTo]),
    ...lines.flatMap((line, index): Segment[] => [
      [
        'PO1',
        String(index + 1),
        decimal(line.quantity),
        unitOf(line) || 'EA',
        decimal(line.price),
        undefined,
        ...productIds(line, 10),
      ],
      ...description(line),
      ...given(line.pack, ['PO4', decimal(line.pack)]),
      ...given(line.deliveryDate, ['DTM', REQUESTED_DELIVERY, dateIn(precedent, line.deliveryDate)]),
    ]),
    ['CTT', String(lines.length)],
  ];
  return writeInterchange(precedent, direction, stamp, [{ code: 'PO', precedent, sets: [{ type: '850', body }] }]);
}
