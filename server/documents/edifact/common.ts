import { codeList } from '../edi/codes';
import type { Heading, Message } from '../edi/message';
import { quote } from '../edi/problems';
import { find, findAll, findLast, type Segment } from '../edi/segment';
import { isAmong } from '../edi/short-codes';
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
  if (isAmong(format, SHORT_DATES)) return message.day(dtm, 1, 2, format === '101' ? value : value.slice(0, 6));
  if (!format || isAmong(format, LONG_DATES))
    return message.day(dtm, 1, 2, value.slice(0, value.length > 8 && /^\d{4}\D/.test(value) ? 10 : 8));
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
  return message.references(findAll(segments, 'RFF', qualifiers), 1, 2);
}

export function citedOrders(message: Message, segments: Segment[]): OrderReference[] {
  return referencesOf(message, segments, ['ON']).map((number) => ({ number }));
}

function partyOf(message: Message, header: Segment[], roles: string[]): Party | undefined {
  const nad = find(header, 'NAD', roles);
  if (!nad) return undefined;
  const name = nad.words(4, 1, 5) ?? nad.at(3);
  const id = message.reference(nad, 2);
  return name || id ? { name, identifiers: id ? [id] : [] } : undefined;
}

/** What every message states in the same way. In an answer, the function code is content and no mere purpose. */
export function readHeading(message: Message, header: Segment[], what?: string, answers = false): Heading {
  const { heading } = message;
  const bgm = message.require('BGM');
  heading.number = what ? message.requiredKey(what, bgm, 2) : message.key(bgm, 2);
  heading.date = dateOf(message, header, DOCUMENT_DATES);
  heading.purpose = message.purpose(PURPOSES, bgm, 3, answers && !isAmong(bgm.code(3), ['', '9', '7', '31']));
  heading.sequence = message.key(bgm, 2, 3) ?? message.key(bgm, 2, 2);
  heading.buyer = partyOf(message, header, BUYER_ROLES);
  heading.supplier = partyOf(message, header, SUPPLIER_ROLES);
  heading.currency = message.keyCode(find(message.segments, 'CUX'), 1, 2);
  return heading;
}

/** The segments after the last UNS. */
export function summaryOf({ segments }: Message): Segment[] {
  const uns = findLast(segments, 'UNS');
  return uns ? segments.slice(segments.indexOf(uns) + 1) : [];
}

/** The MOA qualifiers of a document's total, the amount payable first. */
export const TOTALS = ['9', '77', '86', '39', '128'];

export function textOf(ftx: Segment): string | undefined {
  return withoutIbans(ftx.words(4, 1, 5));
}
