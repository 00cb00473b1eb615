// What the API answers and the console shows. Times are ISO 8601; amounts and quantities are decimal strings.
import type { BusinessDocument, Decimal, Problem, Verdict } from '../documents/model';
import type { Audience, Compensation, Step } from '../engine/types';
import type { StepLine } from '../processes/purchase-order/undoing';
import type { CycleFigures } from '../processes/types';
import type { Status } from '../store/types';
import type { Language } from '../words';
import type { DeliveryStatus } from './deliveries';
import type { Decision, Waiting } from './inbox-views';

export interface Page<Item> {
  items: Item[];
  /** Pass it as `after` to go on. */
  next: string | null;
}

export interface CycleSummary {
  id: string;
  process: string;
  key: string;
  /** An order's release. An invoice's year, followed by ` credit` for a credit note. */
  qualifier: string | null;
  buyer: string | null;
  supplier: string | null;
  buyerName: string | null;
  supplierName: string | null;
  /** Which party we are: the buyer, until the settings say otherwise. */
  side: 'buyer' | 'supplier';
  test: boolean;
  state: string;
  phase: 'running' | 'done' | 'cancelled' | 'error';
  since: string;
  next: { step: string; deadline: string | null } | null;
  /** Whether an escalation is open. */
  escalated: boolean;
  /** The open escalations in words, besides those that `next` or `progress` tells of. */
  trouble: string | null;
  /** Such as `4 of 10 shipped`. */
  progress: string | null;
  /** The same two in French. */
  french: { trouble: string | null; progress: string | null };
  amount: Decimal | null;
  currency: string | null;
  /** An invoice's, such as `credit-note`. */
  nature: string | null;
}

export interface DocumentSummary {
  id: string;
  interchange: string;
  fileName: string | null;
  standard: string;
  type: string;
  kind: string;
  /** An invoice's, such as `credit-note`. */
  nature: string | null;
  number: string | null;
  sender: string | null;
  receiver: string | null;
  /** Grows with each action of a person on it. */
  version: number;
  senderName: string | null;
  receiverName: string | null;
  direction: 'inbound' | 'outbound';
  test: boolean;
  date: string | null;
  receivedAt: string;
  orderNumbers: string[];
  total: Decimal | null;
  currency: string | null;
  status: Status | 'dismissed';
  /** It came in a past file. */
  backfill: boolean;
  /** Why it is not applied, in one line, and then one by one. */
  reason: string | null;
  reasons: string[];
  /** What an operator can do with it. */
  decisions: Decision[];
  /** The document that it repeats, or conflicts with. */
  original: string | null;
  /** The cycles that it has reached. */
  cycles: string[];
  /** While it is held, the cycles that it may belong to. */
  candidates: string[];
  /** What its receiver answered. */
  answer: { document: string; verdict: Verdict; reason: string | null } | null;
  problems: Problem[];
}

export interface DocumentDetail extends DocumentSummary, Waiting {
  model: BusinessDocument;
}

/** One entry for each state entered. */
export interface HistoryEntry {
  state: string;
  at: string;
  by: string;
  /** The event that caused it. */
  event: string;
  document: string | null;
  note: string | null;
}

/** One entry for each event that reached the cycle, whether or not it moved it. */
export interface EventEntry {
  seq: number;
  event: string;
  status: 'applied' | 'held' | 'rejected';
  reason: string | null;
  entered: string[];
  /** The channels of the commands and escalations that it emitted. */
  emitted: string[];
  at: string;
  receivedAt: string;
  recordedAt: string;
  by: string;
  document: string | null;
  /** What the caller sent; null for a document's event. */
  data: unknown;
  hash: string;
}

export interface EscalationView {
  reason: string;
  level: number;
  at: string;
  open: boolean;
  audience: Audience;
  subject: string | null;
  detail: string | null;
}

export interface StepView extends Pick<Step, 'action' | 'status'> {
  /** The number of the shipment or invoice that it undoes. */
  undoes: string | null;
  lines: StepLine[];
  amount: Decimal | null;
  currency: string | null;
  since: string | null;
  note: string | null;
  /** Until it starts, the document that it would send. */
  preview: { type: string; content: string } | null;
}

export interface CompensationView extends Pick<Compensation, 'status' | 'reason'> {
  id: string;
  /** Pass it back to approve or refuse exactly these steps. */
  plan: string;
  requestedBy: string | null;
  requestedById: number | null;
  steps: StepView[];
}

/** A document that we wrote for the partner. */
export interface WrittenView {
  /** Its id in the feed. */
  event: string;
  /** `acknowledgment`, `rejection`, `compensation` or `resend`. */
  purpose: string;
  type: string;
  /** Null for a resend. */
  content: string | null;
  /** The compensation's id, a slash, and the number of the step that wrote it. */
  step: string | null;
  at: string;
  /** It was made while taking in past files, and so is never delivered. */
  backfill: boolean;
  deliveries: { destination: string; status: DeliveryStatus }[];
}

/** Written to the archive, and read back. */
export interface ArchivedObject {
  kind: 'original' | 'history';
  vault: string;
  name: string;
  at: string;
  retainUntil: string;
}

export type CycleAction = 'cancel' | 'postpone' | 'waive' | 'close-short' | 'retry' | 'degrade' | 'accept' | 'reject';

export interface CycleDetail
  extends CycleSummary,
    Partial<Pick<CycleFigures, 'lines' | 'totals' | 'remarks' | 'findings' | 'links' | 'details'>> {
  /** Grows with each event. */
  version: number;
  answer: string;
  answers: Record<Language, string>;
  /** The states of its definition, in order. `main` marks the way from the start to the first ending. */
  states: { name: string; error: boolean; final: boolean; main: boolean }[];
  /** What its definition allows a person to do now, each with the state that the cycle would then be in. */
  actions: Partial<Record<CycleAction, string>>;
  /** An order's invoices, or an invoice's orders. */
  related: CycleSummary[];
  written: WrittenView[];
  archived: ArchivedObject[];
  history: HistoryEntry[];
  events: EventEntry[];
  documents: DocumentSummary[];
  /** Documents that cite its number and do not apply to it, each with the reason. */
  unapplied: DocumentSummary[];
  escalations: EscalationView[];
  assignee: string | null;
  /** The one that awaits approval, else the last one under way, else the last. */
  compensation: CompensationView | null;
  compensations: CompensationView[];
}

export interface HeldEvent {
  id: string;
  event: string;
  cites: string;
  since: string;
  reason: string;
  candidates: string[];
}

export type MatchedBy = 'reference' | 'control-number' | 'amount' | 'partner' | 'part';

/** Sentences to send to whoever asked: in the language that was asked for, and in each. */
export interface Answered {
  answer: string;
  answers: Record<Language, string>;
}

/** Its own answer is that of the best thing found, or says that nothing has arrived. */
export interface SearchResult extends Page<CycleSummary & Answered & { matchedBy: MatchedBy }>, Answered {
  /** Matching documents that are not applied, each with the reason. */
  documents: (DocumentSummary & Pick<Answered, 'answers'>)[];
  heldEvents: (HeldEvent & Pick<Answered, 'answers'>)[];
  /** Files in which nothing could be read, and whose name or text has it. */
  unreadableFiles: (InterchangeSummary & Pick<Answered, 'answers'>)[];
  /** Where only longer references match: that nothing has arrived under exactly this one. */
  absence: Answered | null;
}

export interface StateCount {
  process: string;
  state: string;
  count: number;
  phase: CycleSummary['phase'];
}

export interface InterchangeSummary {
  id: string;
  name: string | null;
  size: number;
  standard: string | null;
  receivedAt: string;
  by: string;
  /** Null while it is being read. */
  documentCount: number | null;
  backfill: boolean;
  /** Why an operator gave it up, where nothing in it could be read. */
  dismissal: string | null;
  problems: Problem[];
}

export interface PartyView {
  identifier: string;
  name: string | null;
  aliases: string[];
  ours: boolean;
}

/** A CloudEvent 1.0. */
export interface FeedEvent {
  specversion: '1.0';
  id: string;
  source: string;
  /** The channel. */
  type: string;
  /** The id of the cycle concerned. */
  subject?: string;
  time: string;
  datacontenttype: 'application/json';
  /** Pass it as `after` to go on from this event, now or later. */
  cursor: string;
  data: Record<string, unknown>;
}
