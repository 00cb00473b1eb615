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

/** Gives the lines of a table, already printable. */
export function table(heads: string[], rows: (string | number | null | undefined)[][]): string[] {
  const cells = [heads, ...rows].map((row) => row.map((cell) => printable(String(cell ?? '-'))));
  const widths = heads.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(row[column]?.length ?? 0, WIDEST_COLUMN)), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function describeProblem({ severity, code, message, where }: Problem): string {
  return `${severity} ${code} at ${where}: ${message}`;
}
