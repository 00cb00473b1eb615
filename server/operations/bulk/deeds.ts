import { drop, retry } from '../../outbox/decisions';
import type { BulkAction } from '../../queries/queue/views';
import { assignItems } from '../assign';
import { DROP_DELIVERY, droppedBy, RETRY_DELIVERY } from '../deliveries';
import { DISMISSALS, dismissFiles, rule } from '../documents';
import type { Acting } from '../operation';
import { ASSIGN_ITEM, type ItemKind } from '../seen';
import { CYCLE_DEEDS } from './cycle-deeds';
import type { Deed, RunningBulk } from './types';

/** `change` gives the ids of those that could take it. */
const deed = (
  action: string,
  change: (services: Acting, ids: string[], bulk: RunningBulk) => Promise<string[]>,
): Deed => ({
  action,
  async perform(services, bulk, items) {
    const ids = items.map(({ id }) => id);
    return new Map((await change(services, ids, bulk)).map((id) => [id, {}]));
  },
});

async function oneByOne(ids: string[], change: (id: string) => Promise<boolean>): Promise<string[]> {
  const changed: string[] = [];
  for (const id of ids) if (await change(id)) changed.push(id);
  return changed;
}

const assign = deed(ASSIGN_ITEM, ({ transaction }, ids, { assignee }) => assignItems(transaction, ids, assignee));

export const DEEDS: Record<ItemKind, Partial<Record<BulkAction, Deed>>> = {
  cycle: CYCLE_DEEDS,
  document: {
    assign,
    resolve: deed(DISMISSALS.document, (services, ids, bulk) =>
      oneByOne(ids, async (id) => (await rule(services, bulk, 'dismiss', id, bulk.reason)) === 'done'),
    ),
  },
  file: {
    assign,
    resolve: deed(DISMISSALS.file, ({ transaction }, ids, { reason }) => dismissFiles(transaction, ids, reason)),
  },
  event: {
    assign,
    resolve: deed(DISMISSALS.event, ({ store, transaction }, ids) =>
      oneByOne(ids, (id) => store.dropHeldEvent(transaction, id)),
    ),
  },
  delivery: {
    assign,
    retry: deed(RETRY_DELIVERY, ({ transaction }, ids) => retry(transaction, ids)),
    resolve: deed(DROP_DELIVERY, ({ transaction }, ids, { name, reason }) =>
      drop(transaction, ids, droppedBy(name, reason)),
    ),
  },
};
