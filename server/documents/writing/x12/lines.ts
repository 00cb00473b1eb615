import { x12Unit } from '../../edi/units';
import { isGs1 } from '../route';
import { cut, given, type Segment } from '../segments';
import type { Share } from '../types';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** The reader's table, the other way round. */
const UNIT_CODES = new Map(LETTERS.flatMap((a) => LETTERS.map((b) => [x12Unit(a + b), a + b])));
const GTIN_QUALIFIERS: Partial<Record<number, string>> = { 8: 'EO', 12: 'UP', 13: 'EN', 14: 'UK' };

export const unitOf = ({ unit = '' }: Share): string => (unit.length > 2 ? (UNIT_CODES.get(unit) ?? unit) : unit);

/** Qualifier and code pairs. The model does not say whose code an item's is, so only a GTIN has its own qualifier. */
export const productIds = ({ items }: Share, most: number): string[] =>
  items.slice(0, most).flatMap((item) => [(isGs1(item, 8, 12, 13, 14) && GTIN_QUALIFIERS[item.length]) || 'ZZ', item]);

export const orderLineId = ({ orderLine }: Share): string[] => (orderLine ? ['PL', orderLine] : []);

export function description(line: Share): Segment[] {
  const text = cut(line.description, 80);
  return given(text, ['PID', 'F', undefined, undefined, undefined, text]);
}
