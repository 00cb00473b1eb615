import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { loadCycles } from './cycle-summary';
import { storedVersions } from './definitions';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { allOf, holds } from './select';
import type { CycleSummary, Page } from './views';

export interface CycleFilter extends Paging {
  process?: string;
  state?: string;
  key?: string;
  test?: boolean;
  escalated?: boolean;
}

export async function listCycles(services: Services, filter: CycleFilter = {}): Promise<Page<CycleSummary>> {
  const { limit = DEFAULT_LIMIT } = filter;
  const source = await sourceOf(services, filter, limit + 1);
  const cycles = await loadCycles(services, sql`SELECT id FROM ${source} ORDER BY id DESC LIMIT ${limit + 1}`);
  return pageById(
    cycles.map((cycle) => cycle.summary),
    limit,
  );
}

/**
 * Leads the planner to the narrowest index. Left to itself it may walk all the ids, newest first, to find the few
 * cycles of one key, a small process or a rare state.
 */
async function sourceOf(services: Services, filter: CycleFilter, count: number): Promise<Sql> {
  const { process, state, key, test, escalated } = filter;
  const rest = allOf(holds(test, sql`test`), holds(escalated, sql`escalated`), olderThan(sql`id`, filter.after));
  const all = allOf(
    process !== undefined && sql`process = ${process}`,
    state !== undefined && sql`state = ${state}`,
    rest,
  );
  // OFFSET keeps the outer order and limit out of this plan.
  if (key !== undefined) return sql`(SELECT id FROM cycle WHERE key = ${key} AND ${all} OFFSET 0) namesakes`;
  if (test || escalated || (process === undefined && state === undefined)) return sql`cycle WHERE ${all}`;

  const runs = (await storedVersions(services, process)).flatMap(({ id, definition }) =>
    [...definition.states.keys()].filter((name) => name === (state ?? name)).map((name) => ({ id, name })),
  );
  // One short run for each state and version. BETWEEN keeps definition_id in the order, which only that index gives.
  return sql`unnest(${runs.map((run) => run.name)}::text[], ${runs.map((run) => run.id)}::int[]) AS run (name, version),
    LATERAL (SELECT id FROM cycle
             WHERE state = run.name AND definition_id BETWEEN run.version AND run.version AND ${rest}
             ORDER BY definition_id DESC, id DESC LIMIT ${count}) newest`;
}
