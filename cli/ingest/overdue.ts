import type { Overdue } from '../../server/queries/overdue';
import { counted, lines, table } from '../terminal';

export function describeOverdue({ count, steps, oldest }: Overdue): string {
  if (count === 0) return lines(['', 'Nothing is overdue.']);
  return lines([
    '',
    `${counted(count, 'cycle is', 'cycles are')} overdue.`,
    ...table(
      ['PROCESS', 'AWAITS', 'CYCLES'],
      steps.map(({ process, step, count }) => [process, step, String(count)]),
    ),
    '',
    ...(count > oldest.length ? [`The oldest ${oldest.length}:`] : []),
    ...table(
      ['PROCESS', 'NUMBER', 'BUYER', 'SUPPLIER', 'AWAITS', 'DUE'],
      oldest.map(({ process, key, qualifier, buyer, supplier, next }) => [
        process,
        qualifier ? `${key}/${qualifier}` : key,
        buyer,
        supplier,
        next?.step ?? null,
        next?.deadline?.slice(0, 10) ?? null,
      ]),
    ),
  ]);
}
