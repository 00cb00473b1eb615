// How the cycles behind a figure are found among the trails.
import sql, { join, type Sql } from 'sql-template-tag';
import { allOf, select } from '../queries/select';
import type { Services } from '../runtime/services';
import { BLOCK_DAYS, KIND, type Kind, keyOf, LARGEST_DETAIL, pack, packSeconds, TENTHS, unpackSeconds } from './facts';
import type { ListFilter } from './lists';
import { readDay, readMonth } from './periods';

interface Search {
  /** The keys of the facts that may count. */
  keys: number[];
  /** What a trail that has one of them must then meet. */
  meets: Sql;
  /** How many do, by the roll-ups. */
  count: number;
}

type Of<Figure> = Extract<ListFilter, { of: Figure }>;

/** A trail's facts are in order, so two binary searches say whether one lies between these, both included. */
const hasBetween = (least: bigint, most: bigint): Sql =>
  sql`width_bucket(${String(most)}::bigint, facts) > width_bucket(${String(least - 1n)}::bigint, facts)`;

const anyOf = (conditions: Sql[]): Sql => sql`(${join([...conditions, sql`false`], ' OR ')})`;

/** The facts of these subjects, from a detail upwards. */
function detailsFrom(least: number, kinds: Kind[], stateId: number, subjects: number[]): Omit<Search, 'count'> {
  const pairs = kinds.flatMap((kind) => subjects.map((subject) => [kind, stateId, subject] as const));
  return {
    keys: pairs.map((pair) => keyOf(...pair)),
    meets: anyOf(pairs.map((pair) => hasBetween(pack(...pair, least), pack(...pair, LARGEST_DETAIL)))),
  };
}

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
  const passed = (first: number, last: number) => pack(KIND.passed, stateId, block, first * BLOCK_DAYS + last);
  const spans = Array.from({ length: offset + 1 }, (_, first) =>
    hasBetween(passed(first, offset), passed(first, BLOCK_DAYS - 1)),
  );
  const standing = hasBetween(pack(KIND.standing, stateId, 0), pack(KIND.standing, stateId, block, offset));
  return {
    keys: [keyOf(KIND.passed, stateId, block), ...subjects.map((each) => keyOf(KIND.standing, stateId, each))],
    meets: sql`${currency} AND ${anyOf([standing, ...spans])}`,
    count,
  };
}

async function searchStays(services: Services, { from, atLeast = 0 }: Of<'stay'>, stateId: number): Promise<Search> {
  const least = packSeconds(atLeast);
  const { subjects, count } = await tally(
    services,
    sql`array_agg(DISTINCT month)`,
    sql`count`,
    sql`report_stay WHERE state_id = ${stateId} AND month >= ${readMonth(from)} AND seconds >= ${unpackSeconds(least)}`,
  );
  return { ...detailsFrom(least, [KIND.stayed], stateId, subjects), count };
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
  return { ...detailsFrom(month * TENTHS, kinds, stateId, subjects), count };
}

export function searchFor(services: Services, filter: ListFilter, stateId: number): Promise<Search> {
  if (filter.of === 'day') return searchDay(services, filter, stateId);
  return filter.of === 'stay' ? searchStays(services, filter, stateId) : searchScores(services, filter, stateId);
}
