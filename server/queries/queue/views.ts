// What the API answers of the work queue and of bulk actions.
import type { z } from 'zod';
import type { Change, ItemKind } from '../../operations/seen';
import type { openEscalation, queueCounts, queuedCycle, queueItem } from './schemas';

export const QUEUE_KINDS = ['approval', 'error', 'escalation', 'unmatched', 'delivery'] as const;
export type QueueKind = (typeof QUEUE_KINDS)[number];

export const QUEUE_SORTS = ['priority', 'oldest', 'newest', 'amount'] as const;
export type QueueSort = (typeof QUEUE_SORTS)[number];

/** By default, each digit of an amount counts as this many days of waiting. */
export const DAYS_A_DIGIT = 3;

export type OpenEscalation = z.infer<typeof openEscalation>;
export type QueuedCycle = z.infer<typeof queuedCycle>;
export type QueueItem = z.infer<typeof queueItem>;
export type QueueRow = Omit<QueueItem, 'cycle' | 'inbox' | 'delivery'>;
export type QueueCounts = z.infer<typeof queueCounts>;

export const BULK_ACTIONS = ['retry', 'resolve', 'postpone', 'assign'] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

export const BULK_STATUSES = ['pending', 'done', 'skipped'] as const;

export interface BulkPreview {
  total: number;
  /** Those that can take the action. The rest will be skipped. */
  groups: { subject: ItemKind; count: number }[];
  /** Of those, how many have left the queue since they were selected. */
  gone: number;
  /** What they are worth, whatever the sign. */
  amounts: { currency: string | null; amount: string }[];
  /** The first few names. */
  names: string[];
}

export interface Bulk {
  id: string;
  status: 'selected' | 'running' | 'finished';
  action: BulkAction | null;
  by: string;
  reason: string | null;
  until: string | null;
  assignee: string | null;
  startedAt: string | null;
  finishedAt: string | null;
  total: number;
  done: number;
  skipped: number;
}

export interface BulkResult {
  /** Why it was skipped. */
  cause?: 'changed' | 'gone' | 'not-applicable' | 'later-already' | 'refused' | 'stopped' | 'author-disabled';
  changes?: Change[];
  /** The refusal's own words. */
  message?: string;
  /** A cycle's state afterwards. */
  state?: string;
  /** A retry has led straight back to the same error. */
  failedAgain?: true;
}

export interface BulkItem
  extends BulkResult,
    Pick<QueueRow, 'id' | 'subject' | 'kind' | 'name' | 'amount' | 'currency'> {
  position: number;
  status: (typeof BULK_STATUSES)[number];
}
