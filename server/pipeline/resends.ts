import { writeResend } from '../documents/writing';
import { readContent } from '../intake/content';
import { controlKey } from '../intake/documents';
import { outgoingMessage } from '../intake/outgoing';
import { orderToResend } from '../processes/purchase-order/deadlines';
import type { Ledger } from '../processes/purchase-order/ledger';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, withTask } from './context';

// An order that is answered, changed or cancelled must not go out again beside one that is still waiting.
const ENCLOSED = {
  name: 'documents of an envelope',
  text: `select (array_agg(id order by position))[1] as first, bool_and(kind = 'order' and exists (
      select from history join cycle on cycle.id = cycle_id
      where document_id = document.id and state = 'SENT'
        and not exists (select from history later where later.cycle_id = cycle.id and later.event = 'send 860'))) as waiting
    from document where interchange_id = $1 and interchange_control = $2`,
};

/** Sends an unacknowledged interchange again, byte for byte. Its first order does so for all of them. */
export async function resendOrders(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const due = withTask(happenings, 'resend').map(({ happening }) => ({
    happening,
    ledger: happening.cycle.snapshot.data as Ledger,
  }));
  await context.load(due.map(({ ledger }) => orderToResend(ledger)?.document));
  const { transaction } = context.unit;
  type Envelope = { first: string; waiting: boolean };
  const envelopes = new Map<string, Envelope | undefined>();
  const requests: EventRequest[] = [];
  for (const { happening, ledger } of due) {
    const order = context.document(orderToResend(ledger)?.document);
    if (!order) continue;
    const place = [order.interchangeId, controlKey(order.model.interchange?.control)];
    if (!envelopes.has(String(place)))
      envelopes.set(String(place), (await transaction.rows<Envelope>(ENCLOSED, place))[0]);
    const { first, waiting } = envelopes.get(String(place)) ?? {};
    const bytes = waiting && first === order.id ? await readContent(transaction, order.interchangeId) : undefined;
    const written = bytes && writeResend(bytes, order.model);
    const messages = written && [outgoingMessage('resend', ledger.terms?.partner ?? '', written)];
    const sent = waiting && (written || first !== order.id);
    requests.push(
      consequence(happening, sent ? 'document sent' : 'forgo resend', { data: { action: 'resend' }, messages }),
    );
  }
  return requests;
}
