import { auditWithin } from '../auth/audit';
import type { Principal } from '../auth/roles';
import { retryDeliveriesOf } from '../outbox/decisions';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import { INVOICE_WAYS } from '../queries/cycle-actions';
import { snapshotOf } from '../queries/snapshot';
import type { Services } from '../runtime/services';
import { auditRetries } from './deliveries';
import { type Ruling, rule } from './documents';
import { type Acting, idOf, notFound, operation } from './operation';
import { eventBy, send } from './send';

type InvoiceWay = keyof typeof INVOICE_WAYS;

/** The document has an entry of its own, by which whoever acts on it next is told. */
async function ruleOnIts(services: Acting, principal: Principal, ruling: Ruling, document: string, reason: string) {
  if ((await rule(services, principal, ruling, document, reason)) !== 'done') return false;
  const entry = { action: `${ruling} document`, kind: 'document', subject: document, reason } as const;
  auditWithin(services.transaction, principal, [entry]);
  return true;
}

/** Takes an invoice out of an error state, or out of its wait for a match. */
export const resolveInvoice = operation<{ cycle: string; way: InvoiceWay; reason: string }>(
  {
    action: 'resolve invoice',
    permission: 'resolve',
    kind: 'cycle',
    subject: ({ cycle }) => cycle,
    detail: ({ way }) => way,
    reason: ({ reason }) => reason,
    reachesDocuments: true,
  },
  async (services, principal, { cycle, way, reason }) => {
    const found = await snapshotOf(services, idOf('invoice', cycle));
    if (found?.process !== INBOUND_INVOICE) throw notFound('invoice', cycle);
    const { state, data } = found.snapshot;
    const { document, failure } = data as InvoiceData;
    // A document that we set aside must be accepted itself, for its orders to take it in.
    if (way === 'accept' && document && failure?.ours && (failure.step === 'syntax' || failure.step === 'semantics')) {
      await send(services, principal, cycle, 'add note', { note: `Accepted: ${reason}` });
      if (await ruleOnIts(services, principal, 'accept', document, reason)) return;
    }
    await send(services, principal, cycle, INVOICE_WAYS[way], { reason });
    // So that it leaves the inbox too, if it is there.
    if (way === 'reject' && document) await ruleOnIts(services, principal, 'dismiss', document, reason);
    if (way === 'retry' && state === 'RoutingFailed')
      auditRetries(services.transaction, principal, await retryDeliveriesOf(services.transaction, [cycle]), { reason });
  },
);

/** After the reference data has changed. Says how many invoices were tried again. */
export async function retryEnrichments({ db, store }: Services, actorId: number): Promise<number> {
  const { rows } = await db.query<{ id: string }>(
    `select id from cycle where state = 'EnrichmentFailed' and process = $1`,
    [INBOUND_INVOICE],
  );
  await store.submit(rows.map(({ id }) => eventBy({ actorId }, id, 'look up again')));
  return rows.length;
}
