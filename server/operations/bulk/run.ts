// A batch's deeds, audit entries and results commit together, so each item is done once, whatever crashes.
import { auditWithin } from '../../auth/audit';
import { DEAD_TOKENS } from '../../auth/tokens';
import type { BulkResult } from '../../queries/queue/views';
import type { Services } from '../../runtime/services';
import { isolating, type Transaction } from '../../store/transaction';
import type { Acting } from '../operation';
import { changesSince, type ItemKind } from '../seen';
import { DEEDS } from './deeds';
import type { PendingItem, RunningBulk } from './types';

/** Documents and held events go one by one, under the lock that intake needs, and so in short turns. */
const AT_ONCE: Record<ItemKind, number> = { cycle: 500, delivery: 500, file: 500, document: 50, event: 50 };

const RUNNING = `select bulk.id, actor_id as "actorId", name, action, reason, until, assignee,
    exists (select from account where account.actor_id = bulk.actor_id and disabled_at is not null)
      or exists (${DEAD_TOKENS} intersect select token_id) as "authorDisabled"
  from bulk join actor on actor.id = actor_id where finished_at is null and started_at is not null order by bulk.id`;
const NEXT = `select position, subject from bulk_item where bulk_id = $1 and status = 'pending' order by position limit 500`;
// Workers take turns on one bulk action, and a request to stop it falls between two batches.
const TAKE_TURN = 'select from bulk where id = $1 for update';
const PENDING = `select position, id, seen, subject, reasons, actions from bulk_item
  where bulk_id = $1 and position = any($2::int[]) and status = 'pending' order by position`;
const QUEUED = 'select id from work_item where id = any($1::uuid[])';
const RECORD = `with recorded as (
    update bulk_item set status = outcome.status, result = outcome.result
    from unnest($2::int[], $3::text[], $4::text[]) as outcome (position, status, result)
    where bulk_id = $1 and bulk_item.position = outcome.position returning outcome.status)
  update bulk set done = done + (select count(*) from recorded where status = 'done'),
    skipped = skipped + (select count(*) from recorded where status = 'skipped') where id = $1`;
const FINISH = 'update bulk set finished_at = now() where id = $1 and finished_at is null and done + skipped = total';

type Results = Map<string, BulkResult>;

async function perform(services: Acting, bulk: RunningBulk, kind: ItemKind, items: PendingItem[]): Promise<Results> {
  if (bulk.authorDisabled) return new Map(items.map(({ id }) => [id, { cause: 'author-disabled' }]));
  const { transaction } = services;
  const deed = DEEDS[kind][bulk.action];
  const fit = items.filter(({ actions }) => deed && actions.includes(bulk.action));
  const results: Results = new Map(items.map(({ id }) => [id, { cause: 'not-applicable' }]));
  if (!deed || fit.length === 0) return results;

  const changed = await changesSince(transaction, kind, deed.action, fit);
  const { rows } = await transaction.query<{ id: string }>(QUEUED, [fit.map(({ id }) => id)]);
  const queued = new Set(rows.map(({ id }) => id));
  const ready = fit.filter(({ id }) => queued.has(id) && !changed.has(id));
  const outcomes = await deed.perform(services, bulk, ready);
  for (const { id } of fit) {
    const changes = changed.get(id);
    results.set(id, changes ? { cause: 'changed', changes } : (outcomes.get(id) ?? { cause: 'gone' }));
  }
  const detail = bulk.until?.toISOString() ?? bulk.assignee ?? undefined;
  const entry = { action: deed.action, kind, detail, reason: bulk.reason, bulk: bulk.id };
  auditWithin(
    transaction,
    bulk,
    ready.flatMap(({ id }) => (results.get(id)?.cause ? [] : { ...entry, subject: id })),
  );
  return results;
}

async function settle(
  transaction: Transaction,
  bulk: RunningBulk,
  positions: number[],
  resultsOf: (items: PendingItem[]) => Promise<Results>,
): Promise<void> {
  transaction.send(TAKE_TURN, [bulk.id]);
  const { rows: items } = await transaction.query<PendingItem>(PENDING, [bulk.id, positions]);
  const results = await resultsOf(items);
  transaction.send(RECORD, [
    bulk.id,
    items.map(({ position }) => position),
    items.map(({ id }) => (results.get(id)?.cause ? 'skipped' : 'done')),
    items.map(({ id }) => JSON.stringify(results.get(id))),
  ]);
  transaction.send(FINISH, [bulk.id]);
}

async function advance(services: Services, bulk: RunningBulk): Promise<void> {
  const { db, store } = services;
  const { rows } = await db.query<Pick<PendingItem, 'position' | 'subject'>>(NEXT, [bulk.id]);
  const kind = rows[0]?.subject;
  if (!kind) return void (await db.query(FINISH, [bulk.id]));
  const batch = rows.flatMap(({ position, subject }) => (subject === kind ? position : [])).slice(0, AT_ONCE[kind]);
  await isolating<number, void>(
    batch,
    async (positions) => [
      await store.transaction((transaction) =>
        settle(transaction, bulk, positions, (items) => perform({ ...services, transaction }, bulk, kind, items)),
      ),
    ],
    (position, { message }) =>
      store.transaction((transaction) =>
        settle(
          transaction,
          bulk,
          [position],
          async (items) => new Map(items.map(({ id }) => [id, { cause: 'refused', message }])),
        ),
      ),
  );
}

/** Takes one batch of each running bulk action, so that a small one need not wait for a large one. Says if any ran. */
export async function advanceBulks(services: Services): Promise<boolean> {
  const { rows } = await services.db.query<RunningBulk>(RUNNING);
  const failures: unknown[] = [];
  for (const bulk of rows) await advance(services, bulk).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  return rows.length > 0;
}

const FORGET = `with forgotten as (
    delete from bulk where finished_at is null and started_at is null and created_at < now() - interval '1 day' returning id)
  delete from bulk_item where bulk_id = any(array(select id from forgotten))`;

/** Selections that nobody acted on. */
export async function forgetSelections({ db }: Services): Promise<void> {
  await db.query(FORGET);
}
