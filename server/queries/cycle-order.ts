// The orders in which cycles are listed. Each reads one page from an index, however many cycles there are.
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { MAX, NIL } from 'uuid';
import { z } from 'zod';
import { IN_RUN, type Selection } from './cycle-filter';
import { badCursor, idCursor, olderThan } from './paging';
import { allOf } from './select';

const KEYS = ['since', 'deadline', 'amount', 'state', 'partner'] as const;
type Key = (typeof KEYS)[number];

/** Upwards, or downwards after a minus. */
export const cycleSort = z.templateLiteral([z.enum(['', '-']), z.enum(KEYS)], {
  error: `must be one of ${KEYS.join(', ')}, with a minus in front to sort downwards`,
});

/** A cycle's place in a list. `value` is null under the default order, and for a cycle that has none to sort by. */
export interface Place {
  id: string;
  value: string | null;
}

export const cursorOf = ({ id, value }: Place): string =>
  value === null ? id : `${id}.${Buffer.from(value).toString('base64url')}`;

const TIME = /^(?!0000)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const isTime = (value: string) => TIME.test(value) && new Date(value).toJSON() === value;
const isDecimal = (value: string) => /^-?\d+(\.\d+)?$/.test(value);
const VALID: Partial<Record<Key, (value: string) => boolean>> = { since: isTime, deadline: isTime, amount: isDecimal };

function placeOf(cursor: string, key?: Key): Place {
  const [id = '', encoded] = cursor.split('.');
  const value = encoded === undefined ? null : Buffer.from(encoded, 'base64url').toString();
  if (value !== null && (!key || VALID[key]?.(value) === false)) throw badCursor();
  return { id: idCursor(id), value };
}

function newestFirst({ source, runs, withinRun, where, narrow, byState }: Selection, rest: Sql, count: number): Sql {
  if (narrow || !byState)
    return sql`SELECT id, NULL AS value FROM ${source} WHERE ${where} AND ${rest} ORDER BY id DESC LIMIT ${count}`;
  // Left to itself the planner may walk all the ids to find the few cycles of a small process or a rare state.
  return sql`SELECT id, NULL AS value FROM ${runs}, LATERAL (
      SELECT id FROM cycle WHERE ${IN_RUN} AND ${withinRun} AND ${rest}
      ORDER BY definition_id DESC, id DESC LIMIT ${count}) newest
    ORDER BY id DESC LIMIT ${count}`;
}

function byValue(selection: Selection, key: Key, downwards: boolean, after: Place | undefined, count: number): Sql {
  const { source, runs, withinRun, where, narrow, ours } = selection;
  const [way, beyond] = [raw(downwards ? 'DESC' : 'ASC'), raw(downwards ? '<' : '>')];
  const past = (value: Sql) =>
    after
      ? sql`${value} ${beyond}= ${after.value} AND (${value} ${beyond} ${after.value} OR id ${beyond} ${after.id}::uuid)`
      : sql`true`;
  // Within a run the value is fixed, so the bound on the id can go to the index.
  const pastInRun = (value: Sql) =>
    after
      ? sql`${value} ${beyond}= ${after.value}
          AND id ${beyond} CASE WHEN ${value} = ${after.value} THEN ${after.id}::uuid ELSE ${downwards ? MAX : NIL}::uuid END`
      : sql`true`;
  const page = (found: Sql) => {
    const text =
      key === 'since' || key === 'deadline'
        ? sql`to_char(sorted AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
        : sql`sorted::text`;
    return sql`SELECT id, ${text} AS value FROM (
      SELECT id, sorted FROM ${found} ORDER BY sorted ${way}, id ${way} LIMIT ${count}) page ORDER BY sorted ${way}, id ${way}`;
  };

  if (key === 'partner') {
    const parties = sql`(SELECT id AS party, lower(coalesce(name, identifier)) || ' ' || id AS sorted FROM party
      WHERE id <> ALL(${ours}::int[]) ORDER BY 2 ${way} OFFSET 0) parties`;
    const rest = sql`${pastInRun(sql`sorted`)} AND ${where}`;
    const sides = [{ side: raw('supplier_id'), others: rest }];
    if (ours.length > 0)
      sides.push({ side: raw('buyer_id'), others: sql`supplier_id = ANY(${ours}::int[]) AND ${rest}` });
    const runs = sides.map(({ side, others }) =>
      narrow
        ? sql`SELECT id, sorted FROM ${parties} JOIN ${source} ON ${side} = party AND ${others}`
        : // Without the party in the order, the planner walks all the ids for each party that has no cycle.
          sql`(SELECT id, sorted FROM ${parties}, LATERAL (
            SELECT id FROM cycle WHERE ${side} BETWEEN party AND party AND ${others}
            ORDER BY ${side} ${way}, id ${way} LIMIT ${count}) run
          ORDER BY sorted ${way}, id ${way} LIMIT ${count})`,
    );
    return page(sql`(${join(runs, ' UNION ALL ')}) found`);
  }
  const column = raw(key);
  if (narrow || key === 'deadline' || key === 'amount') {
    return page(
      sql`(SELECT id, ${column} AS sorted FROM ${source} WHERE ${column} IS NOT NULL AND ${past(column)} AND ${where}) found`,
    );
  }
  const [bound, inIndex] =
    key === 'since'
      ? [past(column), sql`since ${way}, id ${way}`]
      : [pastInRun(sql`run.name COLLATE "C"`), sql`id ${way}`];
  return page(sql`${runs}, LATERAL (
    SELECT id, ${column} AS sorted FROM cycle WHERE ${IN_RUN} AND ${withinRun} AND ${bound}
    ORDER BY definition_id ${way}, ${inIndex} LIMIT ${count}) found`);
}

function lacking(key: Key, { ours }: Selection): Sql | undefined {
  if (key === 'deadline' || key === 'amount') return sql`${raw(key)} IS NULL`;
  if (key !== 'partner') return undefined;
  return sql`(supplier_id IS NULL OR supplier_id = ANY(${ours}::int[]) AND (buyer_id IS NULL OR buyer_id = ANY(${ours}::int[])))`;
}

/** Queries for `Place`s, to be read in turn until the page is full: the cycles that have no value come last. */
export function queriesFor(
  selection: Selection,
  sort: z.output<typeof cycleSort> | undefined,
  cursor: string | undefined,
  count: number,
): Sql[] {
  const key = KEYS.find((each) => sort?.endsWith(each));
  const after = cursor === undefined ? undefined : placeOf(cursor, key);
  const inRest = after?.value === null;
  const older = inRest && olderThan(sql`id`, after.id);
  if (!key) return [newestFirst(selection, allOf(older), count)];

  const valueless = lacking(key, selection);
  return [
    ...(inRest ? [] : [byValue(selection, key, sort !== key, after, count)]),
    ...(valueless ? [newestFirst(selection, allOf(older, valueless), count)] : []),
  ];
}
