// What the API answers of things that wait for a person.
import type { Resemblance } from './near-numbers';

export type Decision = 'attach' | 'accept' | 'dismiss';

export interface Suggestion {
  cycle: string;
  key: string;
  qualifier: string | null;
  state: string;
  buyer: string | null;
  supplier: string | null;
  buyerName: string | null;
  supplierName: string | null;
  cause: Resemblance | 'unknown-alias' | 'parties-not-reversed' | 'other-parties' | 'release' | 'same-number';
  why: string;
  french: { why: string };
  /** The identifiers that attaching would remember as aliases. */
  remembers: string[];
}

/** An event, or a part of a document, that can be attached to a cycle. */
export interface WaitingPart {
  /** Pass it as `cites` to attach this part. Empty where it cites nothing. */
  cites: string;
  process: string;
  /** Likeliest first. */
  suggestions: Suggestion[];
}

export interface Waiting {
  /** The first few. */
  waiting: WaitingPart[];
  waitingCount: number;
}

export interface InboxItem extends Waiting {
  /** The document's, the file's or the held event's. */
  id: string;
  kind: 'document' | 'file' | 'event';
  /** `refused`, by its receiver, is met only in the work queue. */
  status: 'held' | 'conflicting' | 'rejected' | 'refused' | 'unreadable';
  name: string;
  sender: string | null;
  receiver: string | null;
  senderName: string | null;
  receiverName: string | null;
  /** Pass it as `seen` with an action. */
  version: number;
  test: boolean;
  /** It came in a past file. */
  backfill: boolean;
  since: string;
  overdue: boolean;
  reasons: string[];
  decisions: Decision[];
  /** The document that it conflicts with. */
  original: string | null;
}
