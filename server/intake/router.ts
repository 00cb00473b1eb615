import { compareText } from '../processes/versions';
import { deleteHolds, insertHolds, loadHolds } from '../store/holds';
import { timeOrderedId } from '../store/ids';
import type { OutboxRow } from '../store/outbox';
import { insertReferences } from '../store/references';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';
import type { EventRequest, EventResult } from '../store/types';
import type { Unit } from '../store/unit';
import { acknowledge, type FinishedInterchange } from './acknowledge';
import { type Admitted, referencesOf } from './admission';
import { type Finding, findAnswered } from './answered';
import { recordAnswers } from './answers';
import { inheritAttachments, updateAttachments } from './attachments';
import { follow, OTHER_PARTIES } from './citations';
import { endsOf } from './direction';
import {
  documentsById,
  insertDocuments,
  isAnswer,
  loadDocuments,
  type StoredDocument,
  selectDocuments,
  updateStatuses,
} from './documents';
import {
  AWAITS_ATTACHING,
  type Delivery,
  deliveriesOf,
  type Errand,
  type Inquiry,
  inquiriesOf,
  intentsOf,
  newsOf,
  type Origin,
  providedBy,
  type Wait,
} from './errands';
import { Reach } from './reach';
import { roundsOf } from './rounds';

const CORRECTED = 'Its receiver rejected it, and a corrected document took its place';
const CONFLICTS_WITH = selectDocuments('conflicts', `document where original_id = any($1::uuid[]) and status = 'held'`);
const NO_CONFLICT = {
  name: 'no conflict',
  text: `update document set status = 'applied', reason = null, original_id = null where id = $1`,
};
const AWAITED_OF_OTHERS = {
  name: 'awaited of other parties',
  text: `select distinct awaits from hold where awaits not like 'cycle %' and reason like '%${OTHER_PARTIES}'`,
};
// Or it would stay in the inbox, and escalate, with nothing left to decide.
const RETIRE_MENDED = {
  name: 'retire mended documents',
  text: `update document set status = 'dismissed', reason = 'It had an error, and a corrected document took its place'
    from unnest($1::uuid[], $2::uuid[]) as mended (identity, id)
    where document.identity = mended.identity and document.id < mended.id and status = 'rejected' and not revision`,
};
const DROP_HOLDS = { name: 'drop holds of documents', text: 'delete from hold where document_id = any($1::uuid[])' };

export function dropHoldsOf(transaction: Transaction, documentIds: string[]): void {
  transaction.send(DROP_HOLDS, [documentIds]);
}

/** Takes stored documents to their cycles, within one transaction that holds the documents' lock. */
export class Router {
  /** The documents that turned out to say nothing new. */
  readonly repeats = new Set<string>();
  readonly reach = new Reach();
  private readonly applied = new Set<string>();
  private readonly accepted = new Set<string>();
  /** What `route` has decided and not yet written. */
  private unsent?: Unit;
  /** Writes that nothing reads yet, kept for when the database would only wait for the cycles to be decided. */
  private readonly postponed: (() => void)[] = [];

  constructor(
    private readonly transaction: Transaction,
    private readonly store: Store,
    private readonly outbox: OutboxRow,
  ) {}

  /** Stores and routes new documents, and then whatever was waiting for them. `send` or `acknowledge` must follow. */
  async route(arrivals: { document: Admitted; origin: Origin }[]): Promise<void> {
    const { transaction } = this;
    const documents = arrivals.map(({ document }) => document);
    this.reach.watch(documents);
    const related = documents.flatMap(({ status, originalId, replaces }) =>
      status === 'held' ? (originalId ?? []) : replaces.map(({ id }) => id),
    );
    const sound = documents.filter(({ status }) => status === 'applied');
    const [stored, heirs] = await Promise.all([
      documentsById(transaction, related),
      inheritAttachments(transaction, sound),
    ]);
    const earlier = new Map((related.length > 0 ? [...stored, ...documents] : []).map((each) => [each.id, each]));
    const errands = arrivals.flatMap(({ document, origin }): Errand[] => {
      const { status, reason, model, inbound, attachments } = document;
      if (status === 'rejected') {
        this.announce('rejected', document, reason, origin);
        return deliveriesOf(origin, model, intentsOf(model, { inbound, faulty: true }));
      }
      // Only an order's own cycle knows whether it has ended, so that its number may be used again.
      if (status === 'held' && model.kind !== 'order') {
        const original = earlier.get(document.originalId ?? '');
        return original ? newsOf(origin, original, { news: 'conflict', reason: reason ?? '' }) : [];
      }
      if (status !== 'applied' && status !== 'held') return [];
      if (isAnswer(model)) return inquiriesOf(origin, model);
      const replaced = document.replaces.flatMap(({ id }) => earlier.get(id)?.model ?? []);
      const plain = status === 'applied' && replaced.length === 0 && !attachments;
      return deliveriesOf(
        origin,
        model,
        plain ? document.intents : intentsOf(model, { inbound, replaced, attachments }),
      );
    });
    const corrected = documents.flatMap(({ replaces }) => replaces.filter(({ refused }) => refused));
    this.postponed.push(() => {
      insertDocuments(transaction, documents);
      updateAttachments(transaction, heirs);
      this.retire(corrected, CORRECTED);
      transaction.send(RETIRE_MENDED, [sound.map(({ identity }) => identity), sound.map(({ id }) => id)]);
    });
    // These look for documents, among which the new ones must be.
    if (errands.some((errand) => 'about' in errand || 'kind' in errand.to)) this.catchUp();
    this.postponed.push(() => insertReferences(transaction, documents.flatMap(referencesOf)));
    await this.decide(errands);
    this.reviewConflicts(arrivals.filter(({ document }) => document.status === 'held'));
    await this.wake(documents);
  }

  /** The acknowledgments join the documents' own events, so that their cycles are written once. */
  async acknowledge(finished: FinishedInterchange[], documents: Admitted[]): Promise<void> {
    if (this.unsent) this.reach.note(this.unsent.changes);
    await this.apply(await acknowledge(this.transaction, this.outbox, finished, { documents, reach: this.reach }));
    this.send();
  }

  send(): void {
    if (this.unsent) this.reach.note(this.unsent.changes);
    this.unsent?.send();
    this.unsent = undefined;
  }

  private catchUp(): void {
    for (const write of this.postponed.splice(0)) write();
  }

  private async apply(requests: EventRequest[]): Promise<EventResult[]> {
    if (requests.length === 0) {
      this.catchUp();
      return [];
    }
    this.unsent ??= this.store.unitIn(this.transaction);
    return this.store.applyTo(this.unsent, requests, () => this.catchUp());
  }

  /** An order was no conflict if its number was free again. */
  private reviewConflicts(conflicts: { document: Admitted; origin: Origin }[]): void {
    for (const { document, origin } of conflicts) {
      if (document.model.kind === 'order' && this.applied.has(document.id))
        this.transaction.send(NO_CONFLICT, [document.id]);
      else if (!this.accepted.has(document.id)) this.announce('conflict', document, document.reason, origin);
    }
  }

  /** Applies a document that was set aside, in place of any that it conflicts with. */
  async accept(document: StoredDocument, origin: Origin, rivals: StoredDocument[], why: string): Promise<void> {
    this.accepted.add(document.id);
    dropHoldsOf(this.transaction, [document.id]);
    updateStatuses(this.transaction, [{ id: document.id, status: 'applied', reason: null }]);
    this.retire(rivals, why);
    updateAttachments(this.transaction, await inheritAttachments(this.transaction, [document]));
    const { model, inbound, attachments } = document;
    const closing = rivals.flatMap((rival) => newsOf(origin, rival, { news: 'dismissed' }));
    const replaced = rivals.map((rival) => rival.model);
    await this.run(
      isAnswer(model)
        ? inquiriesOf(origin, model)
        : [...deliveriesOf(origin, model, intentsOf(model, { inbound, replaced, attachments }), true), ...closing],
    );
    await this.wake([document]);
  }

  /** After an operator has attached these documents, does what that makes possible. */
  async carryOn(attached: StoredDocument[], deliveries: Delivery[], findings: Finding[]): Promise<void> {
    await this.run(deliveries, true, findings);
    await this.wake(attached);
  }

  /** After a party has gained an alias, tries again what cites a document that seemed to be another's. */
  async retryOtherParties(): Promise<void> {
    const rows = await this.transaction.rows<{ awaits: string }>(AWAITED_OF_OTHERS);
    await this.retry(rows.map(({ awaits }) => awaits));
  }

  /** Emits a notice, so that a fault is heard even where it touches no cycle. */
  private announce(
    what: string,
    { id, interchangeId, model }: StoredDocument,
    reason: string | null,
    { backfill }: Origin,
  ): void {
    if (model.test) return;
    const { sender, receiver } = endsOf(model);
    const data = {
      interchange: interchangeId,
      type: model.type,
      number: model.number ?? null,
      sender,
      receiver,
      reason,
      backfill,
    };
    this.outbox.addNotice({ type: `edi.document.${what}`, subject: id, data });
  }

  private retire(documents: { id: string }[], reason: string): void {
    updateStatuses(
      this.transaction,
      documents.map(({ id }) => ({ id, status: 'dismissed', reason })),
    );
  }

  private wake(documents: StoredDocument[]): Promise<void> {
    return this.retry([...new Set(documents.flatMap(({ model }) => providedBy(model)))]);
  }

  private async retry(awaited: string[]): Promise<void> {
    const holds = await loadHolds<Errand>(this.transaction, awaited);
    const errands = [...new Map(holds.map(({ request }) => [request.holdIds?.[0], request])).values()];
    deleteHolds(
      this.transaction,
      errands.flatMap(({ holdIds = [] }) => holdIds),
    );
    await this.run(
      errands.map((errand) => ({ ...errand, holdIds: undefined })),
      true,
    );
  }

  private async run(errands: Errand[], woken = false, given: Finding[] = []): Promise<void> {
    if (errands.length + given.length === 0) return;
    this.send();
    await this.decide(errands, woken, given);
    this.send();
  }

  private async decide(errands: Errand[], woken = false, given: Finding[] = []): Promise<void> {
    const { transaction } = this;
    const found = await findAnswered(
      transaction,
      errands.filter((errand): errand is Inquiry => 'about' in errand),
    );
    const answered = await recordAnswers(transaction, [
      ...given,
      ...found.filter((each): each is Finding => 'document' in each),
    ]);
    const deliveries = errands.filter((errand): errand is Delivery => 'to' in errand);
    const { informative } = answered;
    const waiting = found.filter((each): each is Wait => 'errand' in each);
    this.hold(waiting);
    for (const round of roundsOf([...deliveries, ...answered.deliveries])) {
      this.send();
      const { requests, waits } = await follow(transaction, round);
      this.hold(waits);
      for (const wait of waits) waiting.push(wait);
      // In the order of arrival, so that a history reads as things happened.
      requests.sort(({ event: a }, { event: b }) => compareText(a.documentId, b.documentId));
      const results = await this.apply(requests);
      for (const [index, { event }] of requests.entries()) {
        const id = event.documentId ?? '';
        if (results[index]?.status === 'applied') this.applied.add(id);
        informative.set(id, informative.get(id) || results[index]?.status !== 'duplicate');
      }
    }
    for (const { errand } of waiting) informative.set(errand.documentId, true);
    for (const [id, news] of informative) if (!news && !woken) this.repeats.add(id);

    for (const { document, finding } of answered.refusals)
      this.announce('refused', document, finding.reasons.join('; '), finding.inquiry);
    await this.releaseCorrections(answered.refusals.filter(({ finding }) => finding.verdict === 'rejected'));
  }

  /** A corrected document that overtook the rejection of the first was no conflict after all. */
  private async releaseCorrections(refusals: { document: StoredDocument; finding: Finding }[]): Promise<void> {
    if (refusals.length === 0) return;
    this.send();
    const origins = new Map(refusals.map((refusal) => [refusal.document.id, refusal]));
    for (const correction of await loadDocuments(this.transaction, CONFLICTS_WITH, [[...origins.keys()]])) {
      const refusal = origins.get(correction.originalId ?? '');
      if (!refusal) continue;
      origins.delete(refusal.document.id);
      const { actorId, at, test, backfill } = refusal.finding.inquiry;
      const origin = { documentId: correction.id, actorId, receivedAt: correction.receivedAt, at, test, backfill };
      await this.accept(correction, origin, [refusal.document], CORRECTED);
    }
  }

  private hold(waits: Wait[]): void {
    const rows = waits.flatMap(({ errand, awaits, cites, reason, quiet }) => {
      const holdIds = awaits.map(() => timeOrderedId());
      return holdIds.map((id, index) => ({
        id,
        since: errand.receivedAt,
        awaits: awaits[index] ?? AWAITS_ATTACHING,
        cites,
        event: 'event' in errand ? errand.event : 'answer',
        idempotencyKey: null,
        documentId: quiet ? null : errand.documentId,
        reason,
        candidates: [],
        request: { ...errand, holdIds },
      }));
    });
    this.reach.noteHolds(rows);
    insertHolds(this.transaction, rows);
  }
}
