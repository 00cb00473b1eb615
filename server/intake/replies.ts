// A cXML response names neither its request nor its parties. It is paired by what its gateway says, or else by time.
import type { BusinessDocument, Receipt } from '../documents/model';
import { rowSet } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import type { Finding } from './answered';
import { documentsByControl } from './citations';
import { controlKey, isRequest, loadDocuments, nameOf, type StoredDocument, selectDocuments } from './documents';
import { AWAITS_ATTACHING, awaitsControl, awaitsMinute, type Inquiry, type Wait } from './errands';

/** A response comes in the same HTTP exchange as its request. */
const SECONDS_APART = 30;
/** Shops' clocks are often hours out, and then only the arrivals tell. */
const MINUTES_SINCE_ARRIVAL = 5;
const MOST_CANDIDATES = 20;
const MOST_NAMED = 5;

export type Reply = Inquiry & { about: { receipt: Receipt }; reply: NonNullable<Inquiry['reply']> };
export const isReply = (inquiry: Inquiry): inquiry is Reply => inquiry.reply !== undefined;

const REPLIES = rowSet<[index: number, Reply]>({
  index: ['integer', ([index]) => index],
  sent: ['instant', ([, { reply }]) => (reply.sentAt ? Date.parse(reply.sentAt) : null)],
  arrived: ['instant', ([, { backfill, receivedAt }]) => (backfill ? null : receivedAt)],
});

const awaiting = (condition: string) => `select * from document
  where asked_at is not null and ${condition} and status = 'applied' and answer_verdict is distinct from 'accepted'
  limit ${MOST_CANDIDATES}`;
const AWAITING = selectDocuments(
  'requests that await a response',
  `(${REPLIES.select}) as reply, lateral (
    select *, true as timely from (${awaiting(
      `asked_at between sent - interval '${SECONDS_APART}s' and sent + interval '${SECONDS_APART}s'`,
    )}) as by_clock
    union all select *, false from (${awaiting(
      `received_at between arrived - interval '${MINUTES_SINCE_ARRIVAL}min' and arrived`,
    )}) as by_arrival) as document`,
  ', index, timely',
);

const isSetup = ({ model }: StoredDocument) => model.kind === 'shop-setup';
export const mayAnswer = ({ replyTo }: Receipt, request: BusinessDocument): boolean =>
  isRequest(request) && (replyTo === 'any' || (replyTo === 'setup') === (request.kind === 'shop-setup'));

/** A request that has failed is sent again under the same payloadID, so it may be answered again. */
function likeliest(requests: (StoredDocument & { timely: boolean })[]): StoredDocument[] {
  const preferred = <Item>(items: Item[], test: (item: Item) => boolean) =>
    items.some(test) ? items.filter(test) : items;
  return preferred(
    preferred(requests, ({ timely }) => timely),
    ({ answers }) => answers.length === 0,
  );
}

const labelOf = ({ model }: StoredDocument) => (model.kind === 'shop-setup' ? `visit ${model.cookie}` : nameOf(model));

function waitOf(errand: Reply, candidates: StoredDocument[]): Wait[] {
  const { interchangeControl, replyTo } = errand.about.receipt;
  if (interchangeControl) {
    const reason = `It answers the request with payloadID ${interchangeControl}, which is not known yet`;
    return [{ errand, awaits: [awaitsControl('interchange', interchangeControl)], cites: interchangeControl, reason }];
  }
  // That some order or invoice was well received is nothing that a person need sort out.
  if (replyTo === 'not-setup') return [];
  const { sentAt, control } = errand.reply;
  const minutes = sentAt ? [-1, 1].map((way) => awaitsMinute(Date.parse(sentAt) + way * SECONDS_APART * 1000)) : [];
  const awaits = [
    ...(control ? [awaitsControl('interchange', control)] : []),
    ...(candidates.length > 0 ? [] : minutes),
  ];
  const reason =
    candidates.length > 0
      ? `A cXML response does not name its request, and it could answer ${candidates.slice(0, MOST_NAMED).map(labelOf).join(' or ')}`
      : 'A cXML response does not name its request, and none awaits one';
  return [{ errand, awaits: awaits.length > 0 ? awaits : [AWAITS_ATTACHING], cites: '', reason }];
}

export async function findRequests(transaction: Transaction, replies: Reply[]): Promise<(Finding | Wait)[]> {
  if (replies.length === 0) return [];
  // Some shops give their response the payloadID of the request.
  const controlOf = ({ about, reply }: Reply) => about.receipt.interchangeControl ?? reply.control ?? '';
  const [named, near] = await Promise.all([
    documentsByControl(transaction, replies.map(controlOf)),
    loadDocuments<{ index: number; timely: boolean }>(transaction, AWAITING, REPLIES.values([...replies.entries()])),
  ]);
  const nearByReply = replies.map((): typeof near => []);
  for (const request of near) nearByReply[request.index]?.push(request);

  const taken = new Set<string>();
  return replies.flatMap((reply, index): (Finding | Wait)[] => {
    const { receipt } = reply.about;
    const requests = (named.get(controlKey(controlOf(reply)) ?? '') ?? []).filter(({ model }) => isRequest(model));
    const open = (nearByReply[index] ?? []).filter(
      (request) => mayAnswer(receipt, request.model) && !taken.has(request.id),
    );
    const candidates = receipt.interchangeControl ? [] : likeliest(open);
    // A guess that an order was taken or refused would cost more than one about a visit.
    const [sole] = candidates.length === 1 ? candidates : [];
    const timed = sole && (isSetup(sole) || open.some(({ timely }) => timely)) ? sole : undefined;
    const document =
      requests.findLast((request) => receipt.interchangeControl || mayAnswer(receipt, request.model)) ?? timed;
    if (!document) return waitOf(reply, candidates);
    taken.add(document.id);
    return [
      {
        inquiry: { ...reply, test: document.model.test },
        document,
        verdict: receipt.verdict,
        reasons: receipt.reasons,
      },
    ];
  });
}

/** A response as its gateway completes it, with the payloadID of the request that it answers. */
export function replyingTo(model: BusinessDocument, interchangeControl: string | undefined): BusinessDocument {
  if (!interchangeControl || model.kind !== 'receipt' || model.standard !== 'cxml') return model;
  return { ...model, receipts: model.receipts.map((receipt) => ({ ...receipt, interchangeControl })) };
}
