// A filter as SQL, and the index to read it by. That is chosen here, by counting, since the planner knows neither
// which states are rare nor how a condition goes with an order.
import sql, { join, type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { type CycleFilter, dateOf } from './cycle-filter';
import { AMID_RUN, IN_RUN, inEachCurrency, isIn, type Run, runsOf } from './cycle-runs';
import { allOf, holds, select } from './select';

export interface Selection {
  /** A table `cycle`: all of it, or what one index leads to. */
  source: Sql;
  /** The source is small enough to be read whole. */
  narrow: boolean;
  /** What its rows must still meet. Where that is nothing, its index alone can count them. */
  unmet: Sql;
  /** The whole filter, as one condition on `cycle`. */
  where: Sql;
  /** It asks for something that the indexes by run have. */
  byRun: boolean;
  runs: Run[];
  /** What it asks of the age, and the same as `cycle_state` has it. */
  ages: Sql | false;
  agesById: Sql | false;
  /** What it asks of the amount and its currency. */
  amounts: Sql | false;
  currency?: string;
  /** All else that a cycle must meet within its run. */
  others: Sql;
  /** The part of that which is about the deadline. */
  due: Sql | false;
  /** It asks only for escalated cycles, which have an index by run. */
  escalated: Sql | false;
  /** The order in which an index has the source's cycles and no others. */
  indexedBy?: 'deadline' | 'since';
}

/** Checks a condition on each row that is read, and keeps it from leading the planner to another index. */
export const unplanned = (condition: Sql): Sql => sql`CASE WHEN ${condition} THEN true END`;

const inRun = (columns: Sql, condition: Sql, order: Sql): Sql =>
  sql`SELECT ${columns} FROM cycle WHERE ${IN_RUN} AND ${AMID_RUN} AND ${condition} ORDER BY ${order} OFFSET 0`;

/** The cycles of a run that are of the ages asked for. */
export const ofAges = ({ ages }: Selection, columns: Sql): Sql => inRun(columns, allOf(ages), sql`since`);

/** Those of them that are escalated. */
export const ofEscalated = ({ ages, escalated }: Selection, columns: Sql): Sql =>
  inRun(columns, allOf(escalated, ages), sql`since`);

/** The cycles of a run that are of the amounts asked for. */
export const ofAmounts = ({ amounts, currency }: Selection, columns: Sql): Sql =>
  inEachCurrency((inCurrency) => inRun(columns, allOf(inCurrency, amounts), sql`currency, amount`), currency);

/** Those of both, by whichever index the planner takes for the narrower. */
export const ofAgesAndAmounts = ({ ages, amounts, currency }: Selection, columns: Sql): Sql =>
  inEachCurrency(
    (inCurrency) => sql`SELECT ${columns} FROM cycle WHERE ${allOf(IN_RUN, inCurrency, amounts, ages)} OFFSET 0`,
    currency,
  );

const anyAsked = (...conditions: (Sql | false)[]): Sql | false => conditions.some(Boolean) && allOf(...conditions);

/** Reads only the escalated cycles' snapshots. A user's text cannot pass for a member, since its quotes are escaped. */
const escalatedWith = (member: string, value: string): Sql =>
  sql`escalated AND strpos(snapshot, ${`"${member}":${JSON.stringify(value)}`}) > 0`;

const AWAITS_APPROVAL = escalatedWith('status', 'awaiting-approval');

const within = (column: Sql, from?: string, to?: string, as = (date: Date) => sql`${date}`): Sql | false =>
  anyAsked(
    from !== undefined && sql`${column} >= ${as(dateOf(from))}`,
    to !== undefined && sql`${column} < ${as(dateOf(to))}`,
  );

const inUtc = (instant: Sql | Date): Sql => sql`(${instant}::timestamptz AT TIME ZONE 'UTC')`;

/** Looked up beforehand, so that the planner knows whether the party has ten cycles or half of them all. */
async function partyOf(services: Services, identifier: string): Promise<number | null> {
  const [party] = await select<{ id: number }>(
    services,
    sql`SELECT id FROM party WHERE identifier = ${identifier}
        UNION ALL SELECT party_id FROM party_alias WHERE identifier = ${identifier} AND certain LIMIT 1`,
  );
  return party?.id ?? null;
}

/** An index that leads to all the cycles that a filter lets through, whatever their state. */
interface Lead {
  rows: Sql;
  /** Its rows are read whole, without being counted. */
  bounded?: boolean;
  indexedBy?: Selection['indexedBy'];
}

/** As a union, which merges the two sides' indexes by id, where OR would sort them. */
const cyclesOf = (party: number | null): Sql => sql`
  SELECT * FROM (SELECT *, supplier_id AS trader, true AS supplies FROM cycle UNION ALL SELECT *, buyer_id, false FROM cycle) sides
  WHERE trader = ${party} AND (supplies OR supplier_id IS DISTINCT FROM ${party})`;

/** Beyond this, a page is found sooner in its own order. */
const MOST_SORTED = 20_000;

async function narrowestOf(services: Services, leads: Lead[]): Promise<{ lead?: Lead; narrow: boolean }> {
  const certain = leads.find(({ bounded }) => bounded);
  if (certain || leads.length === 0) return { lead: certain, narrow: certain !== undefined };
  const counts = leads.map(
    ({ rows }) => sql`(SELECT count(*)::int FROM (SELECT FROM (${rows}) lead LIMIT ${MOST_SORTED}) found)`,
  );
  const [{ sizes = [] } = {}] = await select<{ sizes: number[] }>(
    services,
    sql`SELECT ARRAY[${join(counts)}] AS sizes`,
  );
  const least = Math.min(...sizes);
  if (least < MOST_SORTED) return { lead: leads[sizes.indexOf(least)], narrow: true };
  return { lead: leads[0], narrow: false };
}

export async function selectionOf(services: Services, filter: CycleFilter): Promise<Selection> {
  const { process, state, phase, key, partner, currency, minAmount, maxAmount, test, escalated, approval, assignee } =
    filter;
  const [allRuns, party] = await Promise.all([
    runsOf(services, filter),
    partner === undefined ? undefined : partyOf(services, partner),
  ]);
  const due = within(sql`deadline`, filter.dueFrom, filter.dueTo);
  const runs = allRuns.filter(({ timed }) => timed || !due);
  const ages = within(sql`since`, filter.sinceFrom, filter.sinceTo);
  const amounts = anyAsked(
    minAmount !== undefined && sql`amount >= ${minAmount}::numeric`,
    maxAmount !== undefined && sql`amount <= ${maxAmount}::numeric`,
    currency !== undefined && sql`currency = ${currency}`,
  );
  const ofKey = key !== undefined && sql`key = ${key}`;
  const ofParty = party !== undefined && sql`(buyer_id = ${party} OR supplier_id = ${party})`;
  const inTrouble = Boolean(escalated || approval || assignee !== undefined) && sql`escalated`;
  const flags = allOf(
    assignee !== undefined && escalatedWith('assignee', assignee),
    holds(test, sql`test`),
    holds(escalated, sql`escalated`),
    holds(approval, AWAITS_APPROVAL),
  );

  // OFFSET keeps the planner from walking all the ids instead, where the index does not have them in order.
  const byParty = party !== undefined && { rows: cyclesOf(party) };
  const byDue: Lead | false = due && {
    rows: sql`SELECT * FROM cycle WHERE ${due} ORDER BY deadline OFFSET 0`,
    indexedBy: 'deadline',
    // In any other order, whole states may have to be passed over before one cycle falls between two dates.
    bounded: filter.dueFrom !== undefined && filter.dueTo !== undefined,
  };
  const leads: (Lead | false | undefined)[] = [
    ofKey && { rows: sql`SELECT * FROM cycle WHERE ${ofKey} OFFSET 0`, bounded: true },
    inTrouble && { rows: sql`SELECT * FROM cycle WHERE escalated`, indexedBy: 'since' },
    byParty,
    test && { rows: sql`SELECT * FROM cycle WHERE test` },
    byDue,
  ];
  const { lead, narrow } = await narrowestOf(
    services,
    leads.filter((lead) => !!lead),
  );

  const byState = (process ?? state ?? phase ?? filter.version ?? filter.ended) !== undefined;
  const ofRun = allOf(byState && isIn(runs), ages, amounts);
  const others = allOf(ofKey, ofParty, due, flags);
  return {
    source: lead ? sql`(${lead.rows}) cycle` : sql`cycle`,
    narrow,
    unmet: allOf(ofRun, ofKey, lead !== byParty && ofParty, lead !== byDue && due, flags),
    where: allOf(ofRun, others),
    byRun: byState || Boolean(ages || amounts),
    runs,
    ages,
    agesById: within(inUtc(sql`since`), filter.sinceFrom, filter.sinceTo, inUtc),
    amounts,
    currency,
    others,
    due,
    escalated: inTrouble,
    indexedBy: lead?.indexedBy,
  };
}
