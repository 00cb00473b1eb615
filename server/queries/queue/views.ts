// What the API answers of the work queue and of bulk actions.
import type { Change, ItemKind } from '../../operations/seen';
import type { Delivery } from '../deliveries';
import type { InboxEntry } from '../inbox';
import type { CompensationView, CycleDetail, CycleSummary, EscalationView } from '../views';

export const QUEUE_KINDS = ['approval', 'error', 'escalation', 'unmatched', 'delivery'] as const;
export type QueueKind = (typeof QUEUE_KINDS)[number];

export const QUEUE_SORTS = ['priority', 'oldest', 'newest', 'amount'] as const;
export type QueueSort = (typeof QUEUE_SORTS)[number];

/** By default, each digit of an amount counts as this many days of waiting. */
export const DAYS_A_DIGIT = 3;

export interface OpenEscalation extends EscalationView {
  /** The decisions that close it, where a note alone does not. */
  decisions: ('accept' | 'dispute' | 'approve' | 'refuse')[];
}

export interface QueuedCycle extends CycleSummary {
  /** The highest open rung of each. */
  escalations: OpenEscalation[];
  actions: CycleDetail['actions'];
  /** The events that lead out of its error state, and that anyone may send. */
  moves: { event: string; to: string }[];
  /** The cancellation that awaits approval, or whose step has failed. */
  compensation: CompensationView | null;
}

export interface QueueRow {
  /** The id of its subject. */
  id: string;
  subject: ItemKind;
  kind: QueueKind;
  name: string;
  process: string | null;
  /** An error state's name, escalations' reasons, or the status of a document or a delivery. */
  reasons: string[];
  /** What is wrong, in English. */
  problem: string;
  partner: string | null;
  partnerName: string | null;
  since: string;
  amount: string | null;
  currency: string | null;
  assignee: string | null;
  /** Pass it as `seen` with an action. */
  version: number;
}

/** One of the three is there, by its subject. */
export interface QueueItem extends QueueRow {
  cycle?: QueuedCycle;
  inbox?: InboxEntry;
  delivery?: Delivery;
}

export interface QueueCounts {
  total: number;
  kinds: Record<QueueKind, number>;
  /** Those of the total that are assigned to whoever asks. */
  mine: number;
}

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
