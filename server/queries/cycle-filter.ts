// Which cycles a list holds. The API and the console's address take the same filter.
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { flag, text } from '../api/validation';
import { phaseOf } from '../engine/decide';
import type { Services } from '../runtime/services';
import { storedVersions } from './definitions';
import { ourIdentifiers } from './our-side';
import { allOf, holds, select } from './select';
import type { CycleSummary } from './views';

export const PHASES = ['running', 'done', 'cancelled', 'error'] as const satisfies CycleSummary['phase'][];

const name = text(250);
const amount = z.string().regex(/^-?\d{1,30}(\.\d{1,12})?$/, 'must be a decimal number, such as 1200.50');
/** A saved view of what is late must stay so tomorrow. An address turns a plus into a space. */
const RELATIVE = /^now(?:([-+ ])(\d{1,4})([hd]))?$/;
const INSTANT_FORMS = 'must be an ISO 8601 time, a day in UTC, or such as now, now-7d or now+12h';
const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date(), z.string().regex(RELATIVE, INSTANT_FORMS)], INSTANT_FORMS)
  .refine((time) => !time.startsWith('0000'), 'must be after the year 0');

function dateOf(time: string): Date {
  const [relative, sign, count = 0, unit] = RELATIVE.exec(time) ?? [];
  const hours = Number(count) * (unit === 'd' ? 24 : 1) * (sign === '-' ? -1 : 1);
  return new Date(relative ? Date.now() + hours * 3_600_000 : time);
}

/** A range of time holds its start and not its end. A range of amounts holds both. */
export const cycleFilter = z
  .object({
    process: name,
    state: name,
    /** Of its process's definition. */
    version: z.coerce.number<number>('must be a number').int().min(1),
    phase: z.enum(PHASES),
    key: name,
    /** Any identifier of its buyer or its supplier. */
    partner: name,
    currency: name,
    minAmount: amount,
    maxAmount: amount,
    sinceFrom: instant,
    sinceTo: instant,
    dueFrom: instant,
    dueTo: instant,
    test: flag,
    /** It is in a final state. */
    ended: flag,
    escalated: flag,
    /** Its cancellation awaits approval. */
    approval: flag,
    /** It is escalated, and assigned to this user. */
    assignee: name,
  })
  .partial();

export type CycleFilter = z.output<typeof cycleFilter>;

/** Reads only the escalated cycles' snapshots. A user's text cannot pass for a member, since its quotes are escaped. */
const escalatedWith = (member: string, value: string): Sql =>
  sql`escalated AND strpos(snapshot, ${`"${member}":${JSON.stringify(value)}`}) > 0`;

const AWAITS_APPROVAL = escalatedWith('status', 'awaiting-approval');

/** The states that the filter lets through, as rows `run (name, version)`: one for each version that has the state. */
async function statesIn(services: Services, { process, state, phase, version, ended }: CycleFilter): Promise<Sql> {
  const versions = (await storedVersions(services, process)).filter(
    (each) => each.version === (version ?? each.version),
  );
  const runs = versions.flatMap(({ id, definition }) =>
    [...definition.states.values()]
      .filter((each) => each.name === (state ?? each.name) && (phase === undefined || phaseOf(each) === phase))
      .filter(({ final }) => final === (ended ?? final))
      .map(({ name }) => ({ id, name })),
  );
  return sql`unnest(${runs.map((run) => run.name)}::text[], ${runs.map((run) => run.id)}::int[]) AS run (name, version)`;
}

/** Looked up beforehand, so that the planner knows whether the party has ten cycles or half of them all. */
async function tradesWith(services: Services, identifier: string): Promise<Sql> {
  const [party] = await select<{ id: number }>(
    services,
    sql`SELECT id FROM party WHERE identifier = ${identifier}
        UNION ALL SELECT party_id FROM party_alias WHERE identifier = ${identifier} AND certain LIMIT 1`,
  );
  return party ? sql`(buyer_id = ${party.id} OR supplier_id = ${party.id})` : sql`false`;
}

const within = (column: Sql, from?: string, to?: string): (Sql | false)[] => [
  from !== undefined && sql`${column} >= ${dateOf(from)}`,
  to !== undefined && sql`${column} < ${dateOf(to)}`,
];

/** BETWEEN keeps definition_id in the order, which only the indexes by state give. */
export const IN_RUN = sql`state = run.name AND definition_id BETWEEN run.version AND run.version`;

/** As many as can be read and sorted at once. */
const FEW = 10_000;

/** The planner cannot tell, since it knows neither which states are rare nor how they go with an order. */
async function areFew(services: Services, cycles: Sql): Promise<boolean> {
  return (await select(services, sql`${cycles} OFFSET ${FEW} LIMIT 1`)).length === 0;
}

export interface Selection {
  /** The table, or only its rows in the filter's states where those are few. */
  source: Sql;
  /** The states, from `statesIn`. */
  runs: Sql;
  /** What a cycle must meet within its run. */
  withinRun: Sql;
  /** The whole filter, as one condition on `cycle`. */
  where: Sql;
  /** An index leads to the few cycles that it can let through. */
  narrow: boolean;
  byState: boolean;
  /** The ids of our own parties. */
  ours: number[];
}

export async function selectionOf(services: Services, filter: CycleFilter): Promise<Selection> {
  const { process, state, phase, key, partner, currency, minAmount, maxAmount, test, escalated, approval } = filter;
  const narrowing = [
    key !== undefined && sql`key = ${key}`,
    partner !== undefined && (await tradesWith(services, partner)),
    ...within(sql`deadline`, filter.dueFrom, filter.dueTo),
    filter.assignee !== undefined && escalatedWith('assignee', filter.assignee),
  ];
  const amounts = [
    minAmount !== undefined && sql`amount >= ${minAmount}::numeric`,
    maxAmount !== undefined && sql`amount <= ${maxAmount}::numeric`,
  ];
  const ages = within(sql`since`, filter.sinceFrom, filter.sinceTo);
  const withinRun = allOf(
    ...narrowing,
    ...amounts,
    ...ages,
    currency !== undefined && sql`currency = ${currency}`,
    holds(test, sql`test`),
    holds(escalated, sql`escalated`),
    holds(approval, AWAITS_APPROVAL),
  );
  const runs = await statesIn(services, filter);
  const byState = (process ?? state ?? phase ?? filter.version ?? filter.ended) !== undefined || ages.some(Boolean);
  const where = allOf(
    process !== undefined && sql`process = ${process}`,
    state !== undefined && sql`state = ${state}`,
    byState && sql`(state, definition_id) IN (SELECT * FROM ${runs})`,
    withinRun,
  );
  const own = [...(await ourIdentifiers(services))];
  const ours = await select<{ id: number }>(services, sql`SELECT id FROM party WHERE identifier = ANY(${own}::text[])`);
  const indexed =
    [...narrowing, test, escalated, approval].some(Boolean) ||
    (amounts.some(Boolean) &&
      (await areFew(services, sql`SELECT FROM cycle WHERE ${allOf(...amounts)} ORDER BY amount`)));
  const inRuns = (columns: Sql) =>
    sql`SELECT cycle.* FROM ${runs}, LATERAL (SELECT ${columns} FROM cycle WHERE ${IN_RUN} OFFSET 0) cycle`;
  const rare = byState && !indexed && (await areFew(services, inRuns(sql`id`)));
  return {
    source: rare ? sql`(${inRuns(sql`*`)}) cycle` : sql`cycle`,
    ours: ours.map(({ id }) => id),
    runs,
    withinRun,
    where,
    narrow: indexed || rare,
    byState,
  };
}
