// A bulk action's life until the worker takes it: select, preview, start; and stop.
import sql, { join, type Sql } from 'sql-template-tag';
import { v7 as timeOrderedId } from 'uuid';
import { Refusal } from '../../auth/refusal';
import { demand, type Principal } from '../../auth/roles';
import { OF_COMPENSATION } from '../../queries/queue/cycles';
import { matching, ORDERS, QUEUE, type QueueFilter, VERSION } from '../../queries/queue/source';
import type { BulkAction, BulkPreview, BulkResult } from '../../queries/queue/views';
import { allOf, select } from '../../queries/select';
import type { Services } from '../../runtime/services';
import { DISPUTABLE, demandAssignee, demandFuture } from '../cycles';
import { idOf, notFound, operation } from '../operation';
import type { Seen } from '../seen';

const MOST_SELECTED = 100_000;
const NAMES_SHOWN = 5;

export interface Selection {
  filter?: QueueFilter;
  /** Without them, all that match. */
  items?: (Seen & { id: string })[];
}

export interface Choice {
  bulk: string;
  action: BulkAction;
  /** Those that were unticked. */
  except?: string[];
}

/** Approvals and ways out of errors take a decision each. An error's first reason is its state, and no escalation. */
const APPLICABLE: Record<BulkAction, Sql> = {
  retry: sql`retriable`,
  resolve: sql`kind IN ('unmatched', 'delivery')
    OR kind = 'error' AND NOT retriable AND cardinality(reasons) > 1
    OR kind = 'escalation' AND NOT reasons <@ ${[...DISPUTABLE, ...OF_COMPENSATION]}::text[]`,
  postpone: sql`timed`,
  assign: sql`true`,
};
const ACTIONS = join(
  Object.entries(APPLICABLE).map(([action, applies]) => sql`CASE WHEN ${applies} THEN ${action}::text END`),
);

/** Freezes the items with their versions. What joins the queue later is no part of it. */
export async function selectItems(services: Services, principal: Principal, { filter = {}, items }: Selection) {
  demand(principal, 'resolve');
  const id = timeOrderedId();
  const ticked = sql`(SELECT id, min(seen) AS seen
    FROM unnest(${items?.map(({ id }) => id) ?? []}::uuid[], ${items?.map(({ seen }) => seen ?? null) ?? []}::int[])
      AS given (id, seen) GROUP BY id) ticked`;
  // Under a filter by reason, a cycle's other escalations are not what was selected.
  const reasons = filter.reason === undefined ? sql`reasons` : sql`ARRAY[${filter.reason}::text]`;
  const [{ total } = { total: 0 }] = await select<{ total: number }>(
    services,
    sql`WITH chosen AS (
          SELECT id, subject, kind, name, amount, currency, retriable, timed, ${reasons} AS reasons,
                 coalesce(ticked.seen, ${VERSION}) AS seen,
                 row_number() OVER (ORDER BY subject, ${ORDERS.priority.rank}, id) AS position
          FROM ${QUEUE} LEFT JOIN ${ticked} USING (id)
          WHERE ${items ? sql`ticked.id IS NOT NULL` : matching(principal, filter)} LIMIT ${MOST_SELECTED + 1}),
        counted AS (SELECT count(*)::int AS total FROM chosen),
        head AS (INSERT INTO bulk (id, actor_id, total)
                 SELECT ${id}, ${principal.actorId}, total FROM counted WHERE total <= ${MOST_SELECTED}),
        frozen AS (
          INSERT INTO bulk_item (bulk_id, position, id, seen, subject, kind, name, reasons, amount, currency, actions)
          SELECT ${id}, position, id, seen, subject, kind, name, reasons, amount, currency,
                 array_remove(ARRAY[${ACTIONS}], NULL)
          FROM chosen, counted WHERE total <= ${MOST_SELECTED})
        SELECT total FROM counted`,
  );
  if (total > MOST_SELECTED)
    throw new Refusal(400, `A selection holds at most ${MOST_SELECTED} items. Narrow the filters.`);
  return { id, total };
}

export async function previewBulk(services: Services, principal: Principal, choice: Choice): Promise<BulkPreview> {
  demand(principal, 'resolve');
  const { action, except = [] } = choice;
  const id = idOf('selection', choice.bulk);
  const kept = allOf(sql`bulk_id = ${id}`, sql`id <> ALL(${except}::uuid[])`);
  const listOf = (rows: Sql) => sql`(SELECT coalesce(json_agg(each), '[]') FROM (${rows}) each)`;
  const [preview] = await select<BulkPreview>(
    services,
    sql`WITH fit AS (SELECT * FROM bulk_item WHERE ${kept} AND ${action} = ANY(actions))
        SELECT (SELECT count(*)::int FROM bulk_item WHERE ${kept}) AS total,
               ${listOf(sql`SELECT subject, count(*) FROM fit GROUP BY 1 ORDER BY 1`)} AS groups,
               (SELECT count(*)::int FROM fit WHERE NOT EXISTS (SELECT FROM work_item WHERE id = fit.id)) AS gone,
               ${listOf(sql`SELECT currency, sum(abs(amount))::text AS amount FROM fit
                            WHERE amount IS NOT NULL GROUP BY 1 ORDER BY 1`)} AS amounts,
               ARRAY(SELECT name FROM fit ORDER BY position LIMIT ${NAMES_SHOWN}) AS names
        FROM bulk WHERE id = ${id}`,
  );
  if (!preview) throw notFound('selection', id);
  return preview;
}

interface Order extends Choice {
  reason: string;
  until?: Date;
  assignee?: string | null;
}

const about = { permission: 'resolve', kind: 'bulk', subject: ({ bulk }: { bulk: string }) => bulk } as const;

const CLAIM = 'select actor_id as "actorId", started_at is not null as started from bulk where id = $1 for update';
const UNTICK = 'delete from bulk_item where bulk_id = $1 and id = any($2::uuid[])';
const START = `update bulk set started_at = now(), action = $2, reason = $3, until = $4, assignee = $5,
  token_id = $6, total = (select count(*) from bulk_item where bulk_id = $1) where id = $1`;

export const startBulk = operation<Order>(
  { ...about, action: 'start bulk action', detail: ({ action }) => action, reason: ({ reason }) => reason },
  async (services, { actorId, tokenId }, { bulk, action, except = [], reason, until, assignee }) => {
    if ((action === 'postpone') !== (until !== undefined))
      throw new Refusal(400, 'until: give it to postpone, and only then.');
    if ((action === 'assign') !== (assignee !== undefined))
      throw new Refusal(400, 'assignee: give it, or null, to assign, and only then.');
    if (until) demandFuture(until);
    await demandAssignee(services, assignee);
    const { transaction } = services;
    const { rows } = await transaction.query<{ actorId: number; started: boolean }>(CLAIM, [idOf('selection', bulk)]);
    if (!rows[0]) throw notFound('selection', bulk);
    if (rows[0].actorId !== actorId) throw new Refusal(403, 'Only whoever made a selection may act on it.');
    if (rows[0].started) throw new Refusal(409, 'This selection has already been acted on.');
    transaction.send(UNTICK, [bulk, except]);
    transaction.send(START, [bulk, action, reason.trim(), until, assignee, tokenId]);
  },
);

const RUNNING = 'select from bulk where id = $1 and started_at is not null and finished_at is null for update';
const STOP = `with left_out as (
    update bulk_item set status = 'skipped', result = $2 where bulk_id = $1 and status = 'pending' returning 1)
  update bulk set finished_at = now(), skipped = skipped + (select count(*) from left_out) where id = $1`;

/** What has been done stays done. */
export const stopBulk = operation<{ bulk: string }>(
  { ...about, action: 'stop bulk action' },
  async ({ transaction }, _, { bulk }) => {
    const { rows } = await transaction.query(RUNNING, [idOf('bulk action', bulk)]);
    if (rows.length === 0) throw new Refusal(409, 'It is not running.');
    transaction.send(STOP, [bulk, JSON.stringify({ cause: 'stopped' } satisfies BulkResult)]);
  },
);
