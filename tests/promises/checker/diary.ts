// What a driver knows without asking the database. The checker holds the installation to it.
import { hash } from 'node:crypto';
import type { DocumentResult } from '../../../server/intake/types';
import type { FeedEvent } from '../../../server/queries/views';
import type { EventResult } from '../../../server/store/types';

export interface CycleName {
  process: string;
  key: string;
}

export type EventAnswer = Pick<EventResult, 'status' | 'cycle' | 'reason'>;

interface FileAnswer {
  id: string;
  documents: Pick<DocumentResult, 'id' | 'status' | 'cycles'>[];
}

export interface KnownDeadline extends CycleName {
  /** The state that it leads to, or the reason of which it is the first rung. No other timer may share it. */
  outcome: string;
  due: number;
  /** When the event that meets it was acknowledged. `unsure` if that event was sent and never answered. */
  met?: number | 'unsure';
}

export interface Ending extends CycleName {
  /** It must rest in one of these. */
  states: string[];
  /** An order's: units, and then cents. */
  totals?: Partial<Record<'shipped' | 'invoiced' | 'paid', number>>;
}

export interface Inbox {
  takes(event: FeedEvent): boolean;
  /** In the order of arrival, repeats included. */
  ids: string[];
}

export class Diary {
  /** By the event's id, which no two actors may share. */
  readonly events = new Map<string, CycleName & { answers: EventAnswer[] }>();
  /** By the SHA-256 of the bytes. */
  readonly files = new Map<string, { content: string; answers: FileAnswer[] }>();
  /** What operators were told they had done, by the name of its event. */
  readonly acts: (CycleName & { event: string })[] = [];
  readonly deadlines: KnownDeadline[] = [];
  readonly endings: Ending[] = [];
  readonly inboxes = new Map<string, Inbox>();

  /** Notes each answer to an event, those to its repeats included. */
  eventAnswered({ id, process, key }: CycleName & { id: string }, { status, cycle, reason }: EventAnswer): void {
    const entry = this.events.get(id) ?? { process, key, answers: [] };
    entry.answers.push({ status, cycle, reason });
    this.events.set(id, entry);
  }

  /** Files with one `content` hold the same documents, in other envelopes. */
  fileAnswered(bytes: Buffer | string, { id, documents }: FileAnswer, content?: string): void {
    const digest = hash('sha256', bytes);
    const entry = this.files.get(digest) ?? { content: content ?? digest, answers: [] };
    entry.answers.push({ id, documents: documents.map(({ id, status, cycles }) => ({ id, status, cycles })) });
    this.files.set(digest, entry);
  }

  /** Declares a destination and what it must get. The function given back notes a message that it has accepted. */
  destination(name: string, takes: Inbox['takes']): (event: { id: string }) => void {
    const ids: string[] = [];
    this.inboxes.set(name, { takes, ids });
    return ({ id }) => void ids.push(id);
  }

  /** For a long run, once all of it has been checked. The destinations stay. */
  forget(): void {
    this.events.clear();
    this.files.clear();
    this.acts.length = 0;
    this.deadlines.length = 0;
    this.endings.length = 0;
    for (const { ids } of this.inboxes.values()) ids.length = 0;
  }
}
