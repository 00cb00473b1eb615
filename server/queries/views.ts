// What the API answers and the console shows.
import { z } from 'zod';
import type { BusinessDocument } from '../documents/model';
import { cycleParticulars } from '../processes/figures';
import type { StepLine } from '../processes/purchase-order/undoing';
import { DELIVERY_STATUSES } from './deliveries';
import { DOCUMENT_STATUSES } from './document-statuses';
import { decision, waiting } from './inbox-views';
import {
  backfill,
  decimal,
  documentProblem,
  flag,
  id,
  inEachLanguage,
  instant,
  nature,
  pageSchema,
  text,
  textOrNull,
  texts,
  version,
  whole,
} from './view-parts';

export interface Page<Item> {
  items: Item[];
  /** Pass it as `after` to go on. */
  next: string | null;
}

export const cycleSummary = z.object({
  id,
  process: text,
  key: text,
  qualifier: textOrNull.describe("An order's release. An invoice's year, followed by ` credit` for a credit note."),
  buyer: textOrNull,
  supplier: textOrNull,
  buyerName: textOrNull,
  supplierName: textOrNull,
  side: z.enum(['buyer', 'supplier']).describe('Which party we are: the buyer, until the settings say otherwise.'),
  test: flag,
  state: text,
  phase: z.enum(['running', 'done', 'cancelled', 'error']),
  since: instant,
  next: z.object({ step: text, deadline: instant.nullable() }).nullable().describe('What is awaited.'),
  escalated: flag.describe('Whether an escalation is open.'),
  trouble: textOrNull.describe('The open escalations in words, besides those that `next` or `progress` tells of.'),
  progress: textOrNull.describe('Such as `4 of 10 shipped`.'),
  french: z.object({ trouble: textOrNull, progress: textOrNull }),
  amount: decimal.nullable(),
  currency: textOrNull,
  nature,
});
export type CycleSummary = z.infer<typeof cycleSummary>;

export const documentSummary = z.object({
  id,
  interchange: id,
  fileName: textOrNull,
  standard: text,
  type: text,
  kind: text,
  nature,
  number: textOrNull,
  sender: textOrNull,
  receiver: textOrNull,
  version,
  senderName: textOrNull,
  receiverName: textOrNull,
  direction: z.enum(['inbound', 'outbound']),
  test: flag,
  date: textOrNull,
  receivedAt: instant,
  orderNumbers: texts,
  total: decimal.nullable(),
  currency: textOrNull,
  status: z.enum(DOCUMENT_STATUSES),
  backfill,
  reason: textOrNull.describe('Why it is not applied, in one line.'),
  reasons: texts.describe('The same, one by one.'),
  decisions: z.array(decision).describe('What an operator can do with it.'),
  original: id.nullable().describe('The document that it repeats, or conflicts with.'),
  cycles: z.array(id).describe('The cycles that it has reached.'),
  candidates: z.array(id).describe('While it is held, the cycles that it may belong to.'),
  answer: z
    .object({
      document: id,
      verdict: z.enum(['accepted', 'accepted-with-errors', 'rejected', 'partly-rejected', 'received']),
      reason: textOrNull,
    })
    .nullable()
    .describe('What its receiver answered.'),
  problems: z.array(documentProblem),
});
export type DocumentSummary = z.infer<typeof documentSummary>;

export const documentDetail = documentSummary.extend({
  ...waiting.shape,
  model: z
    .custom<BusinessDocument>()
    .meta({ type: 'object', description: 'All that was read from it. Its members depend on its `kind`.' }),
});
export type DocumentDetail = z.infer<typeof documentDetail>;

export const historyEntry = z.object({
  state: text,
  at: instant,
  by: text,
  event: text.describe('The event that caused it.'),
  document: id.nullable(),
  note: textOrNull,
});
export type HistoryEntry = z.infer<typeof historyEntry>;

export const eventEntry = z.object({
  seq: whole,
  event: text,
  status: z.enum(['applied', 'held', 'rejected']),
  reason: textOrNull,
  entered: texts,
  emitted: texts.describe('The channels of the commands and escalations that it emitted.'),
  at: instant,
  receivedAt: instant,
  recordedAt: instant,
  by: text,
  document: id.nullable(),
  data: z.unknown().describe("What the caller sent; null for a document's event."),
  hash: text,
});
export type EventEntry = z.infer<typeof eventEntry>;

export const escalationView = z.object({
  reason: text,
  level: whole,
  at: instant,
  open: flag,
  audience: z.enum(['partner', 'operator', 'ticket']),
  subject: textOrNull,
  detail: textOrNull,
});
export type EscalationView = z.infer<typeof escalationView>;

const stepLine: z.ZodType<StepLine> = z
  .object({ orderLine: text, itemTypes: text, description: text, quantity: decimal, unit: text, price: decimal })
  .partial()
  .extend({ items: texts });

export const stepView = z.object({
  action: text,
  status: z.enum(['pending', 'running', 'done', 'failed']),
  undoes: textOrNull.describe('The number of the shipment or invoice that it undoes.'),
  lines: z.array(stepLine),
  amount: decimal.nullable(),
  currency: textOrNull,
  since: instant.nullable(),
  note: textOrNull,
  preview: z
    .object({ type: text, content: text })
    .nullable()
    .describe('Until it starts, the document that it would send.'),
});
export type StepView = z.infer<typeof stepView>;

export const compensationView = z.object({
  id: text,
  status: z.enum(['awaiting-approval', 'running', 'done', 'refused', 'failed']),
  reason: text,
  plan: text.describe('Pass it back to approve or refuse exactly these steps.'),
  requestedBy: textOrNull,
  requestedById: whole.nullable(),
  steps: z.array(stepView),
});
export type CompensationView = z.infer<typeof compensationView>;

export const writtenView = z.object({
  event: text.describe('Its id in the feed.'),
  purpose: text.describe('`acknowledgment`, `rejection`, `compensation` or `resend`.'),
  type: text,
  content: textOrNull.describe('Null for a resend.'),
  step: textOrNull.describe("The compensation's id, a slash, and the number of the step that wrote it."),
  at: instant,
  backfill: flag.describe('It was made while taking in past files, and so is never delivered.'),
  deliveries: z.array(z.object({ destination: text, status: z.enum(DELIVERY_STATUSES) })),
});
export type WrittenView = z.infer<typeof writtenView>;

const archivedObject = z.object({
  kind: z.enum(['original', 'history']),
  vault: text,
  name: text,
  at: instant,
  retainUntil: instant,
});
export type ArchivedObject = z.infer<typeof archivedObject>;

const cycleAction = z.enum(['cancel', 'postpone', 'waive', 'close-short', 'retry', 'degrade', 'accept', 'reject']);
export type CycleAction = z.infer<typeof cycleAction>;

const answered = z.object({
  answer: text.describe('Sentences to send to whoever asked.'),
  answers: inEachLanguage,
});
export type Answered = z.infer<typeof answered>;

export const cycleDetail = cycleSummary.extend({
  ...cycleParticulars.partial().shape,
  ...answered.shape,
  version,
  states: z
    .array(z.object({ name: text, error: flag, final: flag, main: flag }))
    .describe('Those of its definition, in order. `main` marks the way from the start to the first ending.'),
  actions: z
    .partialRecord(cycleAction, text)
    .describe('What a person may do now, each with the state that the cycle would then be in.'),
  related: z.array(cycleSummary).describe("An order's invoices, or an invoice's orders."),
  written: z.array(writtenView).describe('The documents that we wrote for the partner.'),
  archived: z.array(archivedObject).describe('What was written to the archive, and read back.'),
  history: z.array(historyEntry).describe('Each state entered.'),
  events: z.array(eventEntry).describe('Each event that reached it, whether or not it moved it.'),
  documents: z.array(documentSummary),
  unapplied: z.array(documentSummary).describe('Documents that cite its number and do not apply to it.'),
  escalations: z.array(escalationView),
  assignee: textOrNull,
  compensation: compensationView
    .nullable()
    .describe('The one that awaits approval, else the last one under way, else the last.'),
  compensations: z.array(compensationView),
});
export type CycleDetail = z.infer<typeof cycleDetail>;

export const heldEvent = z.object({
  id,
  event: text,
  cites: text,
  since: instant,
  reason: text,
  candidates: z.array(id),
});
export type HeldEvent = z.infer<typeof heldEvent>;

export const interchangeSummary = z.object({
  id,
  name: textOrNull,
  size: whole,
  standard: textOrNull,
  receivedAt: instant,
  by: text,
  documentCount: whole.nullable().describe('Null while it is being read.'),
  backfill,
  dismissal: textOrNull.describe('Why an operator gave it up, where nothing in it could be read.'),
  problems: z.array(documentProblem),
});
export type InterchangeSummary = z.infer<typeof interchangeSummary>;

const matchedBy = z.enum(['reference', 'control-number', 'amount', 'partner', 'part']);
export type MatchedBy = z.infer<typeof matchedBy>;

export const foundCycle = cycleSummary.extend({ ...answered.shape, matchedBy });
const withAnswers = { answers: inEachLanguage };

export const searchResult = pageSchema(foundCycle).extend({
  ...answered.shape,
  answer: text.describe('That of the best thing found, or that nothing has arrived.'),
  documents: z.array(documentSummary.extend(withAnswers)).describe('Matching documents that are not applied.'),
  heldEvents: z.array(heldEvent.extend(withAnswers)),
  unreadableFiles: z
    .array(interchangeSummary.extend(withAnswers))
    .describe('Files in which nothing could be read, and whose name or text has it.'),
  absence: answered
    .nullable()
    .describe('Where only longer references match: that nothing has arrived under exactly this one.'),
});
export type SearchResult = z.infer<typeof searchResult>;

export const stateCount = z.object({ process: text, state: text, count: whole, phase: cycleSummary.shape.phase });
export type StateCount = z.infer<typeof stateCount>;

export const tally = z.object({
  count: whole,
  more: flag.describe('There are more, and counting them would be slow.'),
});
export type Tally = z.infer<typeof tally>;

export const partyView = z.object({ identifier: text, name: textOrNull, aliases: texts, ours: flag, hasProfile: flag });
export type ListedParty = z.infer<typeof partyView>;

/** A CloudEvent 1.0. */
export const feedEvent = z.object({
  specversion: z.literal('1.0'),
  id: text,
  source: text,
  type: text.describe('The channel.'),
  subject: text.optional().describe('The id of the cycle concerned.'),
  time: instant,
  datacontenttype: z.literal('application/json'),
  cursor: text.describe('Pass it as `after` to go on from this event, now or later.'),
  data: z.record(text, z.unknown()),
});
export type FeedEvent = z.infer<typeof feedEvent>;
