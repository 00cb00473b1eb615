import type { Day } from '../../model';
import { type Direction, isGs1 } from '../route';
import { decimal, given, type Segment } from '../segments';
import type { NewOrder, Precedent, Stamp, Written } from '../types';
import { date, parties } from './common';
import { writeInterchange } from './envelope';
import { item, price, quantity } from './lines';

/** Element 6063. */
const QUANTITIES = { ordered: '21', pack: '59' };

export function orderEdifact(
  order: NewOrder & { today: Day },
  precedent: Precedent,
  direction: Direction,
  stamp: Stamp,
): Written {
  const { number, today, shipTo, currency, lines } = order;
  const body: Segment[] = [
    ['BGM', '220', number, '9'],
    ...date('137', today),
    ...parties(precedent),
    ...given(shipTo, ['NAD', 'DP', [shipTo, undefined, isGs1(shipTo, 13) ? '9' : '92']]),
    ...given(currency, ['CUX', ['2', currency, '9']]),
    ...lines.flatMap((line, index) => [
      ...item(line, String(index + 1)),
      ...quantity(QUANTITIES.ordered, line),
      ...given(line.pack, ['QTY', [QUANTITIES.pack, decimal(line.pack)]]),
      ...date('2', line.deliveryDate),
      ...price(line),
    ]),
    ['UNS', 'S'],
    ['CNT', ['2', String(lines.length)]],
  ];
  return writeInterchange(precedent, direction, stamp, 'ORDERS', body);
}
