// Apart from the queue's other views, whose constants the browser loads.
import { z } from 'zod';
import { ITEM_KINDS } from '../../operations/seen';
import { delivery } from '../deliveries';
import { inboxEntry } from '../inbox-views';
import { decimal, id, instant, text, textOrNull, texts, version, whole } from '../view-parts';
import { compensationView, cycleDetail, cycleSummary, escalationView } from '../views';
import { QUEUE_KINDS } from './views';

export const openEscalation = escalationView.extend({
  decisions: z
    .array(z.enum(['accept', 'dispute', 'approve', 'refuse']))
    .describe('The decisions that close it, where a note alone does not.'),
});

export const queuedCycle = cycleSummary.extend({
  escalations: z.array(openEscalation).describe('The highest open rung of each.'),
  actions: cycleDetail.shape.actions,
  moves: z
    .array(z.object({ event: text, to: text }))
    .describe('The events that lead out of its error state, and that anyone may send.'),
  compensation: compensationView
    .nullable()
    .describe('The cancellation that awaits approval, or whose step has failed.'),
});

export const queueItem = z.object({
  id: id.describe('That of its subject.'),
  subject: z.enum(ITEM_KINDS).describe('It decides which one of `cycle`, `inbox` and `delivery` is there.'),
  kind: z.enum(QUEUE_KINDS),
  name: text,
  process: textOrNull,
  reasons: texts.describe("An error state's name, escalations' reasons, or the status of a document or a delivery."),
  problem: text.describe('What is wrong, in English.'),
  partner: textOrNull,
  partnerName: textOrNull,
  since: instant,
  amount: decimal.nullable(),
  currency: textOrNull,
  assignee: textOrNull,
  version,
  cycle: queuedCycle.optional(),
  inbox: inboxEntry.optional(),
  delivery: delivery.optional(),
});

export const queueCounts = z.object({
  total: whole,
  kinds: z.record(z.enum(QUEUE_KINDS), whole),
  mine: whole.describe('Those of the total that are assigned to whoever asks.'),
});
