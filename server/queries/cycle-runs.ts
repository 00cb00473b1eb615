// A run is the cycles in one state of one version. Within each, an index orders them by id, by age and by amount.
import sql, { type Sql } from 'sql-template-tag';
import { phaseOf } from '../engine/decide';
import type { Services } from '../runtime/services';
import type { CycleFilter } from './cycle-filter';
import { storedVersions } from './definitions';
import { select } from './select';

export interface Run {
  name: string;
  /** The definition's id. */
  version: number;
  /** Its cycles can have a deadline. */
  timed: boolean;
}

/** The runs that the filter's process, state and phase let through. */
export async function runsOf(services: Services, filter: CycleFilter = {}): Promise<Run[]> {
  const { process, state, phase, version, ended } = filter;
  return (await storedVersions(services, process))
    .filter((each) => each.version === (version ?? each.version))
    .flatMap(({ id, definition }) =>
      [...definition.states.values()]
        .filter((each) => each.name === (state ?? each.name) && (phase === undefined || phaseOf(each) === phase))
        .filter(({ final }) => final === (ended ?? final))
        .map(({ name, timers }) => ({ name, version: id, timed: timers.some(({ principal }) => principal) })),
    );
}

/** The table `run (name, version)`. */
export const tableOf = (runs: Run[]): Sql =>
  sql`unnest(${runs.map(({ name }) => name)}::text[], ${runs.map(({ version }) => version)}::int[]) AS run (name, version)`;

export const IN_RUN = sql`state = run.name AND definition_id = run.version`;

/**
 * The same, for which the planner expects few rows and keeps definition_id in an order, so that it takes neither the
 * table nor the primary key. Alone it would not stop an index's scan at the end of a range of ages or amounts.
 */
export const AMID_RUN = sql`state = run.name AND definition_id BETWEEN run.version AND run.version`;

const nextCurrency = (after: Sql) =>
  sql`(SELECT currency FROM cycle WHERE ${IN_RUN} AND ${after} ORDER BY currency LIMIT 1)`;

/** A run's amounts are in order within each currency. This makes a query for each that the run has, and joins them. */
export function inEachCurrency(query: (inCurrency: Sql) => Sql, only?: string): Sql {
  if (only !== undefined) return query(sql`currency = ${only}`);
  return sql`(WITH RECURSIVE used (code) AS (
      ${nextCurrency(sql`currency IS NOT NULL`)} UNION ALL SELECT next.* FROM used, LATERAL ${nextCurrency(sql`currency > code`)} next)
    SELECT found.* FROM used, LATERAL (${query(sql`currency = code`)}) found)
    UNION ALL (${query(sql`currency IS NULL`)})`;
}

/** A condition on `cycle`, for rows that some other index has led to. */
export const isIn = (runs: Run[]): Sql =>
  sql`definition_id || ' ' || state = ANY(${runs.map(({ name, version }) => `${version} ${name}`)}::text[])`;

/** Sorts the runs by whether `inRun` finds more than `most` rows in them. An empty one may not stay so. */
export async function sizesOf(
  services: Services,
  runs: Run[],
  inRun: Sql,
  most: number,
): Promise<{ few: Run[]; many: Run[] }> {
  const sizes = await select<{ more: boolean }>(
    services,
    sql`SELECT EXISTS (SELECT FROM (${inRun}) cycle OFFSET ${most}) AS more FROM ${tableOf(runs)}`,
  );
  return { few: runs.filter((_, index) => !sizes[index]?.more), many: runs.filter((_, index) => sizes[index]?.more) };
}
