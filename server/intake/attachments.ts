// An attachment says which cycle a document's citation stands for. Documents that cite that document follow it.
import type { BusinessDocument } from '../documents/model';
import type { Citation } from '../processes/routing';
import type { Transaction } from '../store/transaction';
import type { KeyTarget } from '../store/types';
import { updater } from '../store/writer';
import { endsOf } from './direction';
import { isNumberedOnce, loadDocuments, type StoredDocument, selectDocuments } from './documents';

export interface Attachment extends Pick<KeyTarget, 'process' | 'buyer' | 'supplier'> {
  cited: Citation;
  to: { key: string; qualifier: string; attached: string };
}

const ATTACHED = selectDocuments(
  'attached documents by number',
  'document where number = any($1::text[]) and attachments is not null',
);

export const updateAttachments = updater<StoredDocument>('document', 'attachments', {
  id: ['uuid', ({ id }) => id],
  attachments: ['json', ({ attachments }) => JSON.stringify(attachments)],
});

/** Where a citation leads, given these attachments. */
export function redirected(process: string, to: Citation, attachments: Attachment[] = []): Citation {
  const isIt = (each: Attachment) => each.process === process && JSON.stringify(each.cited) === JSON.stringify(to);
  return attachments.findLast(isIt)?.to ?? to;
}

/** The documents that it speaks of, its own earlier versions among them. */
function mentionsOf(model: BusinessDocument): { kind: string; number: string }[] {
  // An order's number, which its responses bear too, may be mistyped today and given to a real order tomorrow.
  const hasOwnNumber = isNumberedOnce(model) && model.kind !== 'order';
  const paid = model.kind === 'remittance' ? model.settlements.flatMap(({ invoice }) => invoice ?? []) : [];
  return [
    ...(hasOwnNumber ? [{ kind: model.kind, number: model.number ?? '' }] : []),
    ...[...('invoices' in model ? model.invoices : []), ...paid].map((number) => ({ kind: 'invoice', number })),
    ...('shipments' in model ? model.shipments : []).map((number) => ({ kind: 'shipment', number })),
  ];
}

export function speaksOf(model: BusinessDocument, other: BusinessDocument): boolean {
  if (model.test !== other.test) return false;
  if (!mentionsOf(model).some(({ kind, number }) => kind === other.kind && number === other.number)) return false;
  const { sender, receiver, mailboxes } = endsOf(model);
  return [endsOf(other), endsOf(other, true)].some(
    (ends) => (ends.sender === sender && ends.receiver === receiver) || (mailboxes && ends.mailboxes === mailboxes),
  );
}

/** A document that repeats the mistaken citation of one that it speaks of means the same cycle. Gives those that do. */
export async function inheritAttachments(
  transaction: Transaction,
  documents: StoredDocument[],
): Promise<StoredDocument[]> {
  const numbers = new Set(documents.flatMap(({ model }) => mentionsOf(model).map(({ number }) => number)));
  const attached = numbers.size > 0 ? await loadDocuments(transaction, ATTACHED, [[...numbers]]) : [];
  return documents.filter((document) => {
    const inherited = attached
      .filter(({ id, model }) => id !== document.id && speaksOf(document.model, model))
      .flatMap(({ attachments = [] }) => attachments);
    if (inherited.length === 0) return false;
    const all = [...inherited, ...(document.attachments ?? [])];
    document.attachments = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
    return true;
  });
}
