import { type ItemCode, itemCodesOf } from '../../edi/item-codes';
import { isGs1 } from '../route';
import { decimal, given, pieces, type Segment } from '../segments';
import type { Share } from '../types';

const MOST_ITEM_CODES = 26;

const SCHEME_TYPES = { buyer: 'IN', supplier: 'SA', maker: 'MF', gtin: 'EN' };

/** With its type as it was given, or else its scheme's. */
function itemNumber({ code, qualifier, list, scheme }: ItemCode): string[] {
  if (qualifier && list === 'edifact') return [code, qualifier];
  return [code, scheme ? SCHEME_TYPES[scheme] : isGs1(code, 8, 12, 13, 14) ? 'EN' : 'ZZZ'];
}

/** LIN, PIA and IMD, with which every message's line starts. */
export function item(line: Share, number: string | undefined, action?: string): Segment[] {
  const [first, ...others] = itemCodesOf(line).slice(0, MOST_ITEM_CODES);
  const main = first && itemNumber(first);
  // EANCOM keeps LIN for a GTIN, and every directory takes a party's own code as PIA's main identification.
  const isOwnCode = first?.scheme !== undefined && first.scheme !== 'gtin';
  const description = pieces(line.description, 35, 2);
  return [
    ['LIN', number, action, isOwnCode ? undefined : main],
    ...given(isOwnCode ? first.code : undefined, ['PIA', '5', main]),
    ...others.map((other): Segment => ['PIA', '1', itemNumber(other)]),
    ...given(description[0], ['IMD', 'F', undefined, [undefined, undefined, undefined, ...description]]),
  ];
}

/** In Recommendation 20, CA is a can. */
export const quantity = (qualifier: string, line: Share): Segment[] =>
  given(line.quantity, ['QTY', [qualifier, decimal(line.quantity), line.unit === 'CA' ? 'CS' : line.unit]]);

export const price = (line: Share): Segment[] => given(line.price, ['PRI', ['AAA', decimal(line.price)]]);

export const orderLine = (line: Share, order: string): Segment[] =>
  given(line.orderLine, ['RFF', ['ON', order, line.orderLine]]);
