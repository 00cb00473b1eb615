// The `document` table, as intake reads and writes it.
import { hash } from 'node:crypto';
import type { BusinessDocument, DocumentKind } from '../documents/model';
import type { Answer } from '../processes/routing';
import { versionOf } from '../processes/versions';
import { milliseconds } from '../store/row-set';
import type { Statement, Transaction } from '../store/transaction';
import { mapInTurns } from '../store/turns';
import type { Status } from '../store/types';
import { inserter, updater } from '../store/writer';
import type { Attachment } from './attachments';
import { type Ends, endsOf } from './direction';

export interface StoredDocument {
  id: string;
  interchangeId: string;
  position: number;
  receivedAt: number;
  identity: string;
  inbound: boolean;
  status: Status | 'dismissed';
  reason: string | null;
  originalId: string | null;
  answers: (Answer & { document: string })[];
  attachments?: Attachment[];
  model: BusinessDocument;
}

/** `00042` is `42`. */
export const controlKey = (control: string | undefined): string | undefined =>
  control && /^\d+$/.test(control) ? control.replace(/^0+(?=.)/, '') : control;

export const nameOf = ({ type, number }: BusinessDocument): string => (number ? `${type} ${number}` : type);

export const isAnswer = ({ kind }: BusinessDocument): boolean => kind === 'receipt' || kind === 'advice';

/** It is answered at once, by a response that does not name it. */
export const isRequest = ({ standard, type }: BusinessDocument): boolean =>
  standard === 'cxml' && type.endsWith('Request');

/** The kinds whose number is their own, and is given once. */
const NUMBERED_ONCE: ReadonlySet<DocumentKind> = new Set([
  'order',
  'shipment',
  'goods-receipt',
  'return',
  'invoice',
  'adjustment',
  'remittance',
]);

export const isNumberedOnce = ({ kind, number }: BusinessDocument): boolean =>
  NUMBERED_ONCE.has(kind) && number !== undefined;

export const isRevision = (document: BusinessDocument): boolean =>
  !isNumberedOnce(document) || versionOf(document).purpose !== undefined;

function qualifierOf(document: BusinessDocument): string | undefined {
  if (document.kind === 'order') return document.orders[0]?.release;
  // Invoice numbers start again each year, and credit notes often have a series of their own.
  if (document.kind === 'invoice') return `${document.date?.slice(0, 4)} ${document.nature === 'credit-note'}`;
}

export function identityOf(document: BusinessDocument): string {
  const { sender, receiver } = endsOf(document);
  const { kind, type, number, digest, test } = document;
  const what = isNumberedOnce(document) ? [kind, number, qualifierOf(document)] : [type, digest];
  return hash('sha256', JSON.stringify([what, sender, receiver, test])).slice(0, 32);
}

/** A statement that gives whole documents. */
export const selectDocuments = (name: string, rest: string, extra = ''): Statement => ({
  name,
  text: `select document.id, interchange_id as "interchangeId", position, ${milliseconds('received_at')} as "receivedAt",
    replace(identity::text, '-', '') as identity, inbound, status, reason, original_id as "originalId", answers,
    attachments, model ${extra}
    from ${rest}`,
});

export async function loadDocuments<Extra = object>(
  transaction: Transaction,
  statement: Statement,
  values: unknown[],
): Promise<(StoredDocument & Extra)[]> {
  type Row = { id: string; answers: string | null; attachments: string | null; model: string };
  const rows = await transaction.rows<Row>(statement, values);
  const documents = await mapInTurns(
    rows,
    (row) =>
      ({
        ...row,
        answers: JSON.parse(row.answers ?? '[]'),
        attachments: row.attachments ? JSON.parse(row.attachments) : undefined,
        model: JSON.parse(row.model),
      }) as StoredDocument & Extra,
  );
  return documents.sort((a, b) => (a.id < b.id ? -1 : 1));
}

const BY_ID = selectDocuments('documents by id', 'document where id = any($1::uuid[])');

export const documentsById = async (transaction: Transaction, ids: string[]): Promise<StoredDocument[]> =>
  ids.length === 0 ? [] : loadDocuments(transaction, BY_ID, [ids]);

const insertRows = inserter<StoredDocument & Ends>('document', {
  id: ['uuid', ({ id }) => id],
  interchange_id: ['uuid', ({ interchangeId }) => interchangeId],
  position: ['integer', ({ position }) => position],
  received_at: ['instant', ({ receivedAt }) => receivedAt],
  asked_at: [
    'instant',
    ({ model, receivedAt }) => (isRequest(model) ? Date.parse(model.interchange?.sentAt ?? '') || receivedAt : null),
  ],
  test: ['boolean', ({ model }) => model.test],
  inbound: ['boolean', ({ inbound }) => inbound],
  standard: ['text', ({ model }) => model.standard],
  type: ['text', ({ model }) => model.type],
  kind: ['text', ({ model }) => model.kind],
  number: ['text', ({ model }) => model.number],
  sender: ['text', ({ sender }) => sender],
  receiver: ['text', ({ receiver }) => receiver],
  mailboxes: ['text', ({ mailboxes }) => mailboxes],
  group_code: ['text', ({ model }) => model.group?.code],
  interchange_control: ['text', ({ model }) => controlKey(model.interchange?.control)],
  group_control: ['text', ({ model }) => controlKey(model.group?.control)],
  identity: ['uuid', ({ identity }) => identity],
  digest: ['text', ({ model }) => model.digest],
  revision: ['boolean', ({ model }) => isRevision(model)],
  status: ['text', ({ status }) => status],
  reason: ['text', ({ reason }) => reason],
  original_id: ['uuid', ({ originalId }) => originalId],
  model: ['json', ({ model }) => JSON.stringify(model)],
});

/** What never changes once it is stored. */
export type KeptDocument = Pick<StoredDocument, 'id' | 'interchangeId' | 'model'>;

const insertedBy = new WeakMap<Transaction, Map<string, KeptDocument>>();

export function insertDocuments(transaction: Transaction, documents: (StoredDocument & Ends)[]): void {
  const inserted = insertedBy.get(transaction) ?? new Map<string, KeptDocument>();
  insertedBy.set(transaction, inserted);
  for (const document of documents) inserted.set(document.id, document);
  insertRows(transaction, documents);
}

/** Does not read back what this transaction has stored. */
export async function keptDocuments(transaction: Transaction, ids: string[]): Promise<KeptDocument[]> {
  const inserted = insertedBy.get(transaction);
  const earlier = await documentsById(
    transaction,
    ids.filter((id) => !inserted?.has(id)),
  );
  return [...earlier, ...ids.flatMap((id) => inserted?.get(id) ?? [])];
}

export const updateStatuses = updater<Pick<StoredDocument, 'id' | 'status' | 'reason'>>('document', 'statuses', {
  id: ['uuid', ({ id }) => id],
  status: ['text', ({ status }) => status],
  reason: ['text', ({ reason }) => reason],
});
