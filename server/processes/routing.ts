// How a process says where a document goes. Intake follows the citations, and the store applies the events.
import type { BusinessDocument, DocumentKind, Verdict } from '../documents/model';

export type Citation =
  /** A cycle, by its own key. */
  | { key: string; qualifier?: string }
  /** Wherever an earlier document went. With `single`, that must be one cycle, since the event cannot be split. */
  | { kind: DocumentKind; number: string; single?: true }
  /** Nothing that can be followed, and why. */
  | { missing: string };

export interface Intent {
  event: string;
  data: Record<string, unknown>;
  to: Citation;
}

/** What has become of a document after it reached its cycles. */
export type DocumentNews =
  | {
      news: 'verdict';
      /** Which layer of its receiver spoke: a TA1, a 997 or CONTRL, or an 824 or APERAK. */
      level: 'interchange' | 'syntax' | 'application';
      verdict: Verdict;
      reason?: string;
      /** The id of the document that is answered, and its type and number in words. */
      of: string;
      name: string;
    }
  | { news: 'conflict'; reason: string }
  | { news: 'dismissed' };

export interface Routing {
  /** No intents: the process does not follow this document. */
  intentsOf(document: BusinessDocument): Intent[];
  eventFor(news: DocumentNews): string;
}
