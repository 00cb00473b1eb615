// What calls answer in JSON. Only the API's description loads this.
import { z } from 'zod';
import type { IntakeResult } from '../intake/types';
import { lineFigures, totals } from '../processes/figures';
import { delivery } from '../queries/deliveries';
import { inboxEntry, inboxItem, suggestion, waitingPart } from '../queries/inbox-views';
import { openEscalation, queueCounts, queuedCycle, queueItem } from '../queries/queue/schemas';
import { documentProblem, id, pageSchema, text, whole } from '../queries/view-parts';
import * as views from '../queries/views';
import { cycleActions } from './cycle-actions';
import { eventResultSchema } from './events';

const documentResult = views.documentSummary
  .pick({ id: true, type: true, number: true, reason: true, cycles: true, problems: true })
  .extend({ status: eventResultSchema.shape.status });

const intakeResult = z.object({
  id,
  documents: z.array(documentResult),
  problems: z.array(documentProblem).describe('Faults that belong to no document.'),
}) satisfies z.ZodType<IntakeResult>;

/** These are described once under their names, which generated clients give to their types. */
export const SHAPES = {
  Compensation: views.compensationView,
  CompensationStep: views.stepView,
  Cycle: views.cycleDetail,
  CycleSummary: views.cycleSummary,
  Delivery: delivery,
  Document: views.documentDetail,
  DocumentProblem: documentProblem,
  DocumentResult: documentResult,
  DocumentSummary: views.documentSummary,
  Escalation: views.escalationView,
  EventEntry: views.eventEntry,
  EventResult: eventResultSchema,
  EventResults: z.object({ results: z.array(eventResultSchema) }),
  FeedEvent: views.feedEvent,
  FoundCycle: views.foundCycle,
  HeldEvent: views.heldEvent,
  HistoryEntry: views.historyEntry,
  InboxEntry: inboxEntry,
  InboxItem: inboxItem,
  IntakeResult: intakeResult,
  Interchange: views.interchangeSummary,
  OpenEscalation: openEscalation,
  OrderLine: lineFigures,
  Page: pageSchema(z.looseObject({})),
  Party: views.partyView,
  Problem: z.looseObject({ type: text, title: text, status: whole, detail: text }),
  QueueCounts: queueCounts,
  QueuedCycle: queuedCycle,
  QueueItem: queueItem,
  SearchResult: views.searchResult,
  StateCount: views.stateCount,
  Suggestion: suggestion,
  Tally: views.tally,
  Totals: totals,
  WaitingPart: waitingPart,
  WrittenDocument: views.writtenView,
};

const posts = (paths: string[], answer: z.ZodType) => Object.fromEntries(paths.map((path) => [`POST ${path}`, answer]));

export const ANSWERS: Record<string, z.ZodType> = {
  'POST /events': z.union([SHAPES.EventResult, SHAPES.EventResults]),
  'POST /interchanges': SHAPES.IntakeResult,
  'GET /interchanges': pageSchema(SHAPES.Interchange),
  'GET /interchanges/{id}': SHAPES.Interchange,
  'POST /interchanges/{id}/dismiss': SHAPES.Interchange,
  'GET /cycles': pageSchema(SHAPES.CycleSummary),
  'GET /cycles/{id}': SHAPES.Cycle,
  ...posts(
    cycleActions.map(({ path }) => path),
    SHAPES.Cycle,
  ),
  'GET /search': SHAPES.SearchResult,
  'GET /feed': pageSchema(SHAPES.FeedEvent),
  'GET /documents': pageSchema(SHAPES.DocumentSummary),
  'GET /documents/{id}': SHAPES.Document,
  ...posts(['/documents/{id}/accept', '/documents/{id}/attach', '/documents/{id}/dismiss'], SHAPES.Document),
  'GET /deliveries': pageSchema(SHAPES.Delivery),
  'GET /deliveries/{id}': SHAPES.Delivery,
  ...posts(['/deliveries/{id}/retry', '/deliveries/{id}/confirm', '/deliveries/{id}/drop'], SHAPES.Delivery),
  'GET /inbox': pageSchema(SHAPES.InboxItem),
  'GET /inbox/{id}': SHAPES.InboxItem,
  'GET /held-events': pageSchema(SHAPES.HeldEvent),
  'GET /parties': pageSchema(SHAPES.Party),
  'GET /queue': pageSchema(SHAPES.QueueItem),
  'GET /stats/cycles': SHAPES.Tally,
  'GET /stats/queue': SHAPES.QueueCounts,
  'GET /stats/states': pageSchema(SHAPES.StateCount),
};
