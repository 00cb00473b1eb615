import { z } from 'zod';
import { assignItem } from '../operations/assign';
import { previewBulk, selectItems, startBulk, stopBulk } from '../operations/bulk/select';
import { describeChange } from '../operations/seen';
import { getInboxItem } from '../queries/inbox';
import { getBulk, listBulkItems, listBulks } from '../queries/queue/bulk';
import { queueCounts } from '../queries/queue/counts';
import { listQueue } from '../queries/queue/list';
import {
  BULK_ACTIONS,
  BULK_STATUSES,
  type BulkItem,
  QUEUE_KINDS,
  QUEUE_SORTS,
  type QueueItem,
} from '../queries/queue/views';
import { action, explanation, withSeen } from './actions';
import { assignment, newDeadline } from './cycle-actions';
import { json } from './exchange';
import { list, paging } from './reads';
import { found, type Route, route } from './route';
import { flag, text } from './validation';

const MOST_NAMED = 2000;

const exact = text(200).optional();
const yesOrNo = z.union([z.boolean(), flag], 'must be true or false').optional();
const id = z.uuid("is not an item's id");

const queueFilter = z.strictObject({
  kind: z.enum(QUEUE_KINDS).optional(),
  process: exact,
  partner: exact,
  reason: exact,
  currency: exact,
  assignee: exact,
  mine: yesOrNo,
  assigned: yesOrNo,
});
export const queueQuery = { ...queueFilter.shape, sort: z.enum(QUEUE_SORTS).optional(), ...paging };

const selection = z
  .strictObject({ filter: queueFilter.optional(), items: z.array(withSeen.extend({ id })).max(MOST_NAMED).optional() })
  .refine(({ filter, items }) => filter ?? items, 'give items, or a filter: {} selects the whole queue');
const bulkChoice = z.strictObject({
  action: z.enum(BULK_ACTIONS),
  except: z.array(id).max(MOST_NAMED).optional(),
});
const bulkOrder = bulkChoice.extend({
  reason: explanation,
  until: newDeadline.optional(),
  assignee: assignment.shape.assignee.optional(),
});
export const bulkItemsQuery = {
  status: z.enum(BULK_STATUSES).optional(),
  /** Ids, between commas. */
  among: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(id))
    .optional(),
  ...paging,
};

const reading = { method: 'GET', permission: 'read' } as const;
const resolving = { permission: 'resolve' } as const;

export const queue: Route[] = [
  {
    ...route(
      { ...reading, path: '/queue', summary: 'All that needs a person, oldest and dearest first', query: queueQuery },
      async ({ services, principal }, query) => json(await listQueue(services, principal, query)),
    ),
    toRow: ({ cycle, inbox: _, delivery: __, ...row }: QueueItem) => ({ ...row, state: cycle?.state ?? null }),
  },
  route(
    { ...reading, path: '/stats/queue', summary: "The queue's counts by kind", query: queueFilter.shape },
    async ({ services, principal }, filter) => json(await queueCounts(services, principal, filter)),
  ),
  route(
    { ...reading, path: '/inbox/{id}', summary: 'One item of the inbox, with its suggestions', query: {} },
    async ({ services, id }) => json(found(await getInboxItem(services, id), 'inbox item', id)),
  ),
  action(
    { ...resolving, path: '/queue/{id}/assign', summary: 'Assign any item to a user', body: assignment },
    async ({ services, principal, id }, body) => {
      await assignItem(services, principal, { ...body, id });
      return { id, assignee: body.assignee };
    },
  ),
  action(
    { ...resolving, path: '/bulk', summary: 'Freeze a selection of the queue', body: selection },
    ({ services, principal }, body) => selectItems(services, principal, body),
  ),
  action(
    { ...resolving, path: '/bulk/{id}/preview', summary: 'What an action would do to a selection', body: bulkChoice },
    ({ services, principal, id }, body) => previewBulk(services, principal, { ...body, bulk: id }),
  ),
  action(
    { ...resolving, path: '/bulk/{id}/start', summary: 'Act on a selection', body: bulkOrder },
    async ({ services, principal, id }, body) => {
      await startBulk(services, principal, { ...body, bulk: id });
      return getBulk(services, id);
    },
  ),
  action(
    { ...resolving, path: '/bulk/{id}/stop', summary: 'Skip what is left of a bulk action', body: z.strictObject({}) },
    async ({ services, principal, id }) => {
      found(await getBulk(services, id), 'bulk action', id);
      await stopBulk(services, principal, { bulk: id });
      return getBulk(services, id);
    },
  ),
  list('/bulk', 'Bulk actions, newest first', paging, listBulks),
  route({ ...reading, path: '/bulk/{id}', summary: "A bulk action's progress", query: {} }, async ({ services, id }) =>
    json(found(await getBulk(services, id), 'bulk action', id)),
  ),
  {
    ...route(
      { ...reading, path: '/bulk/{id}/items', summary: "Each item's result", query: bulkItemsQuery },
      async ({ services, id }, query) => {
        found(await getBulk(services, id), 'bulk action', id);
        return json(await listBulkItems(services, id, query));
      },
    ),
    toRow: ({ cause, changes, message, state, failedAgain, ...item }: BulkItem) => ({
      ...item,
      state: state ?? null,
      failedAgain: failedAgain ?? false,
      cause: cause ?? null,
      message: message ?? changes?.map(describeChange).join('; ') ?? null,
    }),
  },
];
