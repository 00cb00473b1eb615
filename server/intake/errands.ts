// An errand is a part of a document on its way to a cycle. It is plain JSON, so that it can wait in the `hold` table.
import type { Advice, BusinessDocument, Interchange, Receipt } from '../documents/model';
import { builtInProcesses } from '../processes';
import type { Answer, Circumstances, Citation, DocumentNews, Intent } from '../processes/routing';
import type { BuiltInProcess } from '../processes/types';
import type { EventRequest } from '../store/types';
import { type Attachment, redirected } from './attachments';
import { type Ends, endsOf, type Parties, partiesOf } from './direction';
import { controlKey, isRequest, type StoredDocument } from './documents';

/** Who brought a document, and when. */
export interface Origin {
  documentId: string;
  actorId: number;
  receivedAt: number;
  /** When it happened. */
  at: number;
  test: boolean;
  backfill?: true;
}

export interface Delivery extends Origin, Parties, Omit<Intent, keyof Parties> {
  process: string;
  /** The documents that it has been led through. */
  through: string[];
  /** Once it has been led on, the citation that it set out with. */
  cited?: Citation;
}

/** A delivery's event keeps the way that it came, should it be held. */
export type LedRequest = EventRequest & Partial<Pick<Delivery, 'through' | 'cited'>>;

export interface Inquiry extends Origin {
  level: Answer['level'];
  /** The ends of the document that it answers. */
  ends: Ends;
  about: { receipt: Receipt } | { advice: Advice };
  /** A cXML response's own payloadID and time, which are all that it has to find its request by. */
  reply?: Pick<Interchange, 'control' | 'sentAt'>;
}

export type Errand = (Delivery | Inquiry) & { holdIds?: string[] };

/** Why an errand cannot be done yet, and the arrivals after which it is worth trying again. */
export interface Wait {
  errand: Errand;
  awaits: string[];
  cites: string;
  reason: string;
  /** Nobody need know of it. */
  quiet?: boolean;
}

/** What only an operator could attach to a cycle. */
export const AWAITS_ATTACHING = 'attaching';
export const awaitsNumber = (number: string): string => `number ${number}`;
export const awaitsControl = (envelope: 'interchange' | 'group', control: string): string =>
  `${envelope} ${controlKey(control)}`;

export const awaitsMinute = (instant: number): string => `request in minute ${Math.floor(instant / 60_000)}`;

/** What the arrival of this document may release. */
export function providedBy(document: BusinessDocument): string[] {
  const { number, interchange, group } = document;
  return [
    isRequest(document) && interchange?.sentAt && awaitsMinute(Date.parse(interchange.sentAt)),
    number && awaitsNumber(number),
    interchange?.control && awaitsControl('interchange', interchange.control),
    group?.control && awaitsControl('group', group.control),
  ].filter((key): key is string => Boolean(key));
}

type Known = Circumstances & { attachments?: Attachment[] };

function intentsIn(process: BuiltInProcess, model: BusinessDocument, known: Known): Intent[] {
  const intents = process.intentsOf(model, known);
  if (!known.attachments) return intents;
  const led = (intent: Intent) => ({ ...intent, to: redirected(process.name, intent.to, known.attachments) });
  const placeOf = ({ to }: Intent) => ('key' in to ? `${to.qualifier ?? ''} ${to.key}` : JSON.stringify(to));
  const own = process.intentsOf(model, { ...known, replaced: [] }).map(led);
  // A version that mends the citation must not be withdrawn from the very cycle that it now cites.
  const withdrawals = intents.slice(own.length).map(led);
  return [...own, ...withdrawals.filter((each) => !own.some((intent) => placeOf(intent) === placeOf(each)))];
}

/** What a document asks of each process that follows it. */
export type Intents = { process: string; intents: Intent[] }[];

export const intentsOf = (model: BusinessDocument, circumstances: Known): Intents =>
  builtInProcesses
    .map((process) => ({ process: process.name, intents: intentsIn(process, model, circumstances) }))
    .filter(({ intents }) => intents.length > 0);

export function deliveriesOf(origin: Origin, model: BusinessDocument, all: Intents, accepted = false): Delivery[] {
  const parties = partiesOf(model);
  return all.flatMap(({ process, intents }) =>
    intents.map((intent) =>
      // Node 20 gives a new hidden class to each object that starts with a spread and then gains keys.
      Object.assign(
        { process, through: [origin.documentId] },
        origin,
        parties,
        accepted ? { ...intent, data: { ...intent.data, accepted } } : intent,
      ),
    ),
  );
}

export function inquiriesOf(origin: Origin, model: BusinessDocument): Inquiry[] {
  const ends = endsOf(model, true);
  if (model.kind === 'advice')
    return model.advices.map((advice) => ({ ...origin, ends, level: 'application', about: { advice } }));
  const level = model.type === 'TA1' ? 'interchange' : 'syntax';
  const { control, sentAt } = model.interchange ?? {};
  const reply = model.standard === 'cxml' ? { control, sentAt } : undefined;
  return model.kind === 'receipt'
    ? model.receipts.map((receipt) => ({ ...origin, ends, level, about: { receipt }, reply }))
    : [];
}

type Destination = Pick<Intent, 'to' | 'quiet'> & { document: StoredDocument };

/** The distinct places to which these documents go in one process, besides those that they only speak of. */
export function destinationsOf(process: string, documents: StoredDocument[]): Destination[] {
  const routing = builtInProcesses.find(({ name }) => name === process);
  const destinations = documents.flatMap((document) =>
    (routing ? intentsIn(routing, document.model, document) : [])
      .filter(({ aside }) => !aside)
      .map(({ to, quiet }) => ({ to, quiet, document })),
  );
  return [...new Map(destinations.map((destination) => [JSON.stringify(destination.to), destination])).values()];
}

/** Sends news of a document wherever that document went. */
export function newsOf(origin: Origin, subject: StoredDocument, news: DocumentNews): Delivery[] {
  return builtInProcesses.flatMap(({ name: process, eventFor }) => {
    const event = eventFor(news);
    const delivery = {
      ...origin,
      ...partiesOf(subject.model),
      process,
      event,
      data: { ...news },
      through: [subject.id],
    };
    return destinationsOf(process, [subject]).flatMap(({ to, quiet }) =>
      'missing' in to ? [] : { ...delivery, to, quiet },
    );
  });
}
