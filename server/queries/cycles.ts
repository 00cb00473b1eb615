import sql, { type Sql } from 'sql-template-tag';
import { phaseOf } from '../engine/decide';
import type { Services } from '../runtime/services';
import { loadCycles } from './cycle-summary';
import { storedVersions } from './definitions';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { allOf, holds } from './select';
import type { CycleSummary, Page } from './views';

export const PHASES = ['running', 'done', 'cancelled', 'error'] as const satisfies CycleSummary['phase'][];

export interface CycleFilter extends Paging {
  process?: string;
  state?: string;
  key?: string;
  test?: boolean;
  escalated?: boolean;
  phase?: CycleSummary['phase'];
  /** Its cancellation awaits approval. */
  approval?: boolean;
  /** It is escalated, and assigned to this user. */
  assignee?: string;
}

/** Reads only the escalated cycles' snapshots. A user's text cannot pass for a member, since its quotes are escaped. */
const escalatedWith = (member: string, value: string): Sql =>
  sql`escalated AND strpos(snapshot, ${`"${member}":${JSON.stringify(value)}`}) > 0`;

export const AWAITS_APPROVAL = escalatedWith('status', 'awaiting-approval');

/** The states that the filter lets through, as rows `run (name, version)`: one for each version that has the state. */
export async function statesIn(services: Services, { process, state, phase }: CycleFilter): Promise<Sql> {
  const runs = (await storedVersions(services, process)).flatMap(({ id, definition }) =>
    [...definition.states.values()]
      .filter((each) => each.name === (state ?? each.name) && (phase === undefined || phaseOf(each) === phase))
      .map(({ name }) => ({ id, name })),
  );
  return sql`unnest(${runs.map((run) => run.name)}::text[], ${runs.map((run) => run.id)}::int[]) AS run (name, version)`;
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
  const { process, state, key, test, escalated, phase, approval, assignee } = filter;
  const rest = allOf(
    holds(test, sql`test`),
    holds(escalated, sql`escalated`),
    holds(approval, AWAITS_APPROVAL),
    assignee !== undefined && escalatedWith('assignee', assignee),
    olderThan(sql`id`, filter.after),
  );
  const all = allOf(
    process !== undefined && sql`process = ${process}`,
    state !== undefined && sql`state = ${state}`,
    phase !== undefined && sql`(state, definition_id) IN (SELECT * FROM ${await statesIn(services, filter)})`,
    rest,
  );
  // OFFSET keeps the outer order and limit out of this plan.
  if (key !== undefined) return sql`(SELECT id FROM cycle WHERE key = ${key} AND ${all} OFFSET 0) namesakes`;
  if (test || escalated || approval || assignee !== undefined || (process ?? state ?? phase) === undefined)
    return sql`cycle WHERE ${all}`;

  // One short run for each state and version. BETWEEN keeps definition_id in the order, which only that index gives.
  return sql`${await statesIn(services, filter)},
    LATERAL (SELECT id FROM cycle
             WHERE state = run.name AND definition_id BETWEEN run.version AND run.version AND ${rest}
             ORDER BY definition_id DESC, id DESC LIMIT ${count}) newest`;
}
