// How the cycles behind a figure are found among the trails.
import sql, { type Sql } from 'sql-template-tag';
import { allOf, select } from '../queries/select';
import type { Services } from '../runtime/services';
import { BLOCK_DAYS, KIND, keyOf, packSeconds, TENTHS, unpackSeconds } from './facts';
import type { ListFilter } from './lists';
import { readDay, readMonth } from './periods';

export interface Search {
  /** The keys of the facts that may count. */
  keys: number[];
  /** What such a `fact`, and its trail, must then meet. */
  meets: Sql;
  /** How many do, by the roll-ups. */
  count: number;
}

type Of<Kind> = Extract<ListFilter, { of: Kind }>;

const DETAIL = sql`(fact & 65535)`;

async function tally(
  services: Services,
  subjects: Sql,
  count: Sql,
  source: Sql,
): Promise<{ subjects: number[]; count: number }> {
  const [row] = await select<{ subjects: number[] | null; count: string | null }>(
    services,
    sql`SELECT ${subjects} AS subjects, sum(${count}) AS count FROM ${source}`,
  );
  return { subjects: row?.subjects ?? [], count: Number(row?.count ?? 0) };
}

async function searchDay(services: Services, filter: Of<'day'>, stateId: number): Promise<Search> {
  const day = readDay(filter.day);
  const [block, offset] = [Math.floor(day / BLOCK_DAYS), day % BLOCK_DAYS];
  const currency = allOf(filter.currency !== undefined && sql`currency = ${filter.currency}`);
  const { subjects, count } = await tally(
    services,
    sql`array_agg(DISTINCT day / ${BLOCK_DAYS}) FILTER (WHERE standing > 0)`,
    sql`count`,
    sql`report_day WHERE state_id = ${stateId} AND day <= ${day} AND ${currency}`,
  );
  const passed = keyOf(KIND.passed, stateId, block);
  const meets = sql`${currency} AND CASE fact >> 16
    WHEN ${passed} THEN ${offset} BETWEEN ${DETAIL} / ${BLOCK_DAYS} AND ${DETAIL} % ${BLOCK_DAYS}
    WHEN ${keyOf(KIND.standing, stateId, block)} THEN ${DETAIL} <= ${offset} ELSE true END`;
  return { keys: [passed, ...subjects.map((each) => keyOf(KIND.standing, stateId, each))], meets, count };
}

async function searchStays(services: Services, { from, atLeast = 0 }: Of<'stay'>, stateId: number): Promise<Search> {
  const least = packSeconds(atLeast);
  const { subjects, count } = await tally(
    services,
    sql`array_agg(DISTINCT month)`,
    sql`count`,
    sql`report_stay WHERE state_id = ${stateId} AND month >= ${readMonth(from)} AND seconds >= ${unpackSeconds(least)}`,
  );
  return {
    keys: subjects.map((month) => keyOf(KIND.stayed, stateId, month)),
    meets: sql`${DETAIL} >= ${least}`,
    count,
  };
}

async function searchScores(
  services: Services,
  { partner, from, outcome }: Of<'step' | 'rejection'>,
  stateId: number,
): Promise<Search> {
  const month = readMonth(from);
  const { subjects, count } = await tally(
    services,
    sql`array_agg(DISTINCT party_id)`,
    { good: sql`good`, bad: sql`bad`, any: sql`good + bad` }[outcome ?? 'any'],
    sql`report_score WHERE month >= ${month} AND state_id = ${stateId} AND party_id = (SELECT id FROM party WHERE identifier = ${partner})`,
  );
  const kinds = outcome ? [KIND[outcome]] : [KIND.good, KIND.bad];
  const keys = subjects.flatMap((party) => kinds.map((kind) => keyOf(kind, stateId, party)));
  return { keys, meets: sql`${DETAIL} >= ${month * TENTHS}`, count };
}

export function searchFor(services: Services, filter: ListFilter, stateId: number): Promise<Search> {
  if (filter.of === 'day') return searchDay(services, filter, stateId);
  return filter.of === 'stay' ? searchStays(services, filter, stateId) : searchScores(services, filter, stateId);
}
