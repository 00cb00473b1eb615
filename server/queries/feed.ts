import sql, { type Sql } from 'sql-template-tag';
import { emittedBy } from '../engine/messages';
import type { Message } from '../engine/types';
import type { Services } from '../runtime/services';
import { advanceOutbox } from '../store/positions';
import { badCursor, DEFAULT_LIMIT, type Paging, pageOf } from './paging';
import { allOf, isUuid, select } from './select';
import type { FeedEvent, Page } from './views';

export interface FeedFilter extends Paging {
  type?: string;
  subject?: string;
  /** Passes over the commits in which no type begins with one of these. */
  prefixes?: string[];
}

/** A commit's position; an entry of it (0 for its notices, then its history rows); a message of that entry. */
interface Cursor {
  position: string;
  entry: number;
  message: number;
}

type Entry = { position: string; entry: number; time: Date } & (
  | { cycle: null; outbox: string; notices: string }
  | { cycle: string; seq: number; definitionId: number; effect: string | null; about: Record<string, unknown> }
);

const NO_CYCLE = { process: null, key: null, buyer: null, supplier: null, test: false };
/** A filter may pass over most entries, so that a page's worth would take many round trips. */
const FILTERED_BATCH = 1000;

function parseCursor(after: string | undefined): Cursor {
  if (after === undefined) return { position: '0', entry: 0, message: -1 };
  const [, position, entry, message] = /^(\d{1,18})-(\d{1,9})-(\d{1,9})$/.exec(after) ?? [];
  if (position === undefined) throw badCursor();
  return { position, entry: Number(entry), message: Number(message) };
}

function commitsFrom(from: Cursor, type: string | undefined): Sql {
  return allOf(
    sql`o.position >= ${from.position}`,
    type === undefined ? sql`o.types <> '{}'` : sql`${type} = ANY(o.types)`,
  );
}

/** Every commit that passes the filter has an entry, so one more commit than entries is always enough. */
function allEntries(from: Cursor, { type, subject, prefixes }: FeedFilter, count: number): Sql {
  const wanted =
    prefixes !== undefined && sql`EXISTS (SELECT FROM unnest(o.types) t WHERE t ^@ ANY(${prefixes}::text[]))`;
  const ofCycles = subject === undefined;
  return sql`
    SELECT o.id, o.position, o.recorded_at, e.*
    FROM (SELECT * FROM outbox o WHERE ${allOf(commitsFrom(from, type), wanted, !ofCycles && sql`notices <> '[]'`)}
          ORDER BY position LIMIT ${count + 1}) o,
    LATERAL (SELECT NULL::uuid AS cycle_id, NULL::int AS seq, 0 AS entry, o.notices WHERE o.notices <> '[]'
             UNION ALL
             SELECT cycle_id, seq, entry::int, NULL
             FROM unnest(o.cycle_ids, o.seqs) WITH ORDINALITY AS pair (cycle_id, seq, entry) WHERE ${ofCycles}) e`;
}

function entriesOfCycle(cycle: string, from: Cursor, type: string | undefined): Sql {
  return sql`
    SELECT o.id, o.position, o.recorded_at, h.cycle_id, h.seq, entry, NULL AS notices
    FROM history h JOIN outbox o ON o.id = h.outbox_id, unnest(array_positions(o.cycle_ids, h.cycle_id)) AS entry
    WHERE h.cycle_id = ${cycle} AND o.seqs[entry] = h.seq AND ${commitsFrom(from, type)}`;
}

function loadEntries(services: Services, entries: Sql, from: Cursor, count: number): Promise<Entry[]> {
  return select<Entry>(
    services,
    sql`SELECT e.position, e.entry, e.id AS outbox, e.notices, e.cycle_id AS cycle, e.seq,
               coalesce(h.at, e.recorded_at) AS time, h.definition_id AS "definitionId", h.effect,
               json_build_object('process', c.process, 'key', c.key, 'buyer', b.identifier, 'supplier', s.identifier,
                                 'test', c.test) AS about
        FROM (SELECT * FROM (${entries}) e WHERE (position, entry) >= (${from.position}::bigint, ${from.entry}::int)
              ORDER BY position, entry LIMIT ${count}) e
        LEFT JOIN history h USING (cycle_id, seq)
        LEFT JOIN cycle c ON c.id = e.cycle_id
        LEFT JOIN party b ON b.id = c.buyer_id
        LEFT JOIN party s ON s.id = c.supplier_id
        ORDER BY e.position, e.entry`,
  );
}

async function eventsOf(services: Services, entry: Entry): Promise<FeedEvent[]> {
  // Retention has removed its history.
  if (entry.cycle !== null && entry.effect === null) return [];
  const messages: (Message & { subject?: string | null })[] =
    entry.cycle === null
      ? JSON.parse(entry.notices)
      : emittedBy((await services.catalogue.byId(entry.definitionId)).definition, JSON.parse(entry.effect ?? ''));
  return messages.map(({ type, subject, data }, index) => ({
    specversion: '1.0',
    id: entry.cycle === null ? `${entry.outbox}.${index}` : `${entry.cycle}.${entry.seq}.${index}`,
    source: '/edicycle',
    type,
    subject: entry.cycle ?? subject ?? undefined,
    time: entry.time.toISOString(),
    datacontenttype: 'application/json',
    cursor: `${entry.position}-${entry.entry}-${index}`,
    data: entry.cycle === null ? { ...NO_CYCLE, ...data } : { ...data, ...entry.about },
  }));
}

async function isCycle(services: Services, id: string): Promise<boolean> {
  return isUuid(id) && (await select(services, sql`SELECT FROM cycle WHERE id = ${id}`)).length > 0;
}

/** Emitted commands and events, oldest first. */
export async function readFeed(services: Services, filter: FeedFilter = {}): Promise<Page<FeedEvent>> {
  const { type, limit = DEFAULT_LIMIT } = filter;
  let from = parseCursor(filter.after);
  await advanceOutbox(services.db);
  const cycle = filter.subject !== undefined && (await isCycle(services, filter.subject)) && filter.subject;
  const subject = cycle ? cycle.toLowerCase() : filter.subject;
  const count = type === undefined && subject === undefined ? limit + 2 : FILTERED_BATCH;

  const events: FeedEvent[] = [];
  for (;;) {
    const source = cycle ? entriesOfCycle(cycle, from, type) : allEntries(from, filter, count);
    const entries = await loadEntries(services, source, from, count);
    for (const entry of entries) {
      const seen = entry.position === from.position && entry.entry === from.entry ? from.message + 1 : 0;
      for (const event of (await eventsOf(services, entry)).slice(seen)) {
        if (event.type === (type ?? event.type) && event.subject === (subject ?? event.subject)) events.push(event);
      }
    }
    const last = entries[count - 1];
    if (!last || events.length > limit) return pageOf(events, limit, (event) => event.cursor);
    from = { position: last.position, entry: last.entry + 1, message: -1 };
  }
}
