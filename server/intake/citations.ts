// Follows a document's citation of another (a remittance's of an invoice) until it names a cycle.
import type { Citation } from '../processes/routing';
import { Directory, tradeOf } from '../store/parties';
import type { Transaction } from '../store/transaction';
import { mapInTurns } from '../store/turns';
import type { EventRequest, PartyNames } from '../store/types';
import { type Parties, partiesOf } from './direction';
import { controlKey, loadDocuments, type StoredDocument, selectDocuments } from './documents';
import {
  AWAITS_ATTACHING,
  awaitsControl,
  awaitsNumber,
  type Delivery,
  destinationsOf,
  type LedRequest,
  type Wait,
} from './errands';

type DocumentCitation = Extract<Citation, { kind: string }>;

/** Ends the reason of a wait that an alias may end. */
export const OTHER_PARTIES = 'is between other parties';

const BY_NUMBER = selectDocuments(
  'documents by number',
  `document where number = any($1::text[]) and status = 'applied'`,
);

// A copy in another envelope leads where its original does.
const BY_CONTROL = selectDocuments(
  'documents by payloadID',
  `document where interchange_control = any($1::text[]) and standard = 'cxml' and status in ('applied', 'duplicate')`,
);

/** The cXML documents with these payloadIDs, by `controlKey`. */
export async function documentsByControl(
  transaction: Transaction,
  controls: string[],
): Promise<Map<string, StoredDocument[]>> {
  const byControl = new Map(controls.map((control) => [controlKey(control) ?? '', [] as StoredDocument[]]));
  if (controls.length === 0) return byControl;
  for (const document of await loadDocuments(transaction, BY_CONTROL, [[...byControl.keys()]])) {
    byControl.get(controlKey(document.model.interchange?.control) ?? '')?.push(document);
  }
  return byControl;
}

export async function documentsByNumber(
  transaction: Transaction,
  numbers: string[],
): Promise<Map<string, StoredDocument[]>> {
  const byNumber = new Map(numbers.map((number) => [number, [] as StoredDocument[]]));
  if (numbers.length === 0) return byNumber;
  for (const document of await loadDocuments(transaction, BY_NUMBER, [[...byNumber.keys()]])) {
    byNumber.get(document.model.number ?? '')?.push(document);
  }
  return byNumber;
}

/** Looks up what these payloadIDs cite. Some networks have suppliers give the document's number in their place. */
export async function documentsByPayload(
  transaction: Transaction,
  payloads: string[],
): Promise<Map<string, StoredDocument[]>> {
  const [byNumber, byControl] = await Promise.all([
    documentsByNumber(transaction, payloads),
    documentsByControl(transaction, payloads),
  ]);
  return new Map(
    [...byNumber].map(([payload, numbered]) => [
      payload,
      [...numbered, ...(byControl.get(controlKey(payload) ?? '') ?? [])],
    ]),
  );
}

const namesIn = ({ buyer, supplier }: Pick<Parties, 'buyer' | 'supplier'>): PartyNames[] =>
  [buyer, supplier].filter((names) => names !== undefined);

function isSameParty(directory: Directory, trade: string, a?: PartyNames, b?: PartyNames): boolean {
  if (!a || !b || a.identifiers[0] === b.identifiers[0]) return true;
  const party = directory.resolve(a, trade, false);
  return party !== undefined && party === directory.resolve(b, trade, false);
}

/** The delivery as it runs between the cited document's parties, or nothing if it does not. */
function between(
  directory: Directory,
  delivery: Delivery,
  { model, attachments = [] }: StoredDocument,
): Delivery | undefined {
  const cited = partiesOf(model);
  const same = (buyer?: PartyNames, supplier?: PartyNames) =>
    [cited, ...attachments].some(
      (known) =>
        isSameParty(directory, tradeOf(delivery), buyer, known.buyer) &&
        isSameParty(directory, tradeOf(delivery), supplier, known.supplier),
    );
  const { buyer, supplier, eitherWay } = cited;
  const onward = Object.assign({}, delivery, { buyer, supplier, eitherWay });
  if (same(delivery.buyer, delivery.supplier)) return onward;
  if (delivery.eitherWay && same(delivery.supplier, delivery.buyer)) return { ...onward, from: 'supplier' };
}

/** Of documents that only share a number, such as two years' invoices, the most recent with all its versions. */
function likeliest(documents: StoredDocument[], { creditNote }: DocumentCitation): StoredDocument[] {
  const merit = ({ model }: StoredDocument) => {
    const isCreditNote = model.kind === 'invoice' && model.nature === 'credit-note';
    return `${Number(isCreditNote === (creditNote === true))} ${model.date ?? ''}`;
  };
  const best = documents.reduce((a, b) => (merit(b) >= merit(a) ? b : a));
  return documents.filter(({ identity }) => identity === best.identity);
}

function step(
  directory: Directory,
  delivery: Delivery,
  to: DocumentCitation,
  numbered: StoredDocument[],
): Delivery[] | Wait {
  const name = `${to.kind} ${to.byControl ? 'with payloadID ' : ''}${to.number}`;
  const envelope = to.byControl ? [awaitsControl('interchange', to.number)] : [];
  const wait = (reason: string, also: string[] = []): Wait => ({
    errand: delivery,
    awaits: [...new Set([to.number, ...also])].map(awaitsNumber).concat(envelope),
    cites: to.number,
    reason,
  });
  const known = numbered.filter(
    ({ id, model }) => model.kind === to.kind && model.test === delivery.test && !delivery.through.includes(id),
  );
  if (known.length === 0) return wait(`No ${name} is known yet`);
  const own = known.filter((document) => between(directory, delivery, document));
  // Its order may yet tie these identifiers to the same parties.
  const orders = known.slice(-5).flatMap(({ model }) => model.orders[0]?.number ?? []);
  if (own.length === 0) return wait(`The known ${name} ${OTHER_PARTIES}`, orders);

  const cited = likeliest(own, to);
  const destinations = destinationsOf(delivery.process, cited);
  const onward = destinations.filter((destination) => !('missing' in destination.to));
  if (onward.length === 0 && [delivery, ...destinations].some(({ quiet }) => quiet === 'always')) return [];
  if (onward.length === 0) return wait(`It cites ${name}, which belongs to no cycle`);
  if (to.single && onward.length > 1) return wait(`It cites no order, and ${name} covers several`);
  const through = [...delivery.through, ...cited.map(({ id }) => id)];
  return onward.map(({ to: next, quiet, document }) =>
    Object.assign({}, between(directory, delivery, document) ?? delivery, {
      to: next,
      quiet: delivery.quiet ?? quiet,
      through,
      cited: delivery.cited ?? to,
    }),
  );
}

export function requestOf(
  delivery: Delivery,
  { key, qualifier, otherQualifier, attached }: Extract<Citation, { key: string }>,
): LedRequest {
  const {
    process,
    test,
    buyer,
    supplier,
    eitherWay,
    actorId,
    receivedAt,
    event,
    at,
    data,
    documentId,
    from,
    backfill,
    quiet,
  } = delivery;
  return {
    actorId,
    receivedAt,
    target: { process, key, qualifier, otherQualifier, attached, test, buyer, supplier, eitherWay },
    event: { name: event, at, data, documentId, from, backfill },
    trusted: true,
    quiet,
    through: delivery.through,
    cited: delivery.cited,
  };
}

export async function follow(
  transaction: Transaction,
  deliveries: Delivery[],
): Promise<{ requests: EventRequest[]; waits: Wait[] }> {
  const requests: EventRequest[] = [];
  const waits: Wait[] = [];
  const directory = new Directory(transaction);
  for (let pending = deliveries; pending.length > 0; ) {
    const citing: [Delivery, DocumentCitation][] = [];
    for (const delivery of pending) {
      const { to } = delivery;
      if ('key' in to) requests.push(requestOf(delivery, to));
      else if ('kind' in to) citing.push([delivery, to]);
      else if (delivery.quiet !== 'always')
        waits.push({ errand: delivery, awaits: [AWAITS_ATTACHING], cites: '', reason: to.missing });
    }
    const numbers = (byControl?: true) => citing.flatMap(([, to]) => (to.byControl === byControl ? to.number : []));
    const byNumber = await documentsByNumber(transaction, numbers());
    const byControl = await documentsByPayload(transaction, numbers(true));
    const cited = [...byNumber.values(), ...byControl.values()]
      .flat()
      .flatMap(({ model, attachments = [] }) => [partiesOf(model), ...attachments]);
    await directory.load([...citing.map(([delivery]) => delivery), ...cited].flatMap(namesIn));

    const onward = await mapInTurns(citing, ([delivery, to]) => {
      const named = (to.byControl ? byControl : byNumber).get(to.number);
      const next = step(directory, delivery, to, named ?? []);
      if (Array.isArray(next)) return next;
      waits.push(next);
      return [];
    });
    pending = onward.flat();
  }
  const deliveryOf = ({ errand }: Wait) => errand as Delivery;
  await directory.load(waits.map(deliveryOf).flatMap((delivery) => (delivery.quiet ? namesIn(delivery) : [])));
  const isQuiet = (delivery: Delivery) =>
    delivery.quiet === 'always' ||
    (delivery.quiet === 'from-stranger' && !directory.trades(delivery.supplier, tradeOf(delivery)));
  return { requests, waits: waits.map((wait) => ({ ...wait, quiet: isQuiet(deliveryOf(wait)) })) };
}
