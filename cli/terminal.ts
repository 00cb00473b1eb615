import type { Problem } from '../server/documents/model';

/** Partners' text must not steer the terminal, break a line or turn the writing direction. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}

export function lines(texts: string[]): string {
  return texts.map(printable).join('\n');
}

/** One long cell pushes its own row along, and leaves the others alone. */
const WIDEST_COLUMN = 60;

export type Cells = (string | number | null | undefined)[];

/** Gives the lines of a table, already printable. It goes through the rows twice, and keeps none. */
export function* tableLines(heads: string[], rows: () => Iterable<Cells>): Generator<string> {
  const texts = (row: Cells) => row.map((cell) => printable(String(cell ?? '-')));
  const widths = heads.map(() => 0);
  const widen = (row: Cells) =>
    texts(row).forEach((cell, column) => {
      if (column < widths.length) widths[column] = Math.max(widths[column] ?? 0, Math.min(cell.length, WIDEST_COLUMN));
    });
  const lineOf = (row: Cells) =>
    texts(row)
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  widen(heads);
  for (const row of rows()) widen(row);
  yield lineOf(heads);
  for (const row of rows()) yield lineOf(row);
}

export const table = (heads: string[], rows: Cells[]): string[] => [...tableLines(heads, () => rows)];

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function describeProblem({ severity, code, message, where }: Problem): string {
  return `${severity} ${code} at ${where}: ${message}`;
}
