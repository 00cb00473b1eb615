// Any paged list, whole, as a file for a spreadsheet.
import { Readable } from 'node:stream';
import { type Options, stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { MAX_LIMIT } from '../queries/paging';
import type { Page } from '../queries/views';
import { choosePart } from '../reference/parts';
import { type ApiResponse, headersFor } from './exchange';
import { EXPORT_BYTES, takeRoom } from './room';
import type { Call, Route } from './route';
import { validate } from './validation';

export const isList = ({ method, query }: Route): boolean =>
  method === 'GET' && 'after' in query.shape && 'limit' in query.shape;

const FIGURE = /^-?\d+(\.\d+)?$/;
const FIGURE_COLUMN = /amount|total|price|quantity|balance|stock/i;

/** A French spreadsheet splits at semicolons, and reads a comma as the decimal mark. */
function dialectOf(french: boolean): Options {
  const figure = (text: string) => ({ value: french ? text.replace('.', ',') : text, escape_formulas: false });
  return {
    delimiter: french ? ';' : ',',
    record_delimiter: 'windows',
    // Whichever mark the spreadsheet splits at, no part of a text can become a cell, and so a formula, of its own.
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
    cast: {
      boolean: String,
      number: (value) => figure(String(value)),
      string: (value, { column }) => (FIGURE_COLUMN.test(String(column)) && FIGURE.test(value) ? figure(value) : value),
    },
  };
}

export const partOfExport = { part: z.coerce.number().int().min(1).optional() };

/** So many pages from a cursor on. */
interface Stretch {
  after: string;
  count: number;
}

const WHOLE: Stretch = { after: '', count: Number.POSITIVE_INFINITY };

type Pages = (stretch: Stretch) => AsyncGenerator<{ after: string; header: string; lines: string }>;

function pagesOf(route: Route, call: Call, query: URLSearchParams): Pages {
  const language = query.get('language') === 'fr' ? 'fr' : 'en';
  const dialect = dialectOf(language === 'fr');
  if (!('language' in route.query.shape)) query.delete('language');
  query.set('limit', String(MAX_LIMIT));
  return async function* ({ after, count }) {
    let columns: string[] | undefined;
    for (let page = 0; page < count; page++) {
      query.set('after', after);
      const { items, next }: Page<object> = JSON.parse(String((await route.run(call, query.toString())).body));
      const rows = items.flatMap((item) => route.toRow?.(item, language) ?? item);
      columns ??= [...new Set(rows.flatMap(Object.keys))];
      const header = stringify([], { ...dialect, columns, header: true, bom: true });
      yield { after, header, lines: stringify(rows, { ...dialect, columns }) };
      // The feed's cursor never ends, so that it can be followed.
      if (next === null || items.length === 0) return;
      after = next;
    }
  };
}

/** Cuts between pages, so that each file is within the limits. It reads no further than the part that is wanted. */
async function partsOf(pages: Pages, limits: NonNullable<Route['importLimits']>, wanted?: number): Promise<Stretch[]> {
  const parts: Stretch[] = [];
  let last = { after: '', count: 0, bytes: 0, rows: 0 };
  for await (const { after, header, lines } of pages(WHOLE)) {
    // An import limits lines too, so a row counts once for each of its own.
    const [bytes, rows] = [Buffer.byteLength(lines), lines.split(/\r\n?|\n/).length - 1];
    if (Buffer.byteLength(header) + last.bytes + bytes > limits.bytes || last.rows + rows > limits.rows) {
      if (parts.push(last) === wanted) return parts;
      last = { after, count: 0, bytes: 0, rows: 0 };
    }
    last = { ...last, count: last.count + 1, bytes: last.bytes + bytes, rows: last.rows + rows };
  }
  return [...parts, { ...WHOLE, after: last.after }];
}

export async function exportList(route: Route, call: Call, queryString: string): Promise<ApiResponse> {
  takeRoom(call.request, 'downloads', EXPORT_BYTES);
  const query = new URLSearchParams(queryString);
  const { importLimits } = route;
  const { part } = validate(z.object(partOfExport), { part: query.get('part') || undefined });
  if (importLimits) query.delete('part');
  const pages = pagesOf(route, call, query);
  const rest = pages(importLimits ? choosePart(await partsOf(pages, importLimits, part), part) : WHOLE);

  // Read before answering, so that a wrong filter gets its refusal. A later failure breaks the download off.
  const { value: first } = await rest.next();
  async function* pieces() {
    yield Buffer.from(first.header + first.lines);
    for await (const { lines } of rest) yield Buffer.from(lines);
  }
  const day = new Date().toISOString().slice(0, 10);
  const name = `${route.path.slice(1).replace(/\W+/g, '-')}-${day}${part ? `-part-${part}` : ''}.csv`;
  return {
    status: 200,
    headers: { ...headersFor('text/csv; charset=utf-8'), 'content-disposition': `attachment; filename="${name}"` },
    body: Readable.from(pieces(), { objectMode: false }),
  };
}
