import { parse } from 'csv-parse/sync';
import { type Options, stringify } from 'csv-stringify/sync';
import type { BusinessDocument } from '../../documents/model';
import { readDocuments } from '../../documents/read';
import { endsOf } from '../../intake/direction';

const COLUMNS = [
  'number',
  'type',
  'issued',
  'sender',
  'receiver',
  'total',
  'currency',
  'received',
  'status',
  'state',
  'cycle',
  'original',
  'history',
] as const;

/** A document of an invoice, or an invoice that a service reported without one. */
export interface IndexRow {
  number: string | null;
  received: Date;
  status: string | null;
  state: string | null;
  cycle: string | null;
  original: string | null;
  /** Its place in the original. */
  position: number | null;
}

const OPTIONS: Options = {
  columns: [...COLUMNS],
  record_delimiter: 'windows',
  escape_formulas: true,
  // Where the list separator is a semicolon, a spreadsheet would otherwise start a cell inside a partner's text.
  quoted_string: true,
  cast: {
    date: (date) => date.toISOString(),
    // A negative amount is a number, and no formula.
    object: ({ amount }) => ({ value: String(amount), escape_formulas: false }),
  },
};

/** The byte order mark makes spreadsheets read UTF-8. */
export const INDEX_HEAD = `\ufeff${COLUMNS.join(',')}\r\n`;

export type Figures = ReturnType<typeof figuresOf>;

function figuresOf(document: BusinessDocument) {
  const { number, type, date, total, currency } = document;
  const { sender, receiver } = endsOf(document);
  return { number, type, issued: date, sender, receiver, total: total && { amount: total }, currency };
}

/** What each document of an original says, in order. The seals prove the original, and not the database's reading. */
export const figuresIn = (original: Buffer): Figures[] => Array.from(readDocuments(original).documents, figuresOf);

export function indexLines(
  rows: IndexRow[],
  figures: ReadonlyMap<string, Figures[]>,
  histories: ReadonlyMap<string, string>,
): string {
  const records = rows.map((row) => ({
    ...row,
    ...figures.get(row.original ?? '')?.[row.position ?? 0],
    history: histories.get(row.cycle ?? ''),
  }));
  return stringify(records, OPTIONS);
}

export const readIndex = (bytes: Buffer): Partial<Record<(typeof COLUMNS)[number], string>>[] =>
  parse(bytes, { bom: true, columns: true });
