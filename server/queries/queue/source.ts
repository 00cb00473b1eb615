// The queue as SQL. Its list, its counts and a selection all read this, and so agree.
import sql, { join, type Sql } from 'sql-template-tag';
import type { Principal } from '../../auth/roles';
import { builtInProcesses } from '../../processes';
import { allOf, holds } from '../select';
import { versionOf } from '../versions';
import { DAYS_A_DIGIT, type QueueKind, type QueueSort } from './views';

export interface QueueFilter {
  kind?: QueueKind;
  process?: string;
  /** Any identifier of the party. */
  partner?: string;
  reason?: string;
  currency?: string;
  assignee?: string;
  mine?: boolean;
  assigned?: boolean;
}

export const CANCELLATION_APPROVAL = 'approval';

const ASKS_APPROVAL = join(
  [
    sql`${CANCELLATION_APPROVAL} = ANY(reasons)`,
    ...builtInProcesses.flatMap(({ name, approvals }) =>
      approvals ? sql`(process = ${name} AND reasons && ${approvals}::text[])` : [],
    ),
  ],
  ' OR ',
);

/**
 * One trouble may show in two places, and is listed where it is put right: a rejected document under its failed
 * invoice, a failed delivery under the invoice that it did not route, and a conflict under the document that is held.
 */
const TOLD_ELSEWHERE = sql`
  SELECT other.id FROM work_item one JOIN work_item other ON other.id = one.related
  WHERE one.related IS NOT NULL AND one.kind = 'error' AND other.reasons[1] = 'rejected'
  UNION ALL
  SELECT one.id FROM work_item one JOIN work_item other ON other.id = one.related
  WHERE one.related IS NOT NULL AND one.kind IN ('escalation', 'delivery')
    AND (one.kind = 'escalation' OR other.reasons[1] = 'RoutingFailed')`;

/** The table `item`. NOT IN is hashed once, where an anti-join may loop, and sorts all to give the first few. */
export const QUEUE = sql`(
  SELECT id, subject, name, process, reasons, parties, since, amount, currency, assignee, retriable, timed,
         CASE WHEN ${ASKS_APPROVAL} THEN 'approval' ELSE kind END AS kind
  FROM work_item WHERE id NOT IN (${TOLD_ELSEWHERE})) item`;

export const VERSION = sql`
  CASE WHEN subject = 'cycle' THEN (SELECT seq FROM cycle WHERE cycle.id = item.id) ELSE ${versionOf(sql`item.id`)} END`;

export const isAssignedTo = ({ actorId }: Principal): Sql =>
  sql`assignee = (SELECT name FROM actor WHERE id = ${actorId} AND kind = 'user')`;

const identifiersOf = (partner: string): Sql => sql`${partner}::text || ARRAY(
  SELECT alias.identifier FROM party_alias given JOIN party_alias alias USING (party_id)
  WHERE given.identifier = ${partner} AND given.certain AND (alias.certain OR NOT EXISTS (
    SELECT FROM party_alias shared WHERE shared.identifier = alias.identifier AND shared.party_id <> alias.party_id)))`;

export function matching(principal: Principal, filter: QueueFilter): Sql {
  const { kind, process, partner, reason, currency, assignee } = filter;
  return allOf(
    kind !== undefined && sql`kind = ${kind}`,
    process !== undefined && sql`process = ${process}`,
    partner !== undefined && sql`parties && (SELECT ${identifiersOf(partner)})`,
    reason !== undefined && sql`${reason} = ANY(reasons)`,
    currency !== undefined && sql`currency = ${currency}`,
    assignee !== undefined && sql`assignee = ${assignee}`,
    holds(filter.mine, isAssignedTo(principal)),
    holds(filter.assigned, sql`assignee IS NOT NULL`),
  );
}

const SECONDS = sql`date_part('epoch', since)`;
const DIGITS = sql`CASE WHEN abs(amount) >= 1 THEN length(trunc(abs(amount))::text) ELSE 0 END`;
const ONE_GROUP = sql`''::text`;

/** Each order is by a group, then a rank, then the id. None changes with the clock, so a cursor stays good. */
export const ORDERS: Record<QueueSort, { group: Sql; rank: Sql }> = {
  priority: { group: ONE_GROUP, rank: sql`${SECONDS} - ${DIGITS} * ${DAYS_A_DIGIT * 86_400}::int` },
  oldest: { group: ONE_GROUP, rank: SECONDS },
  newest: { group: ONE_GROUP, rank: sql`-${SECONDS}` },
  // Currencies do not compare, so each has its own run. Items without an amount come last.
  amount: {
    group: sql`CASE WHEN amount IS NULL THEN '~~' ELSE coalesce(currency, '~') END`,
    rank: sql`coalesce(-abs(amount), 0)`,
  },
};
