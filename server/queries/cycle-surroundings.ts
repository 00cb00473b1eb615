// What a cycle's page tells of beyond the cycle itself: its kin, what was written for it, and its archiving.
import sql from 'sql-template-tag';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { Services } from '../runtime/services';
import type { OwnDocument } from './cycle-documents';
import type { Happening } from './cycle-history';
import { type LoadedCycle, loadCycles } from './cycle-summary';
import { select } from './select';
import type { ArchivedObject, CycleSummary, WrittenView } from './views';

const OUTGOING = 'edi.outgoing.';

/** One order may replenish hundreds of items, each with its cycle. */
const MOST_RELATED = 100;

/** The cycles that its process links it to, and those of other processes that its orders and invoices reached. */
export async function loadRelated(
  services: Services,
  { summary, figures }: LoadedCycle,
  documents: OwnDocument[],
): Promise<CycleSummary[]> {
  const linked = figures?.links?.map(({ cycle }) => cycle) ?? [];
  const shared = documents.flatMap(({ id, kind }) => (kind === 'invoice' || kind === 'order' ? id : []));
  if (linked.length + shared.length === 0) return [];
  const related = await loadCycles(
    services,
    sql`SELECT id FROM cycle WHERE id = ANY(${linked}::uuid[]) AND id <> ${summary.id}
        UNION SELECT id FROM history JOIN cycle ON id = cycle_id
              WHERE document_id = ANY(${shared}::uuid[]) AND process <> ${summary.process}
        ORDER BY id DESC LIMIT ${MOST_RELATED}`,
  );
  return related.map((cycle) => cycle.summary).reverse();
}

export function writtenBy(cycle: string, { seq, at, effect }: Happening): Omit<WrittenView, 'deliveries'>[] {
  const { entered, messages = [], backfill } = effect;
  return messages.flatMap(({ type, data }, index) => {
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
  });
}

export async function loadWritten(services: Services, cycle: string, happenings: Happening[]): Promise<WrittenView[]> {
  const written = happenings.flatMap((happening) => writtenBy(cycle, happening));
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
  documents: OwnDocument[],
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
