// The orders in which cycles are listed. Each reads one page from an index, however many cycles there are.
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import { MAX, NIL } from 'uuid';
import { z } from 'zod';
import type { Services } from '../runtime/services';
import { AMID_RUN, IN_RUN, inEachCurrency, isIn, type Run, sizesOf, tableOf } from './cycle-runs';
import { ofAges, ofAgesAndAmounts, ofAmounts, ofEscalated, type Selection, unplanned } from './cycle-selection';
import { ourIdentifiers } from './our-side';
import { badCursor, idCursor, olderThan } from './paging';
import { allOf, select } from './select';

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

/** The cycles to choose from: some are read whole and sorted, and the others are read in order until the page is full. */
interface Reading {
  /** Each is a table `cycle`. */
  whole: Sql[];
  inOrder: Run[];
}

/** Reading so many costs about what it does to find a page of them, in order, among a million. */
const FEW = 4000;

type Order = Key | 'id';
const followsRuns = (order: Order) => order !== 'deadline' && order !== 'partner';

/** A run in which another index leads to few cycles is read by that index, since its own order may never meet them. */
async function readingOf(services: Services, selection: Selection, order: Order): Promise<Reading> {
  const { narrow, source, byRun, ages, amounts, escalated } = selection;
  if (narrow && order !== selection.indexedBy)
    return { whole: [sql`(SELECT * FROM ${source} OFFSET 0) cycle`], inOrder: [] };
  const leads = [
    order !== 'since' && (followsRuns(order) || byRun) && escalated && { rows: ofEscalated, most: FEW },
    order !== 'amount' && amounts && { rows: ofAmounts, most: FEW },
    ((order !== 'since' && ages) || (!followsRuns(order) && byRun && !amounts)) && { rows: ofAges, most: FEW },
    // No index has both, so counting these reads them.
    ages && amounts && { rows: ofAgesAndAmounts, most: FEW / 4 },
  ];
  const reading: Reading = { whole: [], inOrder: selection.runs.filter(({ timed }) => timed || order !== 'deadline') };
  for (const lead of leads) {
    if (!lead || reading.inOrder.length === 0) continue;
    const { few, many } = await sizesOf(services, reading.inOrder, lead.rows(selection, empty), lead.most);
    if (few.length > 0)
      reading.whole.push(
        sql`(SELECT cycle.* FROM ${tableOf(few)}, LATERAL (${lead.rows(selection, sql`*`)}) cycle) cycle`,
      );
    reading.inOrder = many;
  }
  return reading;
}

const unionOf = (queries: Sql[]): Sql => sql`(${join(queries, ' UNION ALL ')}) found`;

/** What the index of an order can check by itself. */
function checkedBy(order: Order, { ages, agesById, amounts, escalated }: Selection): Sql {
  if (order === 'amount') return allOf(amounts, ages && unplanned(ages));
  return allOf(order === 'since' ? allOf(ages, escalated) : agesById, amounts && unplanned(amounts));
}

/** A source in order of deadline gives no other order without being read whole. */
const ledByDue = ({ indexedBy }: Selection) => indexedBy === 'deadline';

async function newestFirst(services: Services, selection: Selection, rest: Sql, count: number): Promise<Sql> {
  const { source, unmet, where, narrow, byRun } = selection;
  const page = (found: Sql) => sql`SELECT id, NULL AS value FROM ${found} ORDER BY id DESC LIMIT ${count}`;
  if (narrow || !(byRun || ledByDue(selection))) return page(sql`${source} WHERE ${unplanned(unmet)} AND ${rest}`);
  const reading = await readingOf(services, selection, 'id');
  const found = unionOf([
    ...reading.whole.map((table) => sql`SELECT id FROM ${table} WHERE ${unplanned(where)} AND ${rest}`),
    sql`SELECT id FROM ${tableOf(reading.inOrder)}, LATERAL (
      SELECT id FROM cycle WHERE ${AMID_RUN} AND ${checkedBy('id', selection)} AND ${unplanned(selection.others)} AND ${rest}
      ORDER BY definition_id DESC, id DESC LIMIT ${count}) newest`,
  ]);
  return page(found);
}

interface Sorting {
  key: Key;
  downwards: boolean;
  after?: Place;
  count: number;
  /** The ids of our own parties, which only the order by partner needs. */
  ours: number[];
}

function termsOf({ downwards, after }: Sorting) {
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
  return { way, past, pastInRun };
}

const inRuns = (selection: Selection, runs: Run[]): Sql =>
  unplanned(allOf(selection.where, selection.byRun && isIn(runs)));

const PARTY_RANK = sql`lower(coalesce(name, identifier)) || ' ' || party.id`;

function byPartner(selection: Selection, { whole, inOrder }: Reading, sorting: Sorting): Sql[] {
  const { ours, count } = sorting;
  const { way, pastInRun } = termsOf(sorting);
  const parties = sql`(SELECT id AS party, ${PARTY_RANK} AS sorted FROM party
    WHERE id <> ALL(${ours}::int[]) ORDER BY 2 ${way} OFFSET 0) parties`;
  const source = ledByDue(selection) ? sql`cycle` : selection.source;
  const weSupply = sql`supplier_id = ANY(${ours}::int[])`;
  const sides = [
    { side: raw('supplier_id'), applies: sql`true` },
    ...(ours.length > 0 ? [{ side: raw('buyer_id'), applies: weSupply }] : []),
  ];
  return [
    ...whole.map(
      (table) => sql`SELECT id, sorted FROM ${table}, LATERAL (SELECT ${PARTY_RANK} AS sorted FROM party
          WHERE party.id = CASE WHEN ${weSupply} THEN buyer_id ELSE supplier_id END AND party.id <> ALL(${ours}::int[])) party
        WHERE ${pastInRun(sql`sorted`)} AND ${unplanned(selection.where)}`,
    ),
    // Without the party in the order, the planner walks all the ids for each party that has no cycle.
    ...(inOrder.length > 0 ? sides : []).map(
      ({ side, applies }) => sql`(SELECT id, sorted FROM ${parties}, LATERAL (
          SELECT id FROM ${source} WHERE ${side} BETWEEN party AND party AND ${applies}
            AND ${pastInRun(sql`sorted`)} AND ${inRuns(selection, inOrder)}
          ORDER BY ${side} ${way}, id ${way} LIMIT ${count}) run
        ORDER BY sorted ${way}, id ${way} LIMIT ${count})`,
    ),
  ];
}

function byColumn(
  selection: Selection,
  { whole, inOrder }: Reading,
  sorting: Sorting,
  key: Exclude<Key, 'partner'>,
): Sql[] {
  const { count } = sorting;
  const { way, past, pastInRun } = termsOf(sorting);
  const column = raw(key);
  const ahead = sql`${column} IS NOT NULL AND ${past(column)}`;
  const columns = sql`id, ${column} AS sorted`;
  const found = whole.map(
    (table) => sql`SELECT ${columns} FROM ${table} WHERE ${ahead} AND ${unplanned(selection.where)}`,
  );
  if (inOrder.length === 0) return found;
  if (key === 'deadline') {
    const soonest = sql`(SELECT ${columns} FROM cycle WHERE ${allOf(ahead, selection.due, inRuns(selection, inOrder))}
      ORDER BY deadline ${way}, id ${way} LIMIT ${count})`;
    return [...found, soonest];
  }
  const first = (bound: Sql, inIndex: Sql) => sql`
    SELECT ${columns} FROM cycle WHERE ${bound} AND ${checkedBy(key, selection)} AND ${unplanned(selection.others)}
    ORDER BY ${inIndex} ${way}, id ${way} LIMIT ${count}`;
  const inRun = {
    state: () => first(sql`${AMID_RUN} AND ${pastInRun(sql`run.name COLLATE "C"`)}`, sql`definition_id`),
    since: () => first(allOf(IN_RUN, ahead), column),
    amount: () =>
      inEachCurrency(
        (inCurrency) => first(allOf(IN_RUN, inCurrency, ahead), sql`currency ${way}, amount`),
        selection.currency,
      ),
  };
  const firstOfEach = sql`SELECT id, sorted FROM ${tableOf(inOrder)}, LATERAL (${inRun[key]()}) first`;
  return [...found, firstOfEach];
}

async function byValue(services: Services, selection: Selection, sorting: Sorting): Promise<Sql | false> {
  const { key, count } = sorting;
  const { way } = termsOf(sorting);
  const reading = await readingOf(services, selection, key);
  if (reading.whole.length + reading.inOrder.length === 0) return false;
  const found = unionOf(
    key === 'partner' ? byPartner(selection, reading, sorting) : byColumn(selection, reading, sorting, key),
  );
  const text =
    key === 'since' || key === 'deadline'
      ? sql`to_char(sorted AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
      : sql`sorted::text`;
  return sql`SELECT id, ${text} AS value FROM (
    SELECT id, sorted FROM ${found} ORDER BY sorted ${way}, id ${way} LIMIT ${count}) page ORDER BY sorted ${way}, id ${way}`;
}

function lacking({ key, ours }: Sorting): Sql | undefined {
  if (key === 'deadline' || key === 'amount') return sql`${raw(key)} IS NULL`;
  if (key !== 'partner') return undefined;
  return sql`(supplier_id IS NULL OR supplier_id = ANY(${ours}::int[]) AND (buyer_id IS NULL OR buyer_id = ANY(${ours}::int[])))`;
}

async function ourPartyIds(services: Services): Promise<number[]> {
  const own = [...(await ourIdentifiers(services))];
  const ours = await select<{ id: number }>(services, sql`SELECT id FROM party WHERE identifier = ANY(${own}::text[])`);
  return ours.map(({ id }) => id);
}

/** The next `count` places or more, if there are so many. The cycles that have no value to sort by come last. */
export async function placesIn(
  services: Services,
  selection: Selection,
  { sort, cursor, count }: { sort?: z.output<typeof cycleSort>; cursor?: string; count: number },
): Promise<Place[]> {
  const read = (query: Sql | false) => (query ? select<Place>(services, query) : []);
  const key = KEYS.find((each) => sort?.endsWith(each));
  const after = cursor === undefined ? undefined : placeOf(cursor, key);
  const inRest = after?.value === null;
  const older = inRest && olderThan(sql`id`, after.id);
  if (!key) return read(await newestFirst(services, selection, allOf(older), count));

  const ours = key === 'partner' ? await ourPartyIds(services) : [];
  const sorting = { key, downwards: sort !== key, after, count, ours };
  const valued = inRest ? [] : await read(await byValue(services, selection, sorting));
  const valueless = lacking(sorting);
  if (valued.length === count || !valueless) return valued;
  return [
    ...valued,
    ...(await read(await newestFirst(services, selection, allOf(older, unplanned(valueless)), count))),
  ];
}
