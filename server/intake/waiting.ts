// The rows of `hold` as an operator sees them: parts of a document, or an event, each on its way to one cycle.
import { PUNCHOUT } from '../processes/punchout';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Citation } from '../processes/routing';
import { AWAITS_OPERATOR } from '../store/holds';
import { type Directory, tradeOf } from '../store/parties';
import type { Transaction } from '../store/transaction';
import type { KeyTarget, PartyNames } from '../store/types';
import type { Errand, LedRequest } from './errands';

/** What a waiting part says of the cycle that it means. */
export type Claim = Pick<KeyTarget, 'process' | 'test' | 'buyer' | 'supplier' | 'eitherWay'>;

export interface WaitingRow {
  id: string;
  awaits: string;
  cites: string;
  request: LedRequest | Errand;
}

export interface Part extends Claim {
  /** The document's id, or the held event's. */
  owner: string;
  /** Tells it from the document's other parts. */
  cites: string;
  /** Absent where it waits for a control number, which leads to no cycle. */
  seeks?: Citation | { number: string };
  /** A cXML response says neither its process nor whether it is a test. */
  anyCycle?: true;
  event: string;
  rows: WaitingRow[];
}

const WAITING = {
  name: 'waiting parts',
  // OFFSET keeps the planner from walking all the ids for their order.
  text: `select * from (select id, coalesce(document_id, id) as owner, awaits, cites, event, request from hold
    where (document_id = any($1::uuid[]) or (id = any($1::uuid[]) and idempotency_key is not null))
      and awaits <> '${AWAITS_OPERATOR}' offset 0) as part order by id`,
};

const named = (identifier: string | null) => (identifier ? { identifiers: [identifier] } : undefined);

function describe({ cites, request }: WaitingRow): Omit<Part, 'owner' | 'event' | 'rows'> {
  if ('about' in request) {
    const { test, ends, about } = request;
    const number = 'advice' in about ? about.advice.number : undefined;
    const parties = { buyer: named(ends.sender), supplier: named(ends.receiver), eitherWay: true as const };
    if (request.reply && 'receipt' in about) {
      const { replyTo } = about.receipt;
      return { process: replyTo === 'not-setup' ? PURCHASE_ORDER : PUNCHOUT, test, cites, anyCycle: true };
    }
    return { process: PURCHASE_ORDER, test, ...parties, cites, seeks: number ? { number } : undefined };
  }
  const { process, test, buyer, supplier, eitherWay } = 'to' in request ? request : (request.target as KeyTarget);
  const claim = { process, test, buyer, supplier, eitherWay };
  if ('to' in request) {
    const { part } = request.data;
    return { ...claim, cites: cites || (typeof part === 'number' ? `item ${part + 1}` : ''), seeks: request.to };
  }
  const { key, qualifier } = request.target as KeyTarget;
  return { ...claim, cites: qualifier ? `${key}/${qualifier}` : key, seeks: { key, qualifier } };
}

/** What these documents and held events wait with. A doubt that only accepting or dismissing ends is no part. */
export async function waitingParts(transaction: Transaction, owners: string[]): Promise<Part[]> {
  type Row = Omit<WaitingRow, 'request'> & { owner: string; event: string; request: string };
  const parts = new Map<string, Part>();
  for (const { owner, event, ...stored } of await transaction.rows<Row>(WAITING, [owners])) {
    const row: WaitingRow = { ...stored, request: JSON.parse(stored.request) };
    const described = describe(row);
    const name = `${owner} ${described.process} ${described.cites}`;
    const part = parts.get(name) ?? { ...described, owner, event, rows: [] };
    part.rows.push(row);
    parts.set(name, part);
  }
  return [...parts.values()];
}

export const namesOf = ({ buyer, supplier }: Claim): PartyNames[] =>
  [buyer, supplier].filter((names) => names !== undefined);

export interface Relation {
  parties: 'same' | 'unknown' | 'reversed' | 'other';
  /** The identifiers that the process has never met, with the party of the cycle that they would stand for. */
  strangers: { partyId: number; names: PartyNames }[];
}

/** How the parties that a part names stand to a cycle's. The directory must have loaded them. */
export function relationOf(
  directory: Directory,
  claim: Claim,
  { buyerId, supplierId }: { buyerId: number | null; supplierId: number | null },
): Relation {
  const trade = tradeOf(claim);
  const is = (names: PartyNames | undefined, partyId: number | null) =>
    names !== undefined && directory.resolve(names, trade, false) === partyId;
  const crossed = buyerId !== supplierId && (is(claim.buyer, supplierId) || is(claim.supplier, buyerId));
  if (crossed && !claim.eitherWay) return { parties: 'reversed', strangers: [] };
  const [buyer, supplier] = crossed ? [claim.supplier, claim.buyer] : [claim.buyer, claim.supplier];
  const strangers = [
    { names: buyer, partyId: buyerId },
    { names: supplier, partyId: supplierId },
  ].flatMap(({ names, partyId }) => (names && partyId !== null && !is(names, partyId) ? { names, partyId } : []));
  if (strangers.length === 0) return { parties: 'same', strangers };
  // Of a document that either side may send, two unknown ends do not say which is which.
  const unclear = claim.eitherWay && strangers.length === 2;
  const known = unclear || strangers.some(({ names }) => directory.trades(names, trade));
  return known ? { parties: 'other', strangers: [] } : { parties: 'unknown', strangers };
}
