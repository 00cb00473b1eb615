import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { FeedEvent } from '../queries/views';
import type { Services } from '../runtime/services';
import { type EventRequest, SYSTEM_ACTOR } from '../store/types';
import { isInvoiceMessage } from './normalised';

export interface DeliveryOutcome {
  event: FeedEvent;
  destination: { name: string; kind: string };
  outcome: 'delivered' | 'failed' | 'gave-up';
  error?: string;
}

const WAITING = `select id, state from cycle where id = any($1::uuid[]) and process = '${INBOUND_INVOICE}' and state in ('Enriched', 'RoutingFailed')`;

/** An invoice is Routed once a destination has confirmed it, and RoutingFailed from the first failure until then. */
export async function afterDeliveries({ db, store }: Services, outcomes: DeliveryOutcome[]): Promise<void> {
  const invoices = outcomes.filter(({ event }) => isInvoiceMessage(event));
  if (invoices.length === 0) return;
  const { rows } = await db.query<{ id: string; state: string }>(WAITING, [invoices.map(({ event }) => event.subject)]);
  const states = new Map(rows.map(({ id, state }) => [id, state]));
  const now = Date.now();
  const requests = invoices.flatMap(
    ({ event: { subject: cycle = '' }, destination, outcome, error }): EventRequest | [] => {
      const delivered = outcome === 'delivered';
      if (!states.has(cycle) || (!delivered && states.get(cycle) === 'RoutingFailed')) return [];
      if (delivered) states.delete(cycle);
      else states.set(cycle, 'RoutingFailed');
      const event = delivered
        ? { name: 'routed', at: now, data: { destination: destination.name } }
        : { name: 'routing failed', at: now, data: { reason: `${destination.name}: ${error}`, builtIn: true } };
      return { actorId: SYSTEM_ACTOR, receivedAt: now, target: { cycle }, event };
    },
  );
  await store.submit(requests);
}
