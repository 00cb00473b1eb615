// Tables as spreadsheets save them.
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../auth/refusal';
import { decodeText } from '../runtime/decode';
import { type Fault, MOST_FAULTS, refusalOf } from './faults';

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
/** A spreadsheet may save all of its 1,048,576 rows and 16,384 columns, nearly all blank. */
const MOST = { lines: 1_100_000, cells: 16_384, rowBytes: 2 ** 20 };
/** How .xlsx and .ods files begin, and how .xls files do. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

export function textOf(bytes: Buffer): string {
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) throw new Refusal(400, 'This is a workbook. Save it as CSV.');
  const text = decodeText(bytes).replace(/\r+\n?/g, '\n');
  if (text.trim() === '') throw new Refusal(400, 'The file is empty.');
  // Pasted text may keep its Markdown fences.
  return text.replace(/^```\w*$/gm, '');
}

/** Case, accents, spaces and punctuation make no difference to a header or a keyword. */
const plain = (text: string): string =>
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
  let best = { delimiter: ',', line: 1, cells: [] as string[], columns: new Map<string, number>() };
  for (const delimiter of DELIMITERS) {
    const rows = parse(start, { ...dialect(delimiter), to: HEADER_WITHIN.rows, skip_records_with_error: true });
    let line = 1;
    for (const cells of rows) {
      const columns = columnsIn(cells, layout);
      if (columns.size > best.columns.size) best = { delimiter, line, cells, columns };
      line += linesIn(cells);
    }
  }
  const { required, oneOf = [] } = layout;
  const chosen = oneOf.find((field) => best.columns.has(field)) ?? oneOf.slice(0, 1);
  const missing = required.concat(chosen).filter((field) => !best.columns.has(field));
  const faults = missing.map((field) => ({
    line: best.line,
    field,
    message: `the header has no such column. Call it ${layout.headers[field]?.slice(0, 4).join(', or ')}`,
  }));
  for (const [field, column] of best.columns) {
    const name = plain(best.cells[column] ?? '');
    if (best.cells.filter((cell) => plain(cell) === name).length > 1)
      faults.push({ line: best.line, field, message: 'the header has this column twice' });
  }
  if (faults.length > 0) throw refusalOf(faults);
  return best;
}

/** From the header's line on. Each row is handed over and forgotten, so that cells without a field take no memory. */
function forEachRow(text: string, delimiter: string, from: number, take: (cells: string[], line: number) => void) {
  let last = { lines: from - 1, empty_lines: 0 };
  try {
    parse(text, {
      ...dialect(delimiter),
      from_line: from,
      skip_empty_lines: true,
      max_record_size: MOST.rowBytes,
      // Delimiters beyond count as text, and so towards the row's size.
      ignore_last_delimiters: MOST.cells,
      on_record(cells: string[], info) {
        last = info;
        take(cells, info.lines - linesIn(cells) + 1);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The error stands where the parser gave up, and its cause in the row after the last whole one.
    const line = last.lines + 1 + Number(error.empty_lines) - last.empty_lines;
    const unclosed = 'a quote is opened and never closed';
    const tooLong = `the row is longer than the limit of ${MOST.rowBytes / 2 ** 20} MiB, or ${unclosed}`;
    throw refusalOf([{ line, message: error.code === 'CSV_MAX_RECORD_SIZE' ? tooLong : unclosed }]);
  }
}

const linesIn = (cells: string[]): number =>
  cells.reduce((sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum), 1);

/** A company can be called Total too, but its row would say more than figures. */
const isTotals = ([first = '', ...rest]: string[]): boolean =>
  /^(grand )?tota(ls?|ux)( général)?:?$/i.test(first) && rest.length > 0 && rest.every((cell) => !/\p{L}/u.test(cell));

export function readTable(text: string, layout: Layout): Table {
  const { delimiter, line: headerLine, cells: header, columns } = findHeader(text, layout);
  const tooLong = () =>
    new Refusal(413, `The file has more than the limit of ${layout.mostRows.toLocaleString('en')} rows.`);
  const used = new Set(columns.values());
  const ignoredColumns = header.flatMap((name, column) => (used.has(column) ? [] : name.trim() || []));
  const table: Table = { rows: [], ignoredColumns, faults: [] };
  forEachRow(text, delimiter, headerLine, (cells, line) => {
    if (line > MOST.lines) throw tooLong();
    if (table.faults.length >= MOST_FAULTS) throw refusalOf(table.faults);
    if (header.every((name, column) => cells[column] === name) || cells.every((cell) => cell.trim() === '')) return;
    if (cells.length > header.length && cells.slice(header.length).some((cell) => cell.trim())) {
      table.faults.push({
        line,
        message: `has more cells than the header. Put a value that holds "${delimiter}" in quotes`,
      });
      return;
    }
    const values: Record<string, string> = {};
    for (const [field, column] of columns) values[field] = cellText(cells[column]);
    if (table.rows.push({ line, values }) > layout.mostRows) throw tooLong();
  });
  const last = table.rows.length > 1 ? table.rows.at(-1) : undefined;
  if (last && isTotals(Object.values(last.values)))
    table.faults.push({ line: last.line, message: 'looks like a row of totals. Delete it, or else move it up' });
  return table;
}
