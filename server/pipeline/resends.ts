import { writeResend } from '../documents/writing';
import { readContent } from '../intake/content';
import { outgoingMessage } from '../intake/outgoing';
import { orderToResend } from '../processes/purchase-order/deadlines';
import type { Ledger } from '../processes/purchase-order/ledger';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, withTask } from './context';

/** Sends the interchange of an unacknowledged order again, byte for byte: once, however many of its orders are due. */
export async function resendOrders(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const due = withTask(happenings, 'resend').map(({ happening }) => ({
    happening,
    ledger: happening.cycle.snapshot.data as Ledger,
  }));
  await context.load(due.map(({ ledger }) => orderToResend(ledger)?.document));
  const requests: EventRequest[] = [];
  const resent = new Set<string>();
  for (const { happening, ledger } of due) {
    const order = context.document(orderToResend(ledger)?.document);
    const envelope = `${order?.interchangeId} ${order?.model.interchange?.control}`;
    const bytes =
      order && !resent.has(envelope) ? await readContent(context.unit.transaction, order.interchangeId) : undefined;
    const written = order && bytes && writeResend(bytes, order.model);
    const messages = written ? [outgoingMessage('resend', ledger.terms?.partner ?? '', written)] : undefined;
    resent.add(envelope);
    requests.push(consequence(happening, 'document sent', { data: { action: 'resend' }, messages }));
  }
  return requests;
}
