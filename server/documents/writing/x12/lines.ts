import { type ItemCode, itemCodesOf } from '../../edi/item-codes';
import { x12Unit } from '../../edi/units';
import { isGs1 } from '../route';
import { cut, given, type Segment } from '../segments';
import type { Share } from '../types';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** The reader's table, the other way round. */
const UNIT_CODES = new Map(LETTERS.flatMap((a) => LETTERS.map((b) => [x12Unit(a + b), a + b])));
const GTIN_QUALIFIERS: Partial<Record<number, string>> = { 8: 'EO', 12: 'UP', 13: 'EN', 14: 'UK' };

export const unitOf = ({ unit = '' }: Share): string => (unit.length > 2 ? (UNIT_CODES.get(unit) ?? unit) : unit);

const SCHEME_QUALIFIERS = { buyer: 'IN', supplier: 'VN', maker: 'MG' };

/** As it was given, or else its scheme's. */
function qualifierOf({ code, qualifier, list, scheme }: ItemCode): string {
  if (qualifier && list === 'x12') return qualifier;
  if (scheme && scheme !== 'gtin') return SCHEME_QUALIFIERS[scheme];
  return ((scheme || isGs1(code, 8, 12, 13, 14)) && GTIN_QUALIFIERS[code.length]) || 'ZZ';
}

/** Qualifier and code pairs. */
export const productIds = (line: Share, most: number): string[] =>
  itemCodesOf(line)
    .slice(0, most)
    .flatMap((item) => [qualifierOf(item), item.code]);

export const orderLineId = ({ orderLine }: Share): string[] => (orderLine ? ['PL', orderLine] : []);

export function description(line: Share): Segment[] {
  const text = cut(line.description, 80);
  return given(text, ['PID', 'F', undefined, undefined, undefined, text]);
}
