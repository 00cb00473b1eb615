import { codeList } from '../edi/codes';
import type { Message } from '../edi/message';
import { find, findLast, type Segment } from '../edi/segment';
import { isAmong } from '../edi/short-codes';
import type { Day, OrderReference, Party, Purpose } from '../model';

/** Element 353. */
const PURPOSES = codeList<Purpose>({ cancel: '01 03 17', change: '02 04', replace: '05 CO', copy: '06 07 22' });

const BUYER_ROLES = ['BY', 'BT', 'PR'];
const SUPPLIER_ROLES = ['SE', 'SU', 'VN', 'II', 'PE', 'RE', 'RI'];
const REMIT_TO_ROLES = ['RE', 'RI'];
/** N103 codes under which N104 identifies a bank. */
const BANK_IDENTIFIERS = ['13', '31', 'CF', 'SW'];

export const DELIVERY_DATES = ['002', '067', '017', '074', '063', '069'];
export const SHIPMENT_REFERENCES = ['SI', 'BM', 'PK', 'MA'];

export const purposeOf = (message: Message, segment: Segment, element: number): Purpose =>
  message.purpose(PURPOSES, segment, element);

const isBank = (n1: Segment): boolean =>
  isAmong(n1.code(3), BANK_IDENTIFIERS) ||
  (isAmong(n1.qualifier, REMIT_TO_ROLES) && /\bban(?:k|que|co)\b/i.test(n1.at(2) ?? ''));

function partyOf(message: Message, names: Segment[], roles: string[]): Party | undefined {
  const n1 = find(names, 'N1', roles);
  const id = message.reference(n1, 4);
  return n1 && { name: n1.at(2), identifiers: id ? [id] : [] };
}

/** What most sets state in the same way. */
export function readPartiesAndCurrency(message: Message, header: Segment[]): void {
  const { heading } = message;
  const names = header.filter(
    (segment) => segment.tag === 'N1' && (segment.at(2) || segment.at(4)) && !isBank(segment),
  );
  heading.buyer = partyOf(message, names, BUYER_ROLES);
  heading.supplier = partyOf(message, names, SUPPLIER_ROLES);
  heading.currency = message.keyCode(find(message.segments, 'CUR'), 2);
}

export const dateOf = (message: Message, segments: Segment[], qualifiers: string[]): Day | undefined =>
  message.day(find(segments, 'DTM', qualifiers), 2);

const isReference = ({ tag }: Segment): boolean => tag === 'REF' || tag === 'N9';

/** The values of the REF and N9 segments with one of the qualifiers. */
export function referencesOf(message: Message, segments: Segment[], qualifiers: string[]): string[] {
  const found = segments.filter((segment) => isReference(segment) && isAmong(segment.qualifier, qualifiers));
  return message.references(found, 2);
}

/** The orders that PRF segments cite, or else REF*PO. */
export function citedOrders(message: Message, segments: Segment[]): OrderReference[] {
  const orders: OrderReference[] = [];
  let referenced = false;
  for (let index = 0; index < segments.length; index++) {
    const segment = segments[index] as Segment;
    const order = segment.tag === 'PRF' ? message.order(segment, 1, 2) : undefined;
    if (order) orders.push(order);
    referenced ||= isReference(segment);
  }
  if (orders.length > 0 || !referenced) return orders;
  const numbers = referencesOf(message, segments, ['PO']);
  const release = numbers.length === 1 ? referencesOf(message, segments, ['RE'])[0] : undefined;
  return numbers.map((number) => ({ number, release }));
}

/** CTT01 counts lines in most guides but not in all, and SE01 already guards against lost segments. */
export function checkLineCount(message: Message, count: number): void {
  const ctt = findLast(message.segments, 'CTT');
  const stated = Number(ctt?.at(1) ?? count);
  if (ctt && stated !== count) message.report('line-count', `CTT does not give ${count}, the number of lines.`, ctt, 1);
}
