// One transaction of intake: some files, or parts of files, from their bytes to their cycles.
import type { BusinessDocument, Problem } from '../documents/model';
import { LOCKS, lock } from '../store/locks';
import { OutboxRow } from '../store/outbox';
import { insertReferences, type Reference } from '../store/references';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';
import { type Admitted, admit } from './admission';
import { identityOf, updateStatuses } from './documents';
import type { Origin } from './errands';
import { type ArrivedFile, type Ending, storeFiles } from './files';
import { type House, withAliases } from './house';
import { outcomesOf, type Ruled, type Taken } from './outcomes';
import type { Precedents } from './precedents';
import { review } from './review';
import { Router } from './router';
import type { DocumentResult } from './types';

/** A file's next document, its end, or with neither only its bytes. */
export interface Item {
  file: ArrivedFile;
  /** The first of an interchange `follows` the one before it, which is acknowledged in the commit that stores it. */
  document?: { position: number; model: BusinessDocument; follows?: Precedents };
  /** With the file's last interchange. */
  ending?: Ending & { received: Precedents };
}

export interface ItemResult {
  interchangeId: string;
  document?: DocumentResult;
  /** At a file's end, the faults that belong to no document. */
  problems?: Problem[];
}

const STORED_BEFORE = {
  name: 'documents stored before',
  text: `select id, interchange_id || ' ' || position as place, status, reason, original_id as "originalId"
    from document join unnest($1::uuid[], $2::int[]) as places (interchange_id, position) using (interchange_id, position)`,
};

/** A past document happened when it says, or else on its own day: at noon UTC, which is that day in nearly every zone. */
function happenedAt(
  { backfill, receivedAt }: Pick<ArrivedFile, 'backfill' | 'receivedAt'>,
  model: BusinessDocument,
): number {
  const sentAt = backfill ? model.interchange?.sentAt : undefined;
  if (sentAt) return Math.min(Date.parse(sentAt), receivedAt);
  const day = model.date ?? (model.group?.preparedAt ?? model.interchange?.preparedAt)?.slice(0, 10);
  return backfill && day ? Math.min(Date.parse(`${day}T12:00:00Z`), receivedAt) : receivedAt;
}

function rejects(model: BusinessDocument): boolean {
  const answers = model.kind === 'receipt' ? model.receipts.flatMap((receipt) => [receipt, ...receipt.messages]) : [];
  return [...answers, ...(model.kind === 'advice' ? model.advices : [])].some(({ verdict }) => verdict === 'rejected');
}

/** What follows a rejection, or another invoice of its number, may be a correction: it is ruled on after their effect. */
function* runsOf<Entry extends { model: BusinessDocument }>(entries: Entry[]): Generator<Entry[]> {
  let run: Entry[] = [];
  const invoices = new Map<string, string>();
  for (const entry of entries) {
    const { model } = entry;
    const identity = model.kind === 'invoice' ? identityOf(model) : undefined;
    const last = run.at(-1);
    if ((last && rejects(last.model)) || (identity && (invoices.get(identity) ?? model.digest) !== model.digest)) {
      yield run;
      run = [];
      invoices.clear();
    }
    if (identity) invoices.set(identity, model.digest);
    run.push(entry);
  }
  if (run.length > 0) yield run;
}

/** The gateway's names for a file lead to its documents, and those of a resend to the same ones. */
function transportReferences(file: ArrivedFile, { id, status, originalId }: Ruled): Reference[] {
  const documentId = (status === 'duplicate' && originalId) || id;
  const texts = [file.transport?.messageId, file.transport?.sender].filter((text) => text !== undefined);
  return texts.map((text) => ({ text, role: 'cited', documentId }));
}

export async function commitItems(
  transaction: Transaction,
  store: Store,
  house: House,
  items: Item[],
): Promise<ItemResult[]> {
  // Documents cite one another in every direction, so they are taken in one batch at a time.
  lock(transaction, LOCKS.documents);
  const outbox = new OutboxRow();
  const files = new Map<string, Item>();
  for (const item of items) if (item.ending || !files.has(item.file.sha256)) files.set(item.file.sha256, item);
  const [stored, ours] = await Promise.all([
    storeFiles(transaction, outbox, files),
    withAliases(transaction, house.identifiers),
  ]);

  const documents = items.flatMap(({ file, document }) => {
    if (!document) return [];
    const { id: interchangeId = '', known = false } = stored.get(file.sha256) ?? {};
    const { position, model, follows } = document;
    return { file, interchangeId, known, place: `${interchangeId} ${position}`, position, model, follows };
  });
  const again = documents.filter(({ known }) => known);
  const values = [again.map(({ interchangeId }) => interchangeId), again.map(({ position }) => position)];
  const before = again.length > 0 ? await transaction.rows<Ruled & { place: string }>(STORED_BEFORE, values) : [];
  const ruled = new Map<string, Ruled>(before.map((row) => [row.place, row]));
  const seen = new Set(ruled.keys());
  const fresh = documents.filter(({ place }) => !seen.has(place) && seen.add(place));

  const router = new Router(transaction, store, outbox);
  const admittedNow = new Map<(typeof documents)[number], Admitted>();
  for (const run of runsOf(fresh)) {
    router.send();
    const candidates = run.map(({ interchangeId, position, file, model }) => ({
      interchangeId,
      position,
      receivedAt: file.receivedAt,
      model,
    }));
    const admitted = await admit(transaction, await review(transaction, house, ours, candidates));
    const arrivals = run.flatMap((entry, index) => {
      const [document, { file, model, place }] = [admitted[index], entry];
      if (!document) return [];
      ruled.set(place, document);
      admittedNow.set(entry, document);
      const { actorId, receivedAt } = file;
      const origin: Origin = {
        documentId: document.id,
        actorId,
        receivedAt,
        at: happenedAt(file, model),
        test: document.model.test,
        backfill: file.backfill || undefined,
      };
      return { document, origin };
    });
    await router.route(arrivals);
  }
  const repeats = [...admittedNow.values()].filter(({ id, status }) => status === 'applied' && router.repeats.has(id));
  for (const document of repeats) Object.assign(document, { status: 'duplicate', reason: 'It says nothing new' });
  updateStatuses(transaction, repeats);
  insertReferences(
    transaction,
    documents.flatMap(({ file, place }) => {
      const ruling = file.transport && ruled.get(place);
      return ruling ? transportReferences(file, ruling) : [];
    }),
  );
  const finished = [
    ...fresh.map(({ file, follows }) => ({ file, received: follows })),
    ...[...files.values()].map(({ file, ending }) => ({ file, received: ending?.received })),
  ].flatMap(({ file, received }) => {
    const { id: interchangeId = '', finished: before = true } = stored.get(file.sha256) ?? {};
    return received && !before && !file.backfill ? { interchangeId, received } : [];
  });
  await router.acknowledge(finished, [...admittedNow.values()]);
  outbox.sendNotices(transaction);

  const taken = documents.map(
    (entry): Taken => ({
      model: entry.model,
      ruling: ruled.get(entry.place) as Ruled,
      admitted: admittedNow.get(entry),
    }),
  );
  const outcomes = (await outcomesOf(transaction, router.reach, taken)).values();
  return items.map(({ file, document, ending }) => ({
    interchangeId: stored.get(file.sha256)?.id ?? '',
    document: document && outcomes.next().value,
    problems: ending?.problems,
  }));
}
