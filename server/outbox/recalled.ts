import sql from 'sql-template-tag';
import type { Snapshot } from '../engine/types';
import { isInvoiceMessage } from '../pipeline/normalised';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import { changeDeliveries } from './lines';
import type { Parcel } from './types';

/** An invoice that was given up while it waited for its destination must not reach the ERP as payable. */
export async function withoutRecalled(services: Services, parcels: Parcel[]): Promise<Parcel[]> {
  const invoices = parcels.filter(({ event }) => isInvoiceMessage(event));
  if (invoices.length === 0) return parcels;
  const ended = await select<{ id: string; snapshot: string }>(
    services,
    sql`SELECT id, snapshot FROM cycle
        WHERE id = ANY(${invoices.map(({ event }) => event.subject)}::uuid[]) AND state IN ('Abandoned', 'Archived')`,
  );
  const givenUp = new Set<string | undefined>(
    ended.flatMap(({ id, snapshot }) => (((JSON.parse(snapshot) as Snapshot).data as InvoiceData).ending ? id : [])),
  );
  const recalled = new Set(invoices.flatMap(({ id, event }) => (givenUp.has(event.subject) ? id : [])));
  if (recalled.size === 0) return parcels;
  await changeDeliveries(
    services.db,
    sql`UPDATE delivery
        SET status = 'withdrawn', due_at = NULL, settled_at = now(), note = 'The invoice was given up before it was sent.'
        WHERE id = ANY(${[...recalled]}::uuid[]) AND status = 'pending' RETURNING destination, line`,
  );
  return parcels.filter(({ id }) => !recalled.has(id));
}
