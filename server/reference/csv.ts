// Tables as spreadsheets save them.
import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { Refusal } from '../auth/refusal';
import { type Fault, refusalOf } from './faults';

export interface Layout {
  /** For each field, the headers that mean it, the surest first. */
  headers: Record<string, string[]>;
  required: string[];
  /** It must also have one of these. */
  oneOf?: string[];
  mostRows: number;
}

export interface Table {
  /** Only the fields that have a column. */
  rows: { line: number; values: Record<string, string> }[];
  ignoredColumns: string[];
  faults: Fault[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = { rows: 30, characters: 64 * 1024 };
/** How .xlsx and .ods files begin, and how .xls files do. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

export function textOf(bytes: Buffer): string {
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) throw new Refusal(400, 'This is a workbook. Save it as CSV.');
  const utf16 = bytes[0] === 0xfe ? 'utf16be' : 'utf16le';
  const charset = bytes.subarray(0, 64).includes(0) ? utf16 : isUtf8(bytes) ? 'utf8' : 'windows-1252';
  const text = iconv.decode(bytes, charset).replace(/\r+\n?/g, '\n');
  if (text.trim() === '') throw new Refusal(400, 'The file is empty.');
  // Pasted text may keep its Markdown fences.
  return text.replace(/^```\w*$/gm, '');
}

/** Case, accents, spaces and punctuation make no difference to a header or a keyword. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/** Without what keeps a spreadsheet from taking the cell for a number or a formula: `="007"`, `'007`. */
const cellText = (cell = ''): string => cell.trim().replace(/^="(.*)"$|^'(?=[\d=+@-])/, '$1');

const dialect = (delimiter: string) => ({
  delimiter,
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: delimiter !== '\t',
});

function columnsIn(cells: string[], { headers }: Layout): Map<string, number> {
  const free = cells.map(plain);
  const columns = new Map<string, number>();
  for (const [field, names] of Object.entries(headers)) {
    const column = names.map((name) => free.indexOf(plain(name))).find((index) => index >= 0);
    if (column === undefined) continue;
    columns.set(field, column);
    free[column] = '';
  }
  return columns;
}

/** The row, among the first few, and the delimiter that give the most columns of the layout. */
function findHeader(text: string, layout: Layout) {
  const start = text.slice(0, HEADER_WITHIN.characters);
  let best = { delimiter: ',', index: 0, cells: [] as string[], columns: new Map<string, number>() };
  for (const delimiter of DELIMITERS) {
    const rows = parse(start, { ...dialect(delimiter), to: HEADER_WITHIN.rows, skip_records_with_error: true });
    for (const [index, cells] of rows.entries()) {
      const columns = columnsIn(cells, layout);
      if (columns.size > best.columns.size) best = { delimiter, index, cells, columns };
    }
  }
  const { required, oneOf = [] } = layout;
  const chosen = oneOf.find((field) => best.columns.has(field)) ?? oneOf.slice(0, 1);
  const missing = required.concat(chosen).filter((field) => !best.columns.has(field));
  const faults = missing.map((field) => ({
    line: best.index + 1,
    field,
    message: `the header has no such column. Call it ${layout.headers[field]?.slice(0, 4).join(', or ')}`,
  }));
  for (const [field, column] of best.columns) {
    const name = plain(best.cells[column] ?? '');
    if (best.cells.filter((cell) => plain(cell) === name).length > 1)
      faults.push({ line: best.index + 1, field, message: 'the header has this column twice' });
  }
  if (faults.length > 0) throw refusalOf(faults);
  return best;
}

function recordsOf(text: string, delimiter: string, most: number): string[][] {
  try {
    return parse(text, { ...dialect(delimiter), to: most });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The error stands at the end of the file, and the quote in the row after the last whole one.
    const whole = Number(error.records) > 0 ? parse(text, { ...dialect(delimiter), to: Number(error.records) }) : [];
    const line = whole.reduce((sum, cells) => sum + linesIn(cells), 1);
    throw refusalOf([{ line, message: 'a quote is opened and never closed' }]);
  }
}

const linesIn = (cells: string[]): number =>
  cells.reduce((sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum), 1);

/** A company can be called Total too, but its row would say more than figures. */
const isTotals = ([first = '', ...rest]: string[]): boolean =>
  /^(grand )?tota(ls?|ux)( général)?:?$/i.test(first) && rest.length > 0 && rest.every((cell) => !/\p{L}/u.test(cell));

export function readTable(text: string, layout: Layout): Table {
  const { delimiter, index: headerIndex, cells: header, columns } = findHeader(text, layout);
  const tooLong = () =>
    new Refusal(413, `The file has more than the limit of ${layout.mostRows.toLocaleString('en')} rows.`);
  // A spreadsheet may save all of its 1,048,576 rows, nearly all blank.
  const mostRecords = 1_100_000;
  const records = recordsOf(text, delimiter, mostRecords);
  if (records.length === mostRecords) throw tooLong();

  const used = new Set(columns.values());
  const ignoredColumns = header.flatMap((name, column) => (used.has(column) ? [] : name.trim() || []));
  const table: Table = { rows: [], ignoredColumns, faults: [] };
  let next = 1;
  for (const [index, cells] of records.entries()) {
    const line = next;
    next += linesIn(cells);
    const isHeader = index <= headerIndex || header.every((name, column) => cells[column] === name);
    if (isHeader || cells.every((cell) => cell.trim() === '')) continue;
    if (cells.length > header.length && cells.slice(header.length).some((cell) => cell.trim())) {
      table.faults.push({
        line,
        message: `has more cells than the header. Put a value that holds "${delimiter}" in quotes`,
      });
      continue;
    }
    const values: Record<string, string> = {};
    for (const [field, column] of columns) values[field] = cellText(cells[column]);
    if (table.rows.push({ line, values }) > layout.mostRows) throw tooLong();
  }
  const last = table.rows.length > 1 ? table.rows.at(-1) : undefined;
  if (last && isTotals(Object.values(last.values)))
    table.faults.push({ line: last.line, message: 'looks like a row of totals. Delete it, or else move it up' });
  return table;
}
