import sql, { type Sql } from 'sql-template-tag';
import type { BusinessDocument, Verdict } from '../documents/model';
import { sentBy } from '../intake/direction';
import type { Services } from '../runtime/services';
import { AWAITS_OPERATOR } from '../store/holds';
import type { Decision, Waiting } from './inbox-views';
import { isOurs, ourIdentifiers } from './our-side';
import { DEFAULT_LIMIT, idCursor, olderThan, type Paging, pageById } from './paging';
import { allOf, holds, isUuid, select } from './select';
import { versionOf } from './versions';
import type { DocumentDetail, DocumentSummary, Page } from './views';
import { withWaiting } from './waiting';

interface DocumentFilter extends Paging {
  status?: DocumentSummary['status'];
  /** Rejected by its receiver. */
  refused?: boolean;
  /** Gives that file's documents, in the file's order. */
  interchange?: string;
}

type DocumentRow = Omit<
  DocumentSummary,
  | 'direction'
  | 'nature'
  | 'date'
  | 'receivedAt'
  | 'orderNumbers'
  | 'total'
  | 'currency'
  | 'answer'
  | 'problems'
  | 'reasons'
  | 'decisions'
> & {
  receivedAt: Date;
  answerId: string | null;
  verdict: Verdict | null;
  answerReason: string | null;
  fromBuyer: boolean;
  heldFor: string[] | null;
  doubted: boolean | null;
  attachable: boolean | null;
  model: string;
};

type Details = Omit<DocumentDetail, keyof Waiting>;

/** A remittance may wait for thousands of invoices. */
const MOST_REASONS = 20;

const HAS_HOLD = sql`EXISTS (SELECT FROM hold WHERE hold.document_id = d.id)`;
/** Conditions on the table `document d`. */
export const IS_SET_ASIDE = sql`(d.status IN ('held', 'rejected') OR ${HAS_HOLD})`;
export const IS_UNAPPLIED = sql`(d.status IN ('held', 'rejected', 'ignored', 'dismissed') OR ${HAS_HOLD})`;
const IS_REFUSED = sql`d.answer_verdict IN ('rejected', 'partly-rejected') AND d.status <> 'dismissed'`;
const HELD_IDS = sql`
  SELECT id FROM document WHERE status = 'held' UNION SELECT document_id FROM hold WHERE document_id IS NOT NULL`;

export function hasStatus(status: DocumentSummary['status']): Sql {
  return status === 'held' ? sql`(d.status = 'held' OR ${HAS_HOLD})` : sql`d.status = ${status} AND NOT ${HAS_HOLD}`;
}

const partyName = (identifier: Sql) =>
  sql`(SELECT name FROM party_alias a JOIN party p ON p.id = a.party_id WHERE a.identifier = ${identifier} AND certain)`;

// A stock report may have ten thousand items and as many cycles, and a position has hundreds of reports.
const MOST_POSITIONS = 100;
const WITHOUT_STOCK = sql`CASE d.kind WHEN 'inventory' THEN split_part(d.model, ',"stock":[', 1) || '}' ELSE d.model END`;

/** Loads the documents whose ids the query gives, in its order. */
async function loadDetails(services: Services, ids: Sql, model = sql`d.model`): Promise<Details[]> {
  const [rows, ours] = await Promise.all([
    select<DocumentRow>(
      services,
      sql`SELECT d.id, d.interchange_id AS interchange, i.name AS "fileName", d.standard, d.type, d.kind, d.number,
                 d.sender, d.receiver, d.test, d.received_at AS "receivedAt", d.original_id AS original, ${model} AS model,
                 d.answer_id AS "answerId", d.answer_verdict AS verdict, d.answer_reason AS "answerReason",
                 d.status, d.reason, i.backfill, held.*, ${versionOf(sql`d.id`)} AS version,
                 ${partyName(sql`d.sender`)} AS "senderName", ${partyName(sql`d.receiver`)} AS "receiverName",
                 ARRAY(SELECT DISTINCT unnest(candidates) FROM hold WHERE document_id = d.id) AS candidates,
                 reached.cycles,
                 EXISTS (SELECT FROM cycle c JOIN party_alias a ON a.party_id = c.buyer_id
                         WHERE c.id = reached.cycles[1] AND a.identifier = d.sender) AS "fromBuyer"
          FROM unnest(ARRAY(${ids})) WITH ORDINALITY AS wanted (id, rank)
          JOIN document d USING (id)
          JOIN interchange i ON i.id = d.interchange_id,
          LATERAL (SELECT array_agg(DISTINCT reason) AS "heldFor", bool_or(awaits = ${AWAITS_OPERATOR}) AS doubted,
                          bool_or(awaits <> ${AWAITS_OPERATOR}) AS attachable
                   FROM hold WHERE document_id = d.id) held,
          LATERAL (SELECT coalesce(array_agg(DISTINCT cycle_id), '{}') AS cycles
                   FROM (SELECT cycle_id FROM history WHERE document_id = d.id
                         LIMIT CASE d.kind WHEN 'inventory' THEN ${MOST_POSITIONS}::int END) h) reached
          ORDER BY wanted.rank`,
    ),
    ourIdentifiers(services),
  ]);
  return rows.map((row) => describeDocument(row, ours));
}

function decisionsOn({ status, verdict, doubted, attachable }: DocumentRow): Decision[] {
  const acceptable = status === 'held' || status === 'rejected' || doubted;
  const refused = status !== 'dismissed' && verdict?.endsWith('rejected');
  const decisions: Decision[] = [];
  if (attachable) decisions.push('attach');
  if (acceptable) decisions.push('accept');
  if (attachable || acceptable || refused) decisions.push('dismiss');
  return decisions;
}

export function firstReasons(all: string[]): string[] {
  const more = all.length - MOST_REASONS;
  return more > 1 ? [...all.slice(0, MOST_REASONS), `And ${more} more reasons`] : all;
}

const reasonsOf = ({ heldFor, reason }: DocumentRow): string[] => firstReasons(heldFor ?? (reason ? [reason] : []));

function describeDocument(row: DocumentRow, ours: ReadonlySet<string>): Details {
  const { answerId, verdict, answerReason, fromBuyer, heldFor, doubted: _, attachable: __, ...columns } = row;
  const reasons = reasonsOf(row);
  const model: BusinessDocument = JSON.parse(row.model);
  const [fromUs, toUs] = [isOurs(ours, row.sender), isOurs(ours, row.receiver)];
  // Where the parties do not tell, we are the buyer.
  const outbound = fromUs === toUs ? (sentBy(model) ?? (fromBuyer && 'buyer')) === 'buyer' : fromUs;
  return {
    ...columns,
    status: heldFor ? 'held' : row.status,
    reason: reasons.join('; ') || null,
    reasons,
    decisions: decisionsOn(row),
    direction: outbound ? 'outbound' : 'inbound',
    nature: model.kind === 'invoice' ? model.nature : null,
    date: model.date ?? null,
    receivedAt: row.receivedAt.toISOString(),
    orderNumbers: [...new Set(model.orders.map((order) => order.number))],
    total: model.total ?? null,
    currency: model.currency ?? null,
    answer: answerId && verdict ? { document: answerId, verdict, reason: answerReason } : null,
    problems: model.problems,
    model,
  };
}

export async function loadDocuments(services: Services, ids: Sql): Promise<DocumentSummary[]> {
  return (await loadDetails(services, ids, WITHOUT_STOCK)).map(({ model: _, ...summary }) => summary);
}

export async function getDocument(services: Services, id: string): Promise<DocumentDetail | null> {
  const found = isUuid(id) ? await loadDetails(services, sql`SELECT ${id}::uuid`) : [];
  return (await withWaiting(services, found))[0] ?? null;
}

export async function listDocuments(services: Services, filter: DocumentFilter = {}): Promise<Page<DocumentSummary>> {
  const { status, interchange, after, limit = DEFAULT_LIMIT } = filter;
  if (interchange !== undefined && !isUuid(interchange)) return { items: [], next: null };
  const conditions = allOf(status !== undefined && hasStatus(status), holds(filter.refused, IS_REFUSED));

  let ids: Sql;
  if (interchange !== undefined) {
    const later = after !== undefined && sql`position > (SELECT position FROM document WHERE id = ${idCursor(after)})`;
    ids = sql`SELECT id FROM document d WHERE ${allOf(sql`interchange_id = ${interchange}`, conditions, later)}
              ORDER BY position`;
  } else if (status === 'held') {
    ids = sql`SELECT id FROM (${HELD_IDS}) held JOIN document d USING (id)
              WHERE ${allOf(holds(filter.refused, IS_REFUSED), olderThan(sql`id`, after))} ORDER BY id DESC`;
  } else {
    ids = sql`SELECT id FROM document d WHERE ${allOf(conditions, olderThan(sql`id`, after))} ORDER BY id DESC`;
  }
  return pageById(await loadDocuments(services, sql`${ids} LIMIT ${limit + 1}`), limit);
}
