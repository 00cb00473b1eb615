import type { BulkAction, BulkResult } from '../../queries/queue/views';
import type { Acting } from '../operation';
import type { ItemKind, Sighting } from '../seen';

export interface RunningBulk {
  id: string;
  actorId: number;
  name: string;
  authorDisabled: boolean;
  action: BulkAction;
  reason: string;
  until: Date | null;
  assignee: string | null;
}

export interface PendingItem extends Sighting {
  position: number;
  subject: ItemKind;
  reasons: string[];
  actions: BulkAction[];
}

/** One bulk action on one kind of item. The items are locked, and unchanged since they were selected. */
export interface Deed {
  /** As the audit log names it. */
  action: string;
  /** Gives each item's result by its id. One with a `cause` was not done, and one that is missing had gone. */
  perform(services: Acting, bulk: RunningBulk, items: PendingItem[]): Promise<Map<string, BulkResult>>;
}
