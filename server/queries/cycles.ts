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
  const { process, state, key, limit = DEFAULT_LIMIT } = filter;
  const conditions = allOf(
    process !== undefined && sql`process = ${process}`,
    state !== undefined && sql`state = ${state}`,
    key !== undefined && sql`key = ${key}`,
    holds(filter.test, sql`test`),
    holds(filter.escalated, sql`escalated`),
    olderThan(sql`id`, filter.after),
  );
  const byState = key === undefined && (process !== undefined || state !== undefined);
  const source = byState ? await newestOfEachState(services, filter, limit + 1) : sql`cycle WHERE ${conditions}`;
  const cycles = await loadCycles(services, sql`SELECT id FROM ${source} ORDER BY id DESC LIMIT ${limit + 1}`);
  return pageById(
    cycles.map((cycle) => cycle.summary),
    limit,
  );
}

/**
 * Reads one short run of the state index for each state and version. Walking the ids instead would pass over the
 * whole table to find the few cycles of a small process or a rare state.
 */
async function newestOfEachState(services: Services, filter: CycleFilter, count: number): Promise<Sql> {
  const runs = (await storedVersions(services, filter.process)).flatMap(({ id, definition }) =>
    [...definition.states.keys()].filter((state) => state === (filter.state ?? state)).map((state) => ({ id, state })),
  );
  const conditions = allOf(
    holds(filter.test, sql`test`),
    holds(filter.escalated, sql`escalated`),
    olderThan(sql`id`, filter.after),
  );
  // Only the state index gives this order, which keeps the planner from walking the ids.
  return sql`unnest(${runs.map((run) => run.state)}::text[], ${runs.map((run) => run.id)}::int[]) AS run (name, version),
    LATERAL (SELECT id FROM cycle
             WHERE state = run.name AND definition_id BETWEEN run.version AND run.version AND ${conditions}
             ORDER BY definition_id DESC, id DESC LIMIT ${count}) newest`;
}
