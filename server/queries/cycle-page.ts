// What the console shows of one cycle. Unlike the cycle's detail, it stays small however long the cycle grows.
import { z } from 'zod';
import { flag, text } from '../api/validation';
import { type Diagram, diagramOf, type Move } from '../diagram';
import { NOTE } from '../engine/reserved';
import type { Services } from '../runtime/services';
import { type CycleOutline, outlineOf } from './cycle';
import { waysOut } from './cycle-actions';
import { loadOwnDocuments } from './cycle-documents';
import { loadEvents, loadHappenings, statesEntered } from './cycle-history';
import { type LinePage, pageOfLines } from './cycle-lines';
import { loadWritten } from './cycle-surroundings';
import { loadTimeline, TIMELINE_KINDS, type Timeline } from './cycle-timeline';
import { type Delivery, listDeliveries } from './deliveries';
import { loadWatchedCycle } from './large-cycles';
import type { EventEntry, HistoryEntry, WrittenView } from './views';

const LATEST_NOTES = 5;

export const cyclePageFilter = z
  .object({
    state: text(200),
    show: z.enum(TIMELINE_KINDS),
    after: text(20),
    linePage: z.coerce.number().int().min(1),
    differing: flag,
  })
  .partial();

export interface CyclePage extends CycleOutline {
  diagram: Diagram;
  /** Each move once, and when each state was last entered. */
  path: { moves: Move[]; visits: { state: string; at: string; times: number }[] };
  /** The steps that would take it out of its error state. */
  moves: { event: string; to: string }[];
  timeline: Timeline;
  lines: LinePage | null;
  /** The latest, newest first. */
  notes: { items: EventEntry[]; total: number };
  /** What the steps of its compensations wrote. */
  written: WrittenView[];
  /** Its deliveries that wait for a person. */
  undelivered: Delivery[];
}

function pathOf(history: HistoryEntry[]): CyclePage['path'] {
  const moves = new Map<string, Move>();
  const visits = new Map<string, CyclePage['path']['visits'][number]>();
  for (const [index, { state, at }] of history.entries()) {
    const from = history[index - 1]?.state;
    if (from !== undefined) moves.set(JSON.stringify([from, state]), { from, to: state });
    visits.set(state, { state, at, times: (visits.get(state)?.times ?? 0) + 1 });
  }
  return { moves: [...moves.values()], visits: [...visits.values()] };
}

export async function getCyclePage(
  services: Services,
  asked: string,
  filter: z.output<typeof cyclePageFilter> = {},
): Promise<CyclePage | null> {
  const cycle = await loadWatchedCycle(services, asked);
  if (!cycle) return null;
  const { id } = cycle.summary;
  const happenings = await loadHappenings(services, cycle);
  const notes = happenings.filter(({ event }) => event === NOTE);
  const undoing = happenings.filter(({ effect }) => effect.messages?.some(({ data }) => data.compensation));
  const [outline, timeline, latest, written, failed, parked] = await Promise.all([
    loadOwnDocuments(services, cycle.summary, happenings).then((own) => outlineOf(services, cycle, own)),
    loadTimeline(services, cycle, happenings, filter),
    loadEvents(services, id, notes.slice(-LATEST_NOTES).reverse()),
    loadWritten(services, id, undoing),
    listDeliveries(services, { cycle: id, status: 'failed' }),
    listDeliveries(services, { cycle: id, status: 'parked' }),
  ]);
  const path = pathOf(statesEntered(happenings));
  return {
    ...outline,
    diagram: diagramOf(cycle.definition, path.moves),
    path,
    moves: waysOut(cycle),
    timeline,
    lines: cycle.figures?.lines ? pageOfLines(cycle.figures.lines, filter) : null,
    notes: { items: latest, total: notes.length },
    written,
    undelivered: [...failed.items, ...parked.items],
  };
}
