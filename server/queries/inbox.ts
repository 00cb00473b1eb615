// All that arrived and could not be applied, in one list.
import sql, { join, type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import type { EventRequest } from '../store/types';
import { firstReasons, loadDocuments } from './documents';
import type { InboxEntry, InboxItem } from './inbox-views';
import { AWAITS_DISMISSAL, loadInterchanges } from './interchanges';
import { DEFAULT_LIMIT, idCursor, type Paging, pageById } from './paging';
import { partyNames } from './party-names';
import { select } from './select';
import { versionOf } from './versions';
import type { DocumentSummary, Page } from './views';
import { withWaiting } from './waiting';

/** Each is a table `inbox (id, kind, since)`. Ids sort by arrival, whatever the kind. */
const SOURCES = [
  ...['held', 'rejected'].map(
    (status) => sql`SELECT id, 'document' AS kind, received_at AS since FROM document WHERE status = ${status}`,
  ),
  sql`SELECT document_id AS id, 'document' AS kind, since FROM hold WHERE document_id IS NOT NULL`,
  sql`SELECT id, 'file' AS kind, received_at AS since FROM interchange i WHERE ${AWAITS_DISMISSAL}`,
  sql`SELECT id, 'event' AS kind, since FROM hold WHERE idempotency_key IS NOT NULL`,
];

/** What arrived before this instant has waited too long. */
export const overdueBefore = ({ settings }: Services, now: number): Date =>
  new Date(now - settings.current().unmatched.escalateAfter);

type Described = Omit<InboxEntry, 'overdue' | 'version' | 'senderName' | 'receiverName'>;
const NOTHING = { sender: null, receiver: null, original: null };

function troubleWith({
  status,
  original,
  decisions,
  reasons,
  problems,
  answer,
}: DocumentSummary): Pick<Described, 'status' | 'reasons'> {
  if (status === 'rejected') {
    // The place of a fault can be longer than its message, and the document's page marks it.
    const errors = problems.flatMap(({ severity, message }) => (severity === 'error' ? message : []));
    return { status, reasons: errors.length > 0 ? firstReasons(errors) : reasons };
  }
  if (status !== 'held' && answer)
    return { status: 'refused', reasons: [answer.reason || 'Its receiver gave no reason'] };
  return { status: original && decisions.includes('accept') ? 'conflicting' : 'held', reasons };
}

async function documentsAmong(services: Services, ids: string[]): Promise<Described[]> {
  const documents = await loadDocuments(services, sql`SELECT unnest(${ids}::uuid[])`);
  return documents.map((document) => {
    const { id, type, number, original, receivedAt, sender, receiver, test, backfill, decisions, orderNumbers } =
      document;
    return {
      ...{ id, sender, receiver, test, backfill, decisions, orderNumbers, original },
      kind: 'document',
      ...troubleWith(document),
      name: number ? `${type} ${number}` : type,
      since: receivedAt,
    };
  });
}

async function filesAmong(services: Services, ids: string[]): Promise<Described[]> {
  const files = await loadInterchanges(services, sql`i.id = ANY(${ids}::uuid[])`, ids.length);
  return files.map(({ id, name, receivedAt, backfill, problems }) => ({
    ...NOTHING,
    id,
    kind: 'file',
    status: 'unreadable',
    name: name ?? 'Unnamed file',
    test: false,
    backfill,
    since: receivedAt,
    reasons: problems.length > 0 ? problems.map(({ message }) => message) : ['It holds no document'],
    decisions: ['dismiss'],
  }));
}

async function eventsAmong(services: Services, ids: string[]): Promise<Described[]> {
  const holds = await services.prisma.hold.findMany({ where: { id: { in: ids } } });
  return holds.map(({ id, event, cites, since, reason, request }) => {
    const { target, event: sent }: EventRequest = JSON.parse(request);
    return {
      ...NOTHING,
      id,
      kind: 'event',
      status: 'held',
      name: `${event} for ${cites}`,
      test: 'test' in target && target.test,
      backfill: sent.backfill === true,
      since: since.toISOString(),
      reasons: [reason],
      decisions: ['attach', 'dismiss'],
    };
  });
}

type Listed = Pick<InboxItem, 'id' | 'kind' | 'version'>;

export async function describeInbox(services: Services, rows: Listed[]): Promise<InboxEntry[]> {
  const among = (wanted: InboxItem['kind'], describe: typeof filesAmong) => {
    const ids = rows.flatMap(({ id, kind }) => (kind === wanted ? id : []));
    return ids.length > 0 ? describe(services, ids) : [];
  };
  const items = (
    await Promise.all([among('document', documentsAmong), among('file', filesAmong), among('event', eventsAmong)])
  ).flat();
  const nameOf = await partyNames(
    services,
    items.flatMap(({ sender, receiver }) => [sender, receiver]),
  );
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  const limitOfPatience = overdueBefore(services, Date.now()).toISOString();
  return items
    .map((item) => ({
      ...item,
      senderName: nameOf(item.sender),
      receiverName: nameOf(item.receiver),
      version: versions.get(item.id) ?? 0,
      overdue: !item.test && item.since < limitOfPatience,
    }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Loads the oldest items that meet a condition on `inbox`. */
export async function loadInbox(services: Services, where: Sql, limit: number): Promise<InboxEntry[]> {
  const oldestOfEach = SOURCES.map(
    (source) =>
      sql`(SELECT DISTINCT ON (id) id, kind FROM (${source}) inbox WHERE ${where} ORDER BY id LIMIT ${limit})`,
  );
  const oldest = sql`${join(oldestOfEach, ' UNION ')} ORDER BY id LIMIT ${limit}`;
  const rows = await select<Listed>(
    services,
    sql`SELECT *, ${versionOf(sql`item.id`)} AS version FROM (${oldest}) item`,
  );
  return describeInbox(services, rows);
}

async function withParts(services: Services, entries: InboxEntry[]): Promise<InboxItem[]> {
  return (await withWaiting(services, entries)).map(({ orderNumbers: _, ...item }) => item);
}

export async function getInboxItem(services: Services, id: string): Promise<InboxItem | null> {
  return (await withParts(services, await loadInbox(services, sql`id = ${id}::uuid`, 1)))[0] ?? null;
}

export async function listInbox(
  services: Services,
  { after, limit = DEFAULT_LIMIT }: Paging = {},
): Promise<Page<InboxItem>> {
  const where = after === undefined ? sql`true` : sql`id > ${idCursor(after)}::uuid`;
  const { items, next } = pageById(await loadInbox(services, where, limit + 1), limit);
  return { items: await withParts(services, items), next };
}
