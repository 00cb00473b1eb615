// A page of all that happened to a cycle, newest first: each event with its document, deadlines and deliveries.
import sql from 'sql-template-tag';
import { ANNOUNCE, CANCEL, NOTE, POSTPONE, RESERVED_EVENTS, TIMEOUT } from '../engine/reserved';
import type { Audience, Effect } from '../engine/types';
import type { Services } from '../runtime/services';
import { type KeptDeadline, keptDeadlines, type UpcomingTimer, upcomingTimers } from './cycle-deadlines';
import { among, type Happening, loadEvents } from './cycle-history';
import type { LoadedCycle } from './cycle-summary';
import { writtenBy } from './cycle-surroundings';
import type { DeliveryStatus } from './deliveries';
import { loadDocuments } from './documents';
import { oncePerLoad } from './large-cycles';
import { numberCursor, pageOf } from './paging';
import { select } from './select';
import type { DocumentSummary, EventEntry, Page, WrittenView } from './views';

export const TIMELINE_KINDS = ['documents', 'deadlines', 'deliveries', 'people', 'notes'] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];

const ENTRIES_A_PAGE = 50;
const timersOf = oncePerLoad(upcomingTimers);

interface TimelineDelivery {
  /** The feed's id of the message. */
  event: string;
  type: string;
  destination: string;
  status: DeliveryStatus;
  at: string;
  /** Why its last attempt failed. */
  error: string | null;
}

export interface TimelineEntry extends EventEntry {
  /** A person's doing. */
  personal: boolean;
  /** What the engine noted of the states entered. */
  remarks: string[];
  subject: Omit<DocumentSummary, 'problems'> | null;
  deadlines: KeptDeadline[];
  raised: { reason: string; audience: Audience; detail: string | null }[];
  written: Omit<WrittenView, 'deliveries'>[];
  deliveries: TimelineDelivery[];
}

export interface Timeline extends Page<TimelineEntry> {
  /** The entries that match, on all pages. */
  total: number;
  /** Soonest first. On the first page only. */
  upcoming: UpcomingTimer[];
}

export interface TimelineFilter {
  /** What happened in that state, or led to it. */
  state?: string;
  show?: TimelineKind;
  after?: string;
}

const isPersonal = ({ byUser, event, document }: Happening) =>
  (byUser && !document) || event === CANCEL || (RESERVED_EVENTS.has(event) && event !== TIMEOUT && event !== ANNOUNCE);

function raisedBy({ messages = [] }: Effect): TimelineEntry['raised'] {
  return messages.flatMap(({ data: { reason, audience, detail } }) =>
    typeof reason === 'string' && typeof audience === 'string'
      ? { reason, audience: audience as Audience, detail: typeof detail === 'string' ? detail : null }
      : [],
  );
}

/** A message's id is its cycle, the seq of its event, and its rank in that event. */
const SEQ_OF_DELIVERY = sql`split_part(event_id, '.', 2)::int`;
const isOf = (cycle: string) => sql`cycle_id = ${cycle} AND starts_with(event_id, ${cycle})`;

async function loadDeliveries(services: Services, cycle: string, happenings: Happening[]) {
  const rows = await select<Omit<TimelineDelivery, 'at'> & { seq: number; at: Date }>(
    services,
    sql`SELECT ${SEQ_OF_DELIVERY} AS seq, event_id AS event, type, destination, status,
               coalesce(settled_at, created_at) AS at, attempts -> -1 ->> 'error' AS error
        FROM delivery WHERE ${isOf(cycle)} AND ${SEQ_OF_DELIVERY} = ${among(happenings)} ORDER BY id`,
  );
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

async function seqsDelivered(services: Services, cycle: string): Promise<Set<number>> {
  const query = sql`SELECT DISTINCT ${SEQ_OF_DELIVERY} AS seq FROM delivery WHERE ${isOf(cycle)}`;
  return new Set((await select<{ seq: number }>(services, query)).map(({ seq }) => seq));
}

export async function loadTimeline(
  services: Services,
  cycle: LoadedCycle,
  happenings: Happening[],
  { state, show, after }: TimelineFilter,
): Promise<Timeline> {
  const { id } = cycle.summary;
  const kept = await keptDeadlines(services, id, happenings);
  const delivered = show === 'deliveries' ? await seqsDelivered(services, id) : undefined;
  const isOfKind: Record<TimelineKind, (happening: Happening) => boolean> = {
    documents: (each) => each.document !== null || writtenBy(id, each).length > 0,
    deadlines: ({ event, seq }) => event === TIMEOUT || event === POSTPONE || kept.has(seq),
    deliveries: (each) => delivered?.has(each.seq) || writtenBy(id, each).length > 0,
    people: isPersonal,
    notes: ({ event }) => event === NOTE,
  };
  const isInState = ({ effect }: Happening) => effect.from === state || effect.entered.some((to) => to.state === state);
  const matching = happenings.filter((each) => (!state || isInState(each)) && (!show || isOfKind[show](each)));
  const before = after === undefined ? Number.POSITIVE_INFINITY : numberCursor(after);
  const older = matching.filter(({ seq }) => seq < before).reverse();
  const { items: shown, next } = pageOf(older, ENTRIES_A_PAGE, ({ seq }) => String(seq));

  const cited = [...new Set(shown.flatMap(({ document }) => document ?? []))];
  const [events, documents, deliveries] = await Promise.all([
    loadEvents(services, id, shown),
    loadDocuments(services, sql`SELECT unnest(${cited}::uuid[])`),
    loadDeliveries(services, id, shown),
  ]);
  const subjects = new Map(documents.map(({ problems: _, ...document }) => [document.id, document]));
  const items = shown.map((happening, index) => ({
    ...(events[index] as EventEntry),
    personal: isPersonal(happening),
    remarks: happening.effect.entered.flatMap(({ note }) => note ?? []),
    subject: subjects.get(happening.document ?? '') ?? null,
    deadlines: kept.get(happening.seq) ?? [],
    raised: raisedBy(happening.effect),
    written: writtenBy(id, happening),
    deliveries: deliveries.flatMap(({ seq, ...delivery }) => (seq === happening.seq ? delivery : [])),
  }));
  const looksAhead = !after && (!state || state === cycle.summary.state) && (!show || show === 'deadlines');
  return { items, next, total: matching.length, upcoming: looksAhead ? timersOf(cycle) : [] };
}
