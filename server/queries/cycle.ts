import sql from 'sql-template-tag';
import type { Definition, Effect } from '../engine/types';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { Services } from '../runtime/services';
import { searchTerm } from '../store/references';
import { answersFor } from './answer';
import { describeCompensations } from './compensations';
import { allowedActions } from './cycle-actions';
import { loadCycles } from './cycle-summary';
import { loadArchived, loadRelated, loadWritten } from './cycle-surroundings';
import { IS_SET_ASIDE, loadDocuments } from './documents';
import { isUuid, select } from './select';
import type { CycleDetail, CycleSummary, DocumentSummary, EventEntry } from './views';

/** A number such as `1` may be cited by any amount of other partners' documents. */
const MOST_UNAPPLIED = 200;

type HistoryRow = Pick<EventEntry, 'seq' | 'event' | 'by' | 'document' | 'hash'> & {
  at: Date;
  receivedAt: Date;
  recordedAt: Date;
  effect: string;
  payload: string | null;
};

async function loadEvents(services: Services, id: string, lastSeq: number) {
  // Bounded by the snapshot's seq, so that a commit between the two reads cannot make them disagree.
  const rows = await select<HistoryRow>(
    services,
    sql`SELECT seq, event, at, received_at AS "receivedAt", recorded_at AS "recordedAt", a.name AS by, effect,
               document_id AS document, encode(hash, 'hex') AS hash,
               CASE WHEN document_id IS NULL THEN payload END AS payload
        FROM history h JOIN actor a ON a.id = h.actor_id WHERE cycle_id = ${id} AND seq <= ${lastSeq} ORDER BY seq`,
  );
  return rows.map(({ effect: effectText, payload, ...row }) => {
    const effect: Effect = JSON.parse(effectText);
    const entry: EventEntry = {
      ...row,
      status: effect.status,
      reason: effect.reason ?? null,
      entered: effect.entered.map(({ state }) => state),
      emitted: effect.messages?.map(({ type }) => type) ?? [],
      at: row.at.toISOString(),
      receivedAt: row.receivedAt.toISOString(),
      recordedAt: row.recordedAt.toISOString(),
      data: payload ? (JSON.parse(payload).data ?? null) : null,
    };
    return { entry, effect };
  });
}

async function loadUnapplied(services: Services, cycle: CycleSummary, its: DocumentSummary[]) {
  const own = its.map(({ id }) => id);
  const term = searchTerm(cycle.key);
  const documents = await loadDocuments(
    services,
    sql`SELECT id FROM document d WHERE ${IS_SET_ASIDE} AND id <> ALL(${own}::uuid[]) AND id = ANY(ARRAY(
          SELECT document_id FROM hold WHERE candidates @> ARRAY[${cycle.id}::uuid]
          UNION SELECT document_id FROM history WHERE cycle_id = ${cycle.id}
          UNION SELECT document_id FROM reference WHERE term = ${term}
          UNION SELECT id FROM document WHERE original_id = ANY(${own}::uuid[])))
        ORDER BY id DESC LIMIT ${MOST_UNAPPLIED}`,
  );
  // An invoice whose own number happens to be this order's does not cite the order.
  return documents
    .filter(
      ({ candidates, cycles, original, orderNumbers }) =>
        [...candidates, ...cycles].includes(cycle.id) ||
        (original !== null && own.includes(original)) ||
        orderNumbers.some((number) => searchTerm(number) === term),
    )
    .reverse();
}

/** Off the main line are errors, undoing, other endings, and the states that any other can lead to. */
function describeStates({ states, initial, compensation }: Definition): CycleDetail['states'] {
  const all = [...states.values()];
  const exits = all.flatMap(({ transitions }) => transitions.flatMap(({ from, to }) => (from ? [] : to)));
  const aside = new Set([...exits, compensation?.during]);
  const goal = all.find(({ final, error }) => final && !error);
  return all.map((state) => {
    const { name, error, final } = state;
    return { name, error, final, main: state === initial || state === goal || !(error || final || aside.has(name)) };
  });
}

export async function getCycle(services: Services, id: string): Promise<CycleDetail | null> {
  const [cycle] = isUuid(id) ? await loadCycles(services, sql`SELECT ${id}::uuid`) : [];
  if (!cycle) return null;
  const { summary, definition, snapshot, figures } = cycle;
  const events = await loadEvents(services, id, cycle.seq);
  const reached = [...new Set(events.flatMap(({ entry }) => (entry.status !== 'rejected' && entry.document) || []))];
  // The history also tells of a document that conflicts with one of the cycle's own.
  const documents = (await loadDocuments(services, sql`SELECT unnest(${reached}::uuid[])`)).filter(
    ({ status, original }) =>
      (status !== 'rejected' || summary.process === INBOUND_INVOICE) && !(status === 'held' && original),
  );
  const [unapplied, compensations, written, archived] = await Promise.all([
    loadUnapplied(services, summary, documents),
    describeCompensations(services, cycle),
    loadWritten(services, summary.id, events),
    loadArchived(services, summary, documents),
  ]);
  const answers = answersFor(cycle);
  return {
    ...summary,
    answer: answers.en,
    answers,
    version: cycle.seq,
    ...(figures && {
      lines: figures.lines,
      totals: figures.totals,
      remarks: figures.remarks,
      findings: figures.findings,
      links: figures.links,
      details: figures.details,
    }),
    states: describeStates(definition),
    actions: allowedActions(cycle),
    related: await loadRelated(services, cycle, documents),
    written,
    archived,
    history: events.flatMap(({ entry: { at, by, event, document }, effect }) =>
      effect.entered.map(({ state, note, at: own }) => ({
        state,
        at: own === undefined ? at : new Date(own).toISOString(),
        by,
        event,
        document,
        note: note ?? null,
      })),
    ),
    events: events.map(({ entry }) => entry),
    documents,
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
