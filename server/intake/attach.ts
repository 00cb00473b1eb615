// An operator says which cycle a waiting document or event belongs to.
import { Refusal } from '../auth/refusal';
import { NOTE } from '../engine/reserved';

import { addAliases } from '../partners/aliases';

import type { Citation } from '../processes/routing';
import { deleteHolds, loadHolds } from '../store/holds';
import { LOCKS, lock, lockKeys } from '../store/locks';
import { OutboxRow } from '../store/outbox';
import { Directory, tradeOf } from '../store/parties';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';
import type { EventRequest, KeyTarget } from '../store/types';
import type { Finding } from './answered';
import { type Attachment, speaksOf, updateAttachments } from './attachments';
import { requestOf } from './citations';
import { endsOf } from './direction';
import { documentsById, loadDocuments, nameOf, type StoredDocument, selectDocuments } from './documents';
import { type Delivery, type Inquiry, newsOf } from './errands';
import { mayAnswer } from './replies';
import { Router } from './router';
import { namesOf, type Part, type Relation, relationOf, type WaitingRow, waitingParts } from './waiting';

export interface Attaching {
  kind: 'document' | 'held event';
  id: string;
  cycle: string;
  /** Which of a document's waiting parts. */
  cites?: string;
  /** Without it, identifiers that were unknown are remembered. */
  remember?: boolean;
  /** The identifiers of the parties that this actor may give no alias. */
  reserved: ReadonlySet<string>;
  actorId: number;
  reason: string;
}

interface Chosen extends Pick<KeyTarget, 'process' | 'key' | 'test'> {
  id: string;
  qualifier: string;
  buyerId: number | null;
  supplierId: number | null;
  buyer: string | null;
  supplier: string | null;
}

const CYCLE = {
  name: 'cycle to attach to',
  text: `select id, process, key, qualifier, test, buyer_id as "buyerId", supplier_id as "supplierId",
      (select identifier from party where id = buyer_id) as buyer,
      (select identifier from party where id = supplier_id) as supplier
    from cycle where id = $1`,
};
const ANSWERABLE = selectDocuments(
  'answerable documents of a cycle',
  `document where id in (select document_id from history where cycle_id = $1)
    and status = 'applied' and kind not in ('receipt', 'advice')`,
);
const SHARED = {
  name: 'identifiers of other partners',
  text: `select party_alias.identifier from party_alias join party on party.id = party_id
    where party_alias.identifier = any($1::text[]) and party_id <> $2 and $3 = any(trades)`,
};
const MOST_NAMED = 20;

type Sendable = Exclude<WaitingRow['request'], Inquiry>;
const isSendable = (request: WaitingRow['request']): request is Sendable => !('about' in request);

const refuse = (message: string) => new Refusal(409, message);

function choose(parts: Part[], cycle: Chosen, { cites, kind }: Attaching): Part {
  const [first] = parts;
  if (!first) throw refuse(`No part of this ${kind} waits for a cycle.`);
  if (first.anyCycle) return first;
  const fitting = parts.filter(({ process }) => process === cycle.process);
  if (fitting.length === 0) throw refuse(`It belongs to a cycle of ${first.process}, and this is of ${cycle.process}.`);
  if (first.test !== cycle.test) {
    const [is, isNot] = first.test ? [kind, 'cycle'] : ['cycle', kind];
    throw refuse(`The ${is} is flagged as a test, and the ${isNot} is not.`);
  }
  const [part, ...others] = fitting.filter((each) => cites === undefined || each.cites === cites);
  if (part && others.length === 0) return part;
  const names = fitting.slice(0, MOST_NAMED).map((each) => JSON.stringify(each.cites));
  throw new Refusal(400, `cites: say which waiting part is meant: ${names.join(', ')}.`);
}

function identifiersToRemember(
  { parties, strangers }: Relation,
  cycle: Chosen,
  { remember: asked, reserved }: Attaching,
) {
  if (asked && parties === 'reversed')
    throw refuse('Its parties are the wrong way round, so its identifiers cannot be remembered.');
  if (asked && parties === 'other')
    throw refuse("Its identifiers are another partner's, so they cannot be remembered.");
  const identifierOf = (partyId: number) => (partyId === cycle.buyerId ? cycle.buyer : cycle.supplier) ?? '';
  return asked === false ? [] : strangers.filter(({ partyId }) => !reserved.has(identifierOf(partyId)));
}

/** An acknowledgment answers a document: the cycle's last one that went the other way and is of the type named. */
async function answeredIn(transaction: Transaction, cycle: Chosen, inquiry: Inquiry): Promise<Finding> {
  const { about, ends, level } = inquiry;
  const subject = 'receipt' in about ? about.receipt : about.advice;
  const code = 'receipt' in about ? about.receipt.groupCode : undefined;
  const type = 'advice' in about ? about.advice.type : undefined;
  const documents = (await loadDocuments(transaction, ANSWERABLE, [cycle.id])).filter(({ model }) => {
    const { sender, receiver } = endsOf(model);
    const sameWay = sender === ends.sender || receiver === ends.receiver;
    if (inquiry.reply && 'receipt' in about) return mayAnswer(about.receipt, model);
    return sameWay && (!code || model.group?.code === code) && (!type || model.type === type);
  });
  const unanswered = documents.findLast(({ answers }) => !answers.some((answer) => answer.level === level));
  const document = unanswered ?? documents.at(-1);
  if (!document) throw refuse(`${cycle.key} has no document that this one could answer.`);
  return { inquiry: { ...inquiry, test: cycle.test }, document, verdict: subject.verdict, reasons: subject.reasons };
}

/** The document's own citation, though the part may have been led on from there. */
function citedBy(request: Sendable): Citation {
  if ('to' in request) return request.cited ?? request.to;
  const { key, qualifier } = request.target as KeyTarget;
  return request.cited ?? { key, qualifier };
}

const sentOn = (request: Sendable, to: Attachment['to']): EventRequest =>
  'to' in request ? requestOf(request, to) : { ...request, target: { ...(request.target as KeyTarget), ...to } };

/** The rows of other documents that wait in the same place because of this one. */
async function followersOf(transaction: Transaction, document: StoredDocument, part: Part): Promise<WaitingRow[]> {
  const holds = await loadHolds<WaitingRow['request']>(transaction, [
    ...new Set(part.rows.flatMap(({ awaits, cites }) => (cites ? awaits : []))),
  ]);
  const others = holds.flatMap((hold) => {
    const { request } = hold;
    if ('about' in request || !part.rows.some(({ cites }) => cites === hold.cites)) return [];
    const [id, process] =
      'to' in request
        ? [request.documentId, request.process]
        : [request.event.documentId, (request.target as KeyTarget).process];
    return id && id !== document.id && process === part.process ? { hold, id, through: request.through } : [];
  });
  const ids = others.map(({ id }) => id);
  const models = new Map((await documentsById(transaction, ids)).map(({ id, model }) => [id, model]));
  return others.flatMap(({ hold, id, through }) => {
    const model = models.get(id);
    return through?.includes(document.id) || (model && speaksOf(model, document.model)) ? hold : [];
  });
}

/** Takes the rows out of `hold`, and gives each errand once, however many things it awaited. */
function release(transaction: Transaction, rows: WaitingRow[]): WaitingRow['request'][] {
  const idsOf = ({ id, request }: WaitingRow) => ('holdIds' in request && request.holdIds) || [id];
  deleteHolds(transaction, rows.flatMap(idsOf));
  return [...new Map(rows.map((row) => [idsOf(row)[0], row.request])).values()];
}

async function persist(transaction: Transaction, cycle: Chosen, to: Attachment['to'], sent: Sendable[]) {
  const [buyer, supplier] = [cycle.buyer, cycle.supplier].map((id) => (id ? { identifiers: [id] } : undefined));
  const ownerOf = (request: Sendable) => ('to' in request ? request.documentId : request.event.documentId);
  const documents = await documentsById(
    transaction,
    sent.flatMap((request) => ownerOf(request) ?? []),
  );
  for (const document of documents) {
    const own = sent.filter((request) => ownerOf(request) === document.id);
    const added = own.map((request) => ({ process: cycle.process, cited: citedBy(request), to, buyer, supplier }));
    document.attachments = [...(document.attachments ?? []), ...added];
  }
  updateAttachments(transaction, documents);
  return documents;
}

/** What a document's receiver answered while it cited nothing had no cycle to go to. */
function verdictsOn(subject: StoredDocument, actorId: number, now: number): Delivery[] {
  const { id, model, answers } = subject;
  return answers.flatMap(({ document: documentId, ...answer }) => {
    const origin = { documentId, actorId, receivedAt: now, at: now, test: model.test };
    return newsOf(origin, subject, { news: 'verdict', ...answer, of: id, name: nameOf(model) });
  });
}

async function remember(transaction: Transaction, store: Store, cycle: Chosen, strangers: Relation['strangers']) {
  for (const { partyId, names } of strangers) {
    // A mailbox that other partners use too names none of them.
    const values = [names.identifiers, partyId, tradeOf(cycle)];
    const shared = (await transaction.rows<{ identifier: string }>(SHARED, values)).map(({ identifier }) => identifier);
    const identifiers = names.identifiers.filter((identifier) => !shared.includes(identifier));
    await addAliases(transaction, store, partyId, identifiers);
  }
}

/** Gives the parties that have gained an alias. */
export async function attach(transaction: Transaction, store: Store, attaching: Attaching): Promise<number[]> {
  const { kind, id, actorId, reason } = attaching;
  lock(transaction, LOCKS.documents);
  const [[cycle], [document], seen] = await Promise.all([
    transaction.rows<Chosen>(CYCLE, [attaching.cycle]),
    documentsById(transaction, [id]),
    waitingParts(transaction, [id]),
  ]);
  if (kind === 'document' ? !document : document || seen.length === 0)
    throw new Refusal(404, `There is no ${kind} ${id}.`);
  if (!cycle) throw new Refusal(404, `There is no cycle ${attaching.cycle}.`);
  // An event may open the cycle that it cites at any moment, so the part is read again under that key's lock.
  lockKeys(transaction, [cycle.key, ...new Set(choose(seen, cycle, attaching).rows.map(({ cites }) => cites))]);
  const part = choose(await waitingParts(transaction, [id]), cycle, attaching);
  const directory = new Directory(transaction);
  await directory.load(namesOf(part));
  const strangers = identifiersToRemember(relationOf(directory, part, cycle), cycle, attaching);

  const own = release(transaction, part.rows);
  const followers = document ? release(transaction, await followersOf(transaction, document, part)) : [];
  const to = { key: cycle.key, qualifier: cycle.qualifier, attached: cycle.id };
  const attached = await persist(transaction, cycle, to, [...own, ...followers].filter(isSendable));

  const now = Date.now();
  const name = document ? nameOf(document.model) : `the event "${part.event}"`;
  const note = `Attached ${name}${part.cites && `, which cites ${part.cites}`}: ${reason}`;
  const requests = own.filter(isSendable).map((request) => sentOn(request, to));
  const results = await store.applyWithin(transaction, [
    {
      actorId,
      receivedAt: now,
      trusted: true,
      target: { cycle: cycle.id },
      event: { name: NOTE, at: now, data: { note } },
    },
    ...requests,
    ...followers.filter(isSendable).map((request) => sentOn(request, to)),
  ]);
  const failure = results.slice(0, requests.length + 1).find(({ status }) => status !== 'applied' && status !== 'held');
  if (failure) throw refuse(`${failure.reason}.`);

  const outbox = new OutboxRow();
  const router = new Router(transaction, store, outbox);
  const findings: Finding[] = [];
  for (const request of own) if ('about' in request) findings.push(await answeredIn(transaction, cycle, request));
  const citedNothing = attached.filter((each) => each.id === id && part.seeks && 'missing' in part.seeks);
  const verdicts = citedNothing.flatMap((each) => verdictsOn(each, actorId, now));
  await router.carryOn(attached, verdicts, findings);
  await remember(transaction, store, cycle, strangers);
  if (strangers.length > 0) await router.retryOtherParties();
  outbox.sendNotices(transaction);
  return strangers.map(({ partyId }) => partyId);
}
