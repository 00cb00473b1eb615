// What a cycle's page tells of beyond the cycle itself: its kin, what was written for it, and its archiving.
import sql from 'sql-template-tag';
import type { Effect } from '../engine/types';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { Services } from '../runtime/services';
import { type LoadedCycle, loadCycles } from './cycle-summary';
import { select } from './select';
import type { ArchivedObject, CycleSummary, DocumentSummary, EventEntry, WrittenView } from './views';

const OUTGOING = 'edi.outgoing.';

/** The cycles that it links to, and those of the invoices among an order's documents. */
export async function loadRelated(
  services: Services,
  { summary, figures }: LoadedCycle,
  documents: DocumentSummary[],
): Promise<CycleSummary[]> {
  const billed = figures?.links && summary.process === INBOUND_INVOICE ? [] : documents;
  const ids = [
    ...(figures?.links ?? []).map(({ cycle }) => cycle),
    ...billed.flatMap(({ kind, cycles }) => (kind === 'invoice' ? cycles : [])),
  ];
  const wanted = ids.filter((id) => id !== summary.id);
  if (wanted.length === 0) return [];
  const related = await loadCycles(
    services,
    sql`SELECT id FROM cycle WHERE id = ANY(${wanted}::uuid[]) AND process <> ${summary.process}`,
  );
  return related.map((cycle) => cycle.summary).reverse();
}

export async function loadWritten(
  services: Services,
  cycle: string,
  events: { entry: EventEntry; effect: Effect }[],
): Promise<WrittenView[]> {
  const written = events.flatMap(({ entry: { seq, at }, effect: { entered, messages = [], backfill } }) =>
    messages.flatMap(({ type, data }, index) => {
      if (!type.startsWith(OUTGOING)) return [];
      const purpose = type.slice(OUTGOING.length);
      return {
        event: `${cycle}.${seq}.${entered.length + index}`,
        purpose,
        type: String(data.documentType ?? ''),
        // A resend is the sender's own file, whose envelope may hold a password.
        content: purpose !== 'resend' && typeof data.content === 'string' ? data.content : null,
        step: data.compensation ? `${data.compensation}/${data.step}` : null,
        at,
        backfill: backfill === true,
      };
    }),
  );
  if (written.length === 0) return [];
  const deliveries = await select<WrittenView['deliveries'][number] & { event: string }>(
    services,
    sql`SELECT event_id AS event, destination, status FROM delivery WHERE cycle_id = ${cycle} ORDER BY id`,
  );

  return written.map((each) => ({
    ...each,
    deliveries: deliveries.flatMap(({ event, ...delivery }) => (event === each.event ? delivery : [])),
  }));
}

export async function loadArchived(
  services: Services,
  { id, process }: CycleSummary,
  documents: DocumentSummary[],
): Promise<ArchivedObject[]> {
  if (process !== INBOUND_INVOICE) return [];
  const files = documents.flatMap(({ kind, interchange }) => (kind === 'invoice' ? interchange : []));
  const rows = await select<Pick<ArchivedObject, 'kind' | 'vault' | 'name'> & { at: Date; until: Date }>(
    services,
    sql`SELECT CASE seq WHEN 0 THEN 'original' ELSE 'history' END AS kind, vault, name, archived_at AS at,
               retain_until AS until
        FROM archive_object WHERE subject = ANY(${[id, ...files]}::uuid[]) ORDER BY archived_at`,
  );
  return rows.map(({ at, until, ...row }) => ({ ...row, at: at.toISOString(), retainUntil: until.toISOString() }));
}
