import type { QueryResultRow } from 'pg';
import sql, { join, type Sql } from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import type { Services } from '../runtime/services';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

const QUERY_CANCELED = '57014';

/** For a caller who waits for the answer: each `select` is stopped at a time limit. Exports and jobs have none. */
export const withTimeLimit = (services: Services): Services => ({ ...services, timed: true });

export async function select<Row extends QueryResultRow>(services: Services, query: Sql): Promise<Row[]> {
  if (query.values.flat().some((value) => typeof value === 'string' && value.includes('\0'))) {
    throw new Refusal(400, 'A filter or a search cannot hold a NUL character.');
  }
  try {
    return (await (services.timed ? services.timedDb : services.db).query<Row>(query.text, query.values)).rows;
  } catch (error) {
    if (!services.timed || (error as { code?: string }).code !== QUERY_CANCELED) throw error;
    services.logger.warn({ query: query.text }, 'A read took too long, and was stopped.');
    throw new Refusal(503, 'This read took too long, and was stopped. Narrow its filter, or try again shortly.');
  }
}

/** Joins the conditions that apply. */
export function allOf(...conditions: (Sql | false)[]): Sql {
  return join([sql`true`, ...conditions.filter((condition) => condition !== false)], ' AND ');
}

/** A yes-or-no filter, which may be absent. */
export function holds(wanted: boolean | undefined, condition: Sql): Sql | false {
  return wanted !== undefined && (wanted ? sql`(${condition})` : sql`(${condition}) IS NOT TRUE`);
}
