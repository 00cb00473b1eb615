// Any paged list, whole, as a file for a spreadsheet.
import { Readable } from 'node:stream';
import { type Options, stringify } from 'csv-stringify/sync';
import { MAX_LIMIT } from '../queries/paging';
import type { Page } from '../queries/views';
import { type ApiResponse, headersFor } from './exchange';
import { EXPORT_BYTES, takeRoom } from './room';
import type { Call, Route } from './route';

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

export async function exportList(route: Route, call: Call, queryString: string): Promise<ApiResponse> {
  takeRoom(call.request, 'downloads', EXPORT_BYTES);
  const query = new URLSearchParams(queryString);
  const language = query.get('language') === 'fr' ? 'fr' : 'en';
  const dialect = dialectOf(language === 'fr');
  if (!('language' in route.query.shape)) query.delete('language');
  query.delete('after');
  query.set('limit', String(MAX_LIMIT));

  async function nextPage() {
    const { items, next }: Page<object> = JSON.parse(String((await route.run(call, query.toString())).body));
    query.set('after', next ?? '');
    // The feed's cursor never ends, so that it can be followed.
    return {
      rows: items.flatMap((item) => route.toRow?.(item, language) ?? item),
      last: next === null || items.length === 0,
    };
  }

  // Read before answering, so that a wrong filter gets its refusal. A later failure breaks the download off.
  let page = await nextPage();
  const columns = [...new Set(page.rows.flatMap(Object.keys))];
  async function* lines() {
    yield Buffer.from(stringify(page.rows, { ...dialect, columns, header: true, bom: true }));
    while (!page.last) {
      page = await nextPage();
      yield Buffer.from(stringify(page.rows, { ...dialect, columns }));
    }
  }
  const name = `${route.path.slice(1).replace(/\W+/g, '-')}-${new Date().toISOString().slice(0, 10)}.csv`;
  return {
    status: 200,
    headers: { ...headersFor('text/csv; charset=utf-8'), 'content-disposition': `attachment; filename="${name}"` },
    body: Readable.from(lines(), { objectMode: false }),
  };
}
