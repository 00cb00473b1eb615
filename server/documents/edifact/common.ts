import { codeList, distinct } from '../edi/codes';
import { distinctOrders } from '../edi/lines';
import type { Message } from '../edi/message';
import { quote } from '../edi/problems';
import { find, findAll, type Segment } from '../edi/segment';
import { withoutIbans } from '../iban';
import type { Day, Decimal, OrderReference, Party, Purpose } from '../model';

/** Element 1225. */
const PURPOSES = codeList<Purpose>({ cancel: '1 3', change: '2 4', replace: '5', copy: '6 7 31 42 43' });
const BUYER_ROLES = ['BY', 'IV', 'BT', 'PR'];
const SUPPLIER_ROLES = ['SU', 'SE', 'II', 'PE'];
/** Element 2379 codes for values that start with CCYYMMDD, and with YYMMDD. */
const LONG_DATES = ['102', '203', '204', '205', '303', '304', '718', '719'];
const SHORT_DATES = ['101', '201', '202', '301', '302', '717'];

export const DOCUMENT_DATES = ['137', '3', '4'];
export const DELIVERY_DATES = ['2', '69', '67', '17', '76', '63'];
export const SHIPMENT_REFERENCES = ['AAK', 'DQ', 'SI'];

/** A DTM's day. Weeks, months and times of day give none. */
export function dayOf(message: Message, dtm: Segment | undefined): Day | undefined {
  const value = dtm?.at(1, 2);
  if (!dtm || !value) return undefined;
  const format = dtm.code(1, 3);
  if (SHORT_DATES.includes(format)) return message.day(dtm, 1, 2, format === '101' ? value : value.slice(0, 6));
  if (!format || LONG_DATES.includes(format))
    return message.day(dtm, 1, 2, value.slice(0, /^\d{4}\D/.test(value) ? 10 : 8));
  message.report(
    'invalid-date',
    `The date format ${quote(format)} names no single day, so the date was left out.`,
    dtm,
    1,
    3,
  );
  return undefined;
}

export const dateOf = (message: Message, segments: Segment[], qualifiers: string[]): Day | undefined =>
  dayOf(message, find(segments, 'DTM', qualifiers));

export const amountOf = (message: Message, segments: Segment[], qualifiers: string[]): Decimal | undefined =>
  message.decimal(find(segments, 'MOA', qualifiers), 1, 2);

export function referencesOf(message: Message, segments: Segment[], qualifiers: string[]): string[] {
  return distinct(findAll(segments, 'RFF', qualifiers).map((rff) => message.reference(rff, 1, 2)));
}

export function citedOrders(message: Message, segments: Segment[]): OrderReference[] {
  return distinctOrders(referencesOf(message, segments, ['ON']).map((number) => ({ number })));
}

function partyOf(message: Message, header: Segment[], roles: string[]): Party | undefined {
  const nad = find(header, 'NAD', roles);
  if (!nad) return undefined;
  const name = nad.words(4, 1, 5) ?? nad.at(3);
  const identifiers = distinct([message.reference(nad, 2)]);
  return name || identifiers.length > 0 ? { name, identifiers } : undefined;
}

/** What every message states in the same way. In an answer, the function code is content and no mere purpose. */
export function heading(message: Message, header: Segment[], what?: string, answers = false) {
  const bgm = message.require('BGM');
  const cux = find(message.segments, 'CUX');
  return {
    number: what ? message.requiredKey(`${what} number`, bgm, 2) : message.key(bgm, 2),
    date: dateOf(message, header, DOCUMENT_DATES),
    purpose: message.purpose(PURPOSES, bgm, 3, answers && !['', '9', '7', '31'].includes(bgm.code(3))),
    sequence: message.key(bgm, 2, 3) ?? message.key(bgm, 2, 2),
    buyer: partyOf(message, header, BUYER_ROLES),
    supplier: partyOf(message, header, SUPPLIER_ROLES),
    currency: message.key(cux, 1, 2)?.toUpperCase(),
  };
}

/** The segments after the last UNS. */
export function summaryOf({ segments }: Message): Segment[] {
  const start = segments.findLastIndex(({ tag }) => tag === 'UNS');
  return start < 0 ? [] : segments.slice(start + 1);
}

/** The MOA qualifiers of a document's total, the amount payable first. */
export const TOTALS = ['9', '77', '86', '39', '128'];

export function textOf(ftx: Segment): string | undefined {
  return withoutIbans(ftx.words(4, 1, 5));
}
