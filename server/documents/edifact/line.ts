import { repeating } from '../edi/codes';
import { addItemCode, type CodedItem } from '../edi/item-codes';
import { type Adjustment, blankLine, lineAmount, netAdjustment, priceBaseOf } from '../edi/lines';
import type { Message } from '../edi/message';
import { positive } from '../edi/numbers';
import { find, type Loop, type Segment, sections } from '../edi/segment';
import { isAmong } from '../edi/short-codes';
import { edifactUnit } from '../edi/units';
import { withoutIbans } from '../iban';
import type { Line } from '../model';
import { amountOf, DELIVERY_DATES, dateOf } from './common';

/** Element 7143 codes that describe an item (batch, tariff, group, variant…) and would match other items too. */
const DESCRIPTIVE = new Set(['AA', 'BB', 'DR', 'EC', 'GB', 'GD', 'GN', 'GU', 'HS', 'NB', 'PV', 'SN', 'ST']);
const isDescriptive = repeating((type) => DESCRIPTIVE.has(type));
/** PIA01: additional, substituted by, substituted for, and main identification. */
const IDENTIFYING = ['1', '3', '4', '5'];
const PRICES = ['AAA', 'NTP', 'INV', 'CAL', 'AAB', 'CON'];
const LINE_AMOUNTS = ['203', '66'];
/** Prices that already include the line's allowances and charges. */
const NET_PRICES = ['AAA', 'NTP'];

function addCodeAt(message: Message, item: CodedItem, segment: Segment, element: number): void {
  const code = message.reference(segment, element);
  const type = segment.code(element, 2);
  if (!isDescriptive(type)) addItemCode(item, code, type, 'edifact');
}

function addItemCodes(message: Message, item: CodedItem, loop: Loop): void {
  addCodeAt(message, item, loop[0], 3);
  for (let index = 1; index < loop.length; index++) {
    const segment = loop[index] as Segment;
    if (segment.tag !== 'PIA' || !isAmong(segment.qualifier, IDENTIFYING)) continue;
    for (let element = 2; element <= 6 && (element === 2 || segment.at(element)); element++)
      addCodeAt(message, item, segment, element);
  }
}

export function adjustmentsOf(message: Message, loop: Segment[]): Adjustment[] {
  if (!find(loop, 'ALC')) return [];
  return sections(loop, 'ALC', ['UNS']).loops.flatMap((group) => {
    const indicator = group[0].qualifier;
    if (indicator !== 'A' && indicator !== 'C') return [];
    const amount = amountOf(message, group, ['8', '204', '23', '21', '131']);
    return {
      allowance: indicator === 'A',
      amount,
      percent: message.decimal(find(group, 'PCD'), 1, 2),
      reason: withoutIbans(group[0].words(5, 4, 5)) ?? group[0].at(5) ?? group[0].words(2, 1, 2),
      tax: find(group, 'TAX'),
    };
  });
}

export const unitOf = (qty: Segment | undefined): string | undefined => edifactUnit(qty?.code(1, 3) ?? '');

/** The order and the line in it that a line's RFF segments cite. */
function readCitations(message: Message, loop: Loop, line: Line): void {
  const cited = find(loop, 'RFF', ['ON']);
  const number = message.reference(cited, 1, 2);
  const lineReference = find(loop, 'RFF', ['LI']);
  const citedLine = message.key(cited, 1, 3) ?? message.key(lineReference, 1, 3);
  // Some senders repeat the order's number in RFF+LI.
  const ownLine = message.key(lineReference, 1, 2);
  line.order = number ? { number } : undefined;
  line.orderLine = citedLine ?? (ownLine === number ? undefined : ownLine);
}

const descriptionOf = (loop: Loop): string | undefined =>
  withoutIbans(loop.find((segment) => segment.tag === 'IMD' && segment.at(3, 4))?.words(3, 4, 5));

/** A LIN group, with the first quantity among `quantities` and no amount yet. */
export function lineOf(message: Message, loop: Loop, quantities: string[]): Line {
  // One pass spares a line the search for what it lacks.
  let cites = false;
  let described = false;
  let dated = false;
  let quantityCount = 0;
  for (let index = 1; index < loop.length; index++) {
    const { tag } = loop[index] as Segment;
    if (tag === 'QTY') quantityCount++;
    else if (tag === 'RFF') cites = true;
    else if (tag === 'IMD') described = true;
    else if (tag === 'DTM') dated = true;
  }
  const line = blankLine();
  if (cites) readCitations(message, loop, line);
  addItemCodes(message, line, loop);
  line.number = message.key(loop[0], 1);
  if (described) line.description = descriptionOf(loop);
  const qty = find(loop, 'QTY', quantities);
  line.quantity = message.decimal(qty, 1, 2);
  line.unit = unitOf(qty);
  if (quantityCount > (qty ? 1 : 0)) line.pack = positive(message.decimal(find(loop, 'QTY', ['59', '52']), 1, 2));
  const pri = find(loop, 'PRI', PRICES);
  if (pri) {
    line.price = message.decimal(pri, 1, 2);
    line.priceBase = priceBaseOf(message.decimal(pri, 1, 5));
  }
  if (dated) line.deliveryDate = dateOf(message, loop, DELIVERY_DATES);
  return line;
}

/** Sets the amount, once the line's quantity is final. A price for another unit than the quantity's gives none. */
export function withAmount(message: Message, loop: Loop, line: Line): Line {
  line.amount = amountOf(message, loop, LINE_AMOUNTS);
  const pri = find(loop, 'PRI', PRICES);
  if (!pri) return line;
  const priceUnit = pri.code(1, 6);
  if (priceUnit && line.unit && edifactUnit(priceUnit) !== line.unit) {
    line.price = line.priceBase = undefined;
  } else {
    const adjustments = adjustmentsOf(message, loop);
    const net = isAmong(pri.qualifier, NET_PRICES);
    line.amount ??= lineAmount(line, net ? [] : adjustments);
    // EN 16931 senders take a line's allowances off a net price too; the stated amount shows whether they did.
    if (adjustments.length > 0 && (!net || Number(line.amount) !== Number(lineAmount(line))))
      line.adjustment = netAdjustment(line, adjustments);
  }
  return line;
}

/** A line that must state a quantity. */
export function countedLine(message: Message, loop: Loop, quantities: string[]): Line {
  const line = lineOf(message, loop, quantities);
  if (line.quantity === undefined && !find(loop, 'QTY', quantities)?.at(1, 2)) {
    message.report('missing-value', `The line has no QTY+${quantities[0]} to give its quantity.`, loop[0]);
  }
  return withAmount(message, loop, line);
}
