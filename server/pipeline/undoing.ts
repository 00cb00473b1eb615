import { ANNOUNCE, UNDO } from '../engine/reserved';
import { keepWritten, outgoingMessage, writeAll } from '../intake/outgoing';
import type { Ledger } from '../processes/purchase-order/ledger';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, withTask } from './context';
import { orderDocumentOf, type PlacedStep, writerOf } from './undoing-documents';

/** Emits each step that has started: a document for the partner, or a command for our own systems. */
export async function carryOutUndoing(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const started = withTask(happenings, UNDO).map(({ happening, task }) => ({
    happening,
    step: task.data as unknown as PlacedStep,
    ledger: happening.cycle.snapshot.data as Ledger,
  }));
  if (started.length === 0) return [];
  const { transaction } = context.unit;
  const [identifiers] = await Promise.all([
    context.identifiersOf(started.map(({ happening }) => happening)),
    context.load(started.map(({ ledger }) => orderDocumentOf(ledger))),
  ]);

  const steps = started.map(({ happening, step, ledger }) => {
    const { cycle } = happening;
    const [buyer, supplier] = [identifiers.get(cycle.buyerId), identifiers.get(cycle.supplierId)];
    const side = ledger.terms?.side ?? 'buyer';
    const [us = '', partner = ''] = side === 'buyer' ? [buyer, supplier] : [supplier, buyer];
    const order = { ...cycle, ledger, side, buyer, supplier, document: context.model(orderDocumentOf(ledger)) };
    return { happening, step, us, partner, write: writerOf(order, step) };
  });
  const drafts = steps.flatMap(({ write, ...rest }) => (write ? { ...rest, write } : []));
  const written = await writeAll(transaction, drafts);
  const kept = await keepWritten(transaction, written);

  let taken = 0;
  return steps.flatMap(({ happening, step, partner, write }) => {
    const { action, subject, detail, reason, compensation } = step;
    const about = {
      action,
      compensation: compensation && `${happening.cycle.id}.${compensation}`,
      step: step.step,
      reason,
      ...detail,
    };
    if (!write)
      return consequence(happening, ANNOUNCE, {
        data: { action },
        messages: [{ type: `edi.command.${action}`, data: about }],
      });
    const [document, documentId] = [written[taken], kept[taken++]];
    const messages = document && [outgoingMessage('compensation', partner, document, about)];
    return consequence(happening, 'document sent', { data: { action, subject }, documentId, messages });
  });
}
