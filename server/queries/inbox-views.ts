// What the API answers of things that wait for a person.
import { z } from 'zod';
import { RESEMBLANCES, type Resemblance } from './near-numbers';
import { backfill, flag, id, instant, text, textOrNull, texts, version, whole } from './view-parts';

export const decision = z.enum(['attach', 'accept', 'dismiss']);
export type Decision = z.infer<typeof decision>;

const resemblances = Object.keys(RESEMBLANCES) as Resemblance[];

export const suggestion = z.object({
  cycle: id,
  key: text,
  qualifier: textOrNull,
  state: text,
  buyer: textOrNull,
  supplier: textOrNull,
  buyerName: textOrNull,
  supplierName: textOrNull,
  cause: z.enum([...resemblances, 'unknown-alias', 'parties-not-reversed', 'other-parties', 'release', 'same-number']),
  why: text,
  french: z.object({ why: text }),
  remembers: texts.describe('The identifiers that attaching would remember as aliases.'),
});
export type Suggestion = z.infer<typeof suggestion>;

export const waitingPart = z.object({
  cites: text.describe('Pass it as `cites` to attach this part. Empty where it cites nothing.'),
  process: text,
  suggestions: z.array(suggestion).describe('Likeliest first.'),
});
export type WaitingPart = z.infer<typeof waitingPart>;

export const waiting = z.object({
  waiting: z.array(waitingPart).describe('The first few parts that can be attached to a cycle.'),
  waitingCount: whole,
});
export type Waiting = z.infer<typeof waiting>;

export const inboxEntry = z.object({
  id: id.describe("The document's, the file's or the held event's."),
  kind: z.enum(['document', 'file', 'event']),
  status: z
    .enum(['held', 'conflicting', 'rejected', 'refused', 'unreadable'])
    .describe('`refused`, by its receiver, is met only in the work queue.'),
  name: text,
  sender: textOrNull,
  receiver: textOrNull,
  senderName: textOrNull,
  receiverName: textOrNull,
  version,
  test: flag,
  backfill,
  since: instant,
  overdue: flag,
  reasons: texts,
  decisions: z.array(decision),
  original: id.nullable().describe('The document that it conflicts with.'),
  orderNumbers: texts.optional(),
});
export type InboxEntry = z.infer<typeof inboxEntry>;

export const inboxItem = inboxEntry.extend(waiting.shape);
export type InboxItem = z.infer<typeof inboxItem>;
