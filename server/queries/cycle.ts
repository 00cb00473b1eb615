import sql from 'sql-template-tag';
import { mainLineOf, waysOf } from '../diagram/graph';
import type { Services } from '../runtime/services';
import { answersFor } from './answer';
import { describeCompensations } from './compensations';
import { allowedActions } from './cycle-actions';
import { loadOwnDocuments, loadUnapplied, type OwnDocument } from './cycle-documents';
import { loadEvents, loadHappenings, statesEntered } from './cycle-history';
import type { LoadedCycle } from './cycle-summary';
import { loadArchived, loadRelated, loadWritten } from './cycle-surroundings';
import { loadDocuments } from './documents';
import { loadCycle, oncePerLoad } from './large-cycles';
import type { CycleDetail } from './views';

/** All of a cycle's detail that does not grow with its history or its lines. */
export type CycleOutline = Omit<CycleDetail, 'history' | 'events' | 'documents' | 'written' | 'lines'>;

const actionsOf = oncePerLoad(allowedActions);
const answersOf = oncePerLoad(answersFor);

export async function outlineOf(services: Services, cycle: LoadedCycle, own: OwnDocument[]): Promise<CycleOutline> {
  const { summary, definition, snapshot, figures } = cycle;
  const [unapplied, compensations, archived, related] = await Promise.all([
    loadUnapplied(services, summary, own),
    describeCompensations(services, cycle),
    loadArchived(services, summary, own),
    loadRelated(services, cycle, own),
  ]);
  const answers = answersOf(cycle);
  const main = new Set(mainLineOf(definition, waysOf(definition, []).own));
  return {
    ...summary,
    answer: answers.en,
    answers,
    version: cycle.seq,
    ...(figures && {
      totals: figures.totals,
      remarks: figures.remarks,
      findings: figures.findings,
      links: figures.links,
      details: figures.details,
    }),
    states: [...definition.states.values()].map(({ name, error, final }) => ({
      name,
      error,
      final,
      main: main.has(name),
    })),
    actions: actionsOf(cycle),
    related,
    archived,
    unapplied,
    escalations: snapshot.escalations.map(({ reason, level, at, open, audience, subject, detail }) => ({
      reason,
      level,
      at: new Date(at).toISOString(),
      open,
      audience,
      subject: subject ?? null,
      detail: detail ?? null,
    })),
    assignee: snapshot.assignee ?? null,
    compensation:
      compensations.find(({ status }) => status === 'awaiting-approval') ??
      compensations.findLast(({ status }) => status === 'running' || status === 'failed') ??
      compensations.at(-1) ??
      null,
    compensations,
  };
}

export async function getCycle(services: Services, id: string): Promise<CycleDetail | null> {
  const cycle = await loadCycle(services, id);
  if (!cycle) return null;
  const happenings = await loadHappenings(services, cycle);
  const own = await loadOwnDocuments(services, cycle.summary, happenings);
  const [outline, events, documents, written] = await Promise.all([
    outlineOf(services, cycle, own),
    loadEvents(services, cycle.summary.id, happenings),
    loadDocuments(services, sql`SELECT unnest(${own.map((document) => document.id)}::uuid[])`),
    loadWritten(services, cycle.summary.id, happenings),
  ]);
  return { ...outline, lines: cycle.figures?.lines, written, history: statesEntered(happenings), events, documents };
}
