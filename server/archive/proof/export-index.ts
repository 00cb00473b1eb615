import { type Options, stringify } from 'csv-stringify/sync';
import type { BusinessDocument } from '../../documents/model';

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
  sender: string | null;
  receiver: string | null;
  received: Date;
  status: string | null;
  state: string | null;
  cycle: string | null;
  original: string | null;
  model: string | null;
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

export function indexLines(rows: IndexRow[], histories: ReadonlyMap<string, string>): string {
  const records = rows.map(({ model, ...row }) => {
    const { type, date, total, currency }: Partial<BusinessDocument> = JSON.parse(model ?? '{}');
    return {
      ...row,
      type,
      issued: date,
      total: total && { amount: total },
      currency,
      history: histories.get(row.cycle ?? ''),
    };
  });
  return stringify(records, OPTIONS);
}
