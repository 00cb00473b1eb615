import { Refusal } from '../auth/refusal';

/** What is wrong at one place of an imported file. */
export interface Fault {
  line: number;
  field?: string;
  message: string;
}

const MOST_SHOWN = 50;
/** Reading stops at so many. */
export const MOST_FAULTS = 1000;

/** One fault a line in the message, and the same under `errors` for programs. */
export function refusalOf(faults: Fault[], status = 400): Refusal {
  const errors = faults.toSorted((a, b) => a.line - b.line).slice(0, MOST_SHOWN);
  const lines = errors.map(({ line, field, message }) => `line ${line}${field ? `, ${field}` : ''}: ${message}`);
  if (faults.length > errors.length)
    lines.push(`and ${faults.length >= MOST_FAULTS ? 'at least ' : ''}${faults.length - errors.length} more`);
  return new Refusal(status, ['Nothing was changed.', ...lines].join('\n'), { errors });
}
