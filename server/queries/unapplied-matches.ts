// What a search finds that has no cycle to show for it.
import Big from 'big.js';
import sql, { join } from 'sql-template-tag';
import { SHORTEST_FILE_TERM } from '../intake/file-terms';
import type { Services } from '../runtime/services';
import { loadDocuments } from './documents';
import { IS_UNREADABLE, loadInterchanges } from './interchanges';
import { containing, documentOf, SHORTEST_PART } from './look-ups';
import type { Question } from './matches';
import { allOf } from './select';
import type { DocumentSummary, InterchangeSummary } from './views';

const NEWEST_READ = 500;
const LARGEST_MODEL_BYTES = 20_000;

/** No index has their partners or totals, so the newest of those that are set aside are read. */
export async function documentsSetAside(
  services: Services,
  { readings, amount, partner }: Question,
  limit: number,
): Promise<DocumentSummary[]> {
  if (!amount && !(partner && readings.length === 0)) return [];
  const figures = amount?.values
    .map((value) => new Big(value).toFixed())
    .map((value) =>
      value.includes('.')
        ? `${value.replace('.', '\\.')}0*`
        : `${value}${amount.rounded ? '(?:\\.\\d+)?' : '(?:\\.0+)?'}`,
    );
  const hasTotal =
    figures !== undefined &&
    sql`CASE WHEN pg_column_size(model) < ${LARGEST_MODEL_BYTES} THEN model ~ ${`"total":"-?(?:${figures.join('|')})"`} END`;
  const newest = ['held', 'rejected'].map(
    (status) => sql`(SELECT * FROM document WHERE status <> 'applied' AND status BETWEEN ${status} AND ${status}
                     ORDER BY status DESC, id DESC LIMIT ${NEWEST_READ})`,
  );
  return loadDocuments(
    services,
    sql`SELECT id FROM (${join(newest, ' UNION ALL ')}) d WHERE ${allOf(documentOf(partner), hasTotal)}
        ORDER BY id DESC LIMIT ${limit}`,
  );
}

/** By a part of their name, or by a number in them. */
export function unreadableFiles(
  services: Services,
  q: string,
  questions: Question[],
  limit: number,
): Promise<InterchangeSummary[]> {
  const name = q.trim();
  const named = name.length < SHORTEST_PART ? sql`name = ${name}` : sql`strpos(lower(name), lower(${name})) > 0`;
  const terms = questions.flatMap(({ readings }) =>
    readings.flatMap(({ term, partial }) =>
      term.length < SHORTEST_FILE_TERM ? [] : partial ? containing(term) : term,
    ),
  );
  const ids = [
    sql`SELECT id FROM (SELECT id, name FROM interchange i WHERE ${IS_UNREADABLE} ORDER BY id DESC LIMIT ${NEWEST_READ}) i WHERE ${named}`,
    ...terms.map((term) => sql`(SELECT interchange_id FROM file_term WHERE term LIKE ${term} LIMIT ${NEWEST_READ})`),
  ];
  return loadInterchanges(services, sql`i.id = ANY(ARRAY(${join(ids, ' UNION ')}))`, limit);
}
