import { writeRejection } from '../documents/writing';
import { ANNOUNCE } from '../engine/reserved';
import { endsOf } from '../intake/direction';
import { keepWritten, outgoingMessage, writeAll } from '../intake/outgoing';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, withTask } from './context';

const invoiceOf = ({ cycle }: Happening) => cycle.snapshot.data as InvoiceData;

/** Writes the APERAK, 824 or Invoice Response that tells the supplier why. A past invoice gets none. */
export async function answerRejections(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const rejected = withTask(happenings, 'answer').flatMap(({ happening }) =>
    happening.effect.backfill ? [] : happening,
  );
  if (rejected.length === 0) return [];
  await context.load(rejected.map((happening) => invoiceOf(happening).document));
  const drafts = rejected.flatMap((happening) => {
    const { document, failure } = invoiceOf(happening);
    const invoice = context.model(document);
    if (!invoice || !failure) return [];
    const { sender, receiver } = endsOf(invoice);
    return {
      happening,
      partner: sender ?? '',
      us: receiver ?? '',
      write: writeRejection.bind(null, invoice, failure.findings),
    };
  });
  const { transaction } = context.unit;
  const written = await writeAll(transaction, drafts);
  const kept = await keepWritten(transaction, written);
  return drafts.flatMap(({ happening, partner }, index) => {
    const answer = written[index];
    if (!answer) return [];
    const messages = [outgoingMessage('rejection', partner, answer)];
    return consequence(happening, ANNOUNCE, { data: { wrote: answer.type }, documentId: kept[index], messages });
  });
}
