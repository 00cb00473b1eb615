import sql, { join, raw } from 'sql-template-tag';
import { keyOf } from '../reference/codes';
import { KINDS, type ReferenceRow, type TableKind } from '../reference/kinds';
import type { Services } from '../runtime/services';
import { DEFAULT_LIMIT, type Paging, pageOf } from './paging';
import { allOf, select } from './select';
import type { Page } from './views';

/** In the order of the partners' codes. `q` matches any part of any field. */
export async function listReference(
  services: Services,
  kind: TableKind,
  { q = '', after, limit = DEFAULT_LIMIT }: Paging & { q?: string } = {},
): Promise<Page<ReferenceRow>> {
  const { table, key, headers } = KINDS[kind];
  const fields = raw(Object.keys(headers).join(', '));
  const last = after?.split('\t') ?? [];
  const where = allOf(
    after !== undefined && sql`(${raw(key.join(', '))}) > (${join(key.map((_, index) => last[index] ?? ''))})`,
    q.trim() !== '' && sql`strpos(lower(concat_ws(' ', ${fields})), lower(${keyOf(q.trim())})) > 0`,
  );
  const rows = await select<ReferenceRow>(
    services,
    sql`SELECT ${fields} FROM ${raw(table)} WHERE ${where} ORDER BY ${raw(key.join(', '))} LIMIT ${limit + 1}`,
  );
  return pageOf(rows, limit, (row) => key.map((field) => row[field]).join('\t'));
}
