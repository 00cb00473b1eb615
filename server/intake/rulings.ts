// An operator's word on a document that was set aside.
import type { Snapshot } from '../engine/types';
import { builtInProcesses } from '../processes';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import { rejectionsAmong } from '../processes/routing';
import { AWAITS_OPERATOR } from '../store/holds';
import { LOCKS, lock } from '../store/locks';
import { OutboxRow } from '../store/outbox';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';
import type { EventRequest } from '../store/types';
import { documentsById, isRevision, loadDocuments, selectDocuments, updateStatuses } from './documents';
import { dropHoldsOf, Router } from './router';

export interface Ruling {
  documentId: string;
  actorId: number;
  reason: string;
}

export type RulingOutcome = 'done' | 'unknown' | 'not-set-aside';

const AWAITED = { name: 'awaited by a document', text: 'select distinct awaits from hold where document_id = $1' };
const REACHED = {
  name: 'cycles reached by a document',
  text: `select cycle_id as cycle, process, bool_or(effect like '{"status":"applied"%') as applied,
      min(snapshot) filter (where process = '${INBOUND_INVOICE}') as invoice
    from history join cycle on cycle.id = cycle_id where document_id = $1 group by 1, 2`,
};
// Its quiet waits name no document, and lie beside those that do.
const DROP_QUIET_HOLDS = {
  name: 'drop quiet holds of a document',
  text: `delete from hold where awaits = any($1::text[]) and document_id is null and idempotency_key is null
    and strpos(request, '"documentId":"' || $2 || '"') > 0`,
};
const BEFORE_THE_MATCH = new Set(['Received', 'SyntacticallyValid', 'SemanticallyValid', 'BusinessRejected']);

type Reached = { cycle: string; process: string; applied: boolean; invoice: string | null };

/** The cycle of which the document is the current invoice, unless the ERP has booked it. */
function ownCycle(reached: Reached[], documentId: string) {
  for (const { cycle, invoice } of reached) {
    const { state = '', data }: Partial<Snapshot> = JSON.parse(invoice ?? '{}');
    const { document, booked, ending } = (data ?? {}) as InvoiceData;
    const ended = ending !== undefined;
    if (document === documentId && !booked) return { cycle, ended, stuck: ended || BEFORE_THE_MATCH.has(state) };
  }
}
const APPLIED_NAMESAKES = selectDocuments(
  'applied namesakes',
  `document where identity = $1 and status = 'applied' and not revision`,
);

async function open(transaction: Transaction, documentId: string) {
  lock(transaction, LOCKS.documents);
  const [[document], holds] = await Promise.all([
    documentsById(transaction, [documentId]),
    transaction.rows<{ awaits: string }>(AWAITED, [documentId]),
  ]);
  const setAside = document?.status === 'rejected' || document?.status === 'held';
  return { document, setAside, awaited: holds.map(({ awaits }) => awaits) };
}

export async function accept(
  transaction: Transaction,
  store: Store,
  { documentId, actorId }: Ruling,
): Promise<RulingOutcome> {
  const { document, setAside, awaited } = await open(transaction, documentId);
  if (!document) return 'unknown';
  if (!setAside && !awaited.includes(AWAITS_OPERATOR)) return 'not-set-aside';
  const namesakes = isRevision(document.model)
    ? []
    : await loadDocuments(transaction, APPLIED_NAMESAKES, [document.identity]);
  const rivals = namesakes.filter(({ id }) => id !== documentId);
  const outbox = new OutboxRow();
  const origin = { documentId, actorId, receivedAt: document.receivedAt, at: Date.now(), test: document.model.test };
  await new Router(transaction, store, outbox).accept(document, origin, rivals, 'An operator accepted another version');
  outbox.sendNotices(transaction);
  return 'done';
}

export async function dismiss(transaction: Transaction, store: Store, ruling: Ruling): Promise<RulingOutcome> {
  const { documentId, actorId, reason } = ruling;
  const { document, setAside, awaited } = await open(transaction, documentId);
  if (!document) return 'unknown';
  const refused = document.status !== 'dismissed' && rejectionsAmong(document.answers).length > 0;
  if (!setAside && !refused && awaited.length === 0) return 'not-set-aside';

  const reached = await transaction.rows<Reached>(REACHED, [documentId]);
  const own = ownCycle(reached, documentId);
  // Of a document that some cycles have taken in, only the part that was waiting is given up. But an invoice
  // that still needs that part for its match could never go on.
  const partly = !setAside && !refused && !own?.stuck && reached.some(({ applied }) => applied);
  if (!partly) updateStatuses(transaction, [{ id: documentId, status: 'dismissed', reason }]);
  dropHoldsOf(transaction, [documentId]);
  transaction.send(DROP_QUIET_HOLDS, [awaited, documentId]);
  const now = Date.now();
  const news = { news: 'dismissed' as const };
  const requests = builtInProcesses.flatMap(({ name, eventFor }) =>
    reached
      .filter(({ process }) => process === name)
      .map(
        ({ cycle }): EventRequest => ({
          actorId,
          receivedAt: now,
          trusted: true,
          target: { cycle },
          event: { name: eventFor(news), at: now, data: news, documentId },
        }),
      ),
  );
  if (own && !own.ended && !partly) {
    const event = { name: 'reject for good', at: now, data: { reason } };
    requests.push({ actorId, receivedAt: now, trusted: true, target: { cycle: own.cycle }, event });
  }
  await store.applyWithin(transaction, requests);
  return 'done';
}
