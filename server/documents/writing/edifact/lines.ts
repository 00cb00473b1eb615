import { isGs1 } from '../route';
import { decimal, given, pieces, type Segment } from '../segments';
import type { Share } from '../types';

const MOST_ITEM_CODES = 26;

/** The model does not say whose code an item's is, so only a GTIN has its own type. */
const itemNumber = (item: string): string[] => [item, isGs1(item, 8, 12, 13, 14) ? 'EN' : 'ZZZ'];

/** LIN, PIA and IMD, with which every message's line starts. */
export function item(line: Share, number: string | undefined, action?: string): Segment[] {
  const [first, ...others] = line.items.slice(0, MOST_ITEM_CODES).map(itemNumber);
  const description = pieces(line.description, 35, 2);
  return [
    ['LIN', number, action, first],
    ...others.map((other): Segment => ['PIA', '1', other]),
    ...given(description[0], ['IMD', 'F', undefined, [undefined, undefined, undefined, ...description]]),
  ];
}

/** In Recommendation 20, CA is a can. */
export const quantity = (qualifier: string, line: Share): Segment[] =>
  given(line.quantity, ['QTY', [qualifier, decimal(line.quantity), line.unit === 'CA' ? 'CS' : line.unit]]);

export const price = (line: Share): Segment[] => given(line.price, ['PRI', ['AAA', decimal(line.price)]]);

export const orderLine = (line: Share, order: string): Segment[] =>
  given(line.orderLine, ['RFF', ['ON', order, line.orderLine]]);
