// Finds the documents that an acknowledgment answers: by control numbers, or an 824's or APERAK's by business number.
import type { Advice, Receipt, Verdict } from '../documents/model';
import { rowSet } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { documentsByNumber } from './citations';
import { endsOf } from './direction';
import { controlKey, loadDocuments, type StoredDocument, selectDocuments } from './documents';
import { AWAITS_ATTACHING, awaitsControl, awaitsNumber, type Inquiry, type Wait } from './errands';
import { findRequests, isReply } from './replies';

export interface Finding {
  inquiry: Inquiry;
  document: StoredDocument;
  verdict: Verdict;
  reasons: string[];
}

type Envelope = 'interchange' | 'group';

interface Lookup {
  index: number;
  inquiry: Inquiry;
  envelope: Envelope;
  control: string;
  code?: string;
}

const LOOKUPS = rowSet<Lookup>({
  index: ['integer', ({ index }) => index],
  answer: ['uuid', ({ inquiry }) => inquiry.documentId],
  control: ['text', ({ control }) => controlKey(control)],
  code: ['text', ({ code }) => code],
  is_test: ['boolean', ({ inquiry }) => inquiry.test],
  from_party: ['text', ({ inquiry }) => inquiry.ends.sender],
  to_party: ['text', ({ inquiry }) => inquiry.ends.receiver],
  between_mailboxes: ['text', ({ inquiry }) => inquiry.ends.mailboxes],
});

// Counters roll over and get reset, so the envelope meant is the last before the answer, or else the first after it.
// An exact match of the GS parties wins over a shared mailbox, and a conflicting copy loses to the one that applies.
function byControl(envelope: Envelope) {
  const column = `${envelope}_control`;
  // With `=` for this range, the planner may walk the whole primary key for its order.
  const numbered = `${column} between (control collate "C") and (control collate "C")`;
  const fits = `test = is_test and kind <> 'receipt'
    and (code is null or group_code = code)
    and ((sender = from_party and receiver = to_party) or mailboxes = between_mailboxes)`;
  const columns = `id, interchange_id as file, sender as its_sender, receiver as its_receiver, status = 'held' as aside`;
  return selectDocuments(
    `documents by ${envelope} control`,
    `(${LOOKUPS.select}) as lookup,
      lateral (
        select file, its_sender, its_receiver from (
          (select ${columns}, 0 as later from document
            where ${numbered} and ${fits} and id < answer order by ${column} desc, id desc limit 20)
          union all (select ${columns}, 1 from document
            where ${numbered} and ${fits} and id > answer order by ${column}, id limit 1)) as near
        order by (its_sender = from_party and its_receiver = to_party) desc, later, aside, id desc limit 1) as meant,
      lateral (
        select * from document where interchange_id = file and ${column} = control collate "C" and ${fits}
          ${envelope === 'group' ? 'and sender = its_sender and receiver = its_receiver' : ''} offset 0) as document`,
    ', index',
  );
}

const BY_CONTROL = { interchange: byControl('interchange'), group: byControl('group') };

const subjectOf = ({ about }: Inquiry): Receipt | Advice => ('receipt' in about ? about.receipt : about.advice);
const numberIn = ({ about }: Inquiry): string | undefined => ('advice' in about ? about.advice.number : undefined);

function lookupOf(inquiry: Inquiry, index: number): Lookup[] {
  const subject = subjectOf(inquiry);
  const code = 'groupCode' in subject ? subject.groupCode : undefined;
  if (numberIn(inquiry)) return [];
  if (subject.interchangeControl)
    return [{ index, inquiry, envelope: 'interchange', control: subject.interchangeControl }];
  return subject.groupControl ? [{ index, inquiry, envelope: 'group', control: subject.groupControl, code }] : [];
}

const wait = (errand: Inquiry, awaits: string, cites: string, reason: string): Wait => ({
  errand,
  awaits: [awaits],
  cites,
  reason,
});

function unknown(inquiry: Inquiry, what: string): string {
  const { sender, receiver } = inquiry.ends;
  const way = sender && receiver ? ` from ${sender} to ${receiver}` : '';
  return `It answers ${what}${way}, and no such ${inquiry.test ? 'test ' : ''}document is known yet`;
}

function byNumber(inquiry: Inquiry, advice: Advice, number: string, numbered: StoredDocument[]): Finding | Wait {
  const { sender, receiver, mailboxes } = inquiry.ends;
  const answerable = numbered.filter(({ model }) => {
    const ends = endsOf(model);
    const reversed =
      (ends.sender === sender && ends.receiver === receiver) || (mailboxes && ends.mailboxes === mailboxes);
    const ofType = advice.type ? model.type === advice.type : model.kind !== 'order-change' && model.kind !== 'advice';
    return reversed && ofType && model.test === inquiry.test;
  });
  const document = answerable.findLast(({ id }) => id < inquiry.documentId) ?? answerable[0];
  if (!document)
    return wait(inquiry, awaitsNumber(number), number, unknown(inquiry, `${advice.type ?? 'document'} ${number}`));
  if (answerable.some(({ model }) => model.type !== document.model.type)) {
    return wait(
      inquiry,
      AWAITS_ATTACHING,
      number,
      `Documents of several types have the number ${number}, and it does not say which it answers`,
    );
  }
  return { inquiry, document, verdict: advice.verdict, reasons: advice.reasons };
}

/** One file may hold an envelope and its correction, under the same numbers. */
function meantAmong(enclosed: StoredDocument[], answerId: string): StoredDocument[] {
  const meant = new Map<string, StoredDocument>();
  for (const document of enclosed) {
    const place = `${document.model.group?.control} ${document.model.control}`;
    if (!meant.has(place) || (document.id < answerId && document.status !== 'held')) meant.set(place, document);
  }
  return [...meant.values()];
}

function* inEnvelope({ inquiry, envelope, control }: Lookup, enclosed: StoredDocument[]): Generator<Finding | Wait> {
  const subject = subjectOf(inquiry);
  const only = 'messageControl' in subject ? subject.messageControl : undefined;
  const documents = meantAmong(enclosed, inquiry.documentId).filter(
    ({ model }) =>
      (!subject.groupControl || controlKey(model.group?.control) === controlKey(subject.groupControl)) &&
      (!only || model.control === only),
  );
  const name = `${envelope} ${control}`;
  if (documents.length === 0) {
    yield wait(inquiry, awaitsControl(envelope, control), control, unknown(inquiry, name));
    return;
  }
  const listed = new Map(('messages' in subject ? subject.messages : []).map((message) => [message.control, message]));
  for (const document of documents) {
    const { verdict, reasons } = listed.get(document.model.control ?? '') ?? subject;
    yield { inquiry, document, verdict, reasons };
  }
  const present = new Set(documents.map(({ model }) => model.control));
  const stray = [...listed.values()].find((message) => message.verdict === 'rejected' && !present.has(message.control));
  if (stray)
    yield wait(inquiry, AWAITS_ATTACHING, control, `It rejects message ${stray.control}, which is not in ${name}`);
}

export async function findAnswered(transaction: Transaction, all: Inquiry[]): Promise<(Finding | Wait)[]> {
  const replied = await findRequests(transaction, all.filter(isReply));
  const inquiries = all.filter((inquiry) => !inquiry.reply);
  const lookups = new Map(inquiries.flatMap(lookupOf).map((lookup) => [lookup.index, lookup]));
  const enclosed = inquiries.map((): StoredDocument[] => []);
  for (const envelope of ['interchange', 'group'] as const) {
    const wanted = [...lookups.values()].filter((lookup) => lookup.envelope === envelope);
    if (wanted.length === 0) continue;
    for (const document of await loadDocuments<{ index: number }>(
      transaction,
      BY_CONTROL[envelope],
      LOOKUPS.values(wanted),
    )) {
      enclosed[document.index]?.push(document);
    }
  }
  const numbered = await documentsByNumber(
    transaction,
    inquiries.flatMap((inquiry) => numberIn(inquiry) ?? []),
  );

  const answered = inquiries.flatMap((inquiry, index) => {
    const [lookup, number] = [lookups.get(index), numberIn(inquiry)];
    if (lookup) return [...inEnvelope(lookup, enclosed[index] ?? [])];
    if (number) return byNumber(inquiry, subjectOf(inquiry), number, numbered.get(number) ?? []);
    return wait(inquiry, AWAITS_ATTACHING, '', 'It does not say which document it answers');
  });
  return [...replied, ...answered];
}
