import { compare } from '../edi/numbers';
import type { Line } from '../model';
import type { Share, Undoing } from './types';

const keyOf = (number: string | undefined, { items }: Share): string | undefined => number ?? items[0];

/** Whether a cancellation leaves nothing of the order. Without the order's own lines, only one that lists none does. */
export function cancelsAll({ lines }: Undoing, ordered: Line[] = []): boolean {
  if (lines.length === 0) return true;
  const cancelled = new Map(lines.map((line) => [keyOf(line.orderLine, line), line]));
  const isCancelled = (line: Line) => {
    const { quantity, unit } = cancelled.get(keyOf(line.number, line)) ?? {};
    return quantity && line.quantity && unit === line.unit && compare(quantity, line.quantity) >= 0;
  };
  return ordered.length > 0 && ordered.every(isCancelled);
}
