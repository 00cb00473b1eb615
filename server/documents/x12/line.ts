import { repeating } from '../edi/codes';
import { addItemCode } from '../edi/item-codes';
import { type Adjustment, blankLine, lineAmount, netAdjustment } from '../edi/lines';
import type { Message } from '../edi/message';
import { positive, times } from '../edi/numbers';
import { find, type Loop, type Segment } from '../edi/segment';
import { isAmong } from '../edi/short-codes';
import { x12Unit } from '../edi/units';
import { withoutIbans } from '../iban';
import type { Decimal, Line } from '../model';
import { citedOrders, DELIVERY_DATES, dateOf } from './common';

/** Element 235 codes that describe an item (colour, size, origin, lot, maker…) and would match other items too. */
const DESCRIPTIVE = new Set(
  'B3 B4 B6 B8 BO C3 C4 CH CL CM CN CR DR EC GE IZ LT MF ON PR RN SM SN SZ TP VE VO'.split(' '),
);
const isDescriptive = repeating((qualifier) => DESCRIPTIVE.has(qualifier));
/** LIN, the longest, has fifteen pairs. */
const LAST_PRODUCT_ID = 31;
/** Styles, which sizes and colours share: an item's code only where it has no other. */
const isStyle = (qualifier: string): boolean => qualifier === 'IT' || qualifier === 'ST' || qualifier === 'VA';

/** Element 639 codes that price more than one unit. */
const PRICE_BASES = new Map(
  Object.entries({
    10: 'PN',
    12: 'PD RD TD WD',
    100: 'HF HP LC QH RC TC WC',
    1000: 'HT LM QS RM TF TM TP WM',
    10000: 'TT',
  }).flatMap(([base, codes]) => codes.split(' ').map((code) => [code, base])),
);
/** A price per thousand of a quantity counted in thousands is a price per unit. */
const UNIT_SIZES = new Map([
  ['DZN', '12'],
  ['CEN', '100'],
  ['MIL', '1000'],
]);

/** Element 331 codes for allowances and charges that are settled apart from the invoice, or only for information. */
const OFF_THE_LINE = ['01', '03', '04', '05', '07', '15', '18', '25', 'CA', 'CC', 'PP'];

/** Reads the qualifier and value pairs that start at element `first`. Some of them cite the order or its line. */
export function addProductIds(message: Message, line: Line, segment: Segment, first: number): void {
  const last = Math.min(segment.size, LAST_PRODUCT_ID);
  let style: number | undefined;
  for (let element = first; element < last; element += 2) {
    const qualifier = segment.code(element);
    if (qualifier === 'PD') line.description ??= withoutIbans(segment.at(element + 1));
    else if (qualifier === 'PO') line.order ??= message.order(segment, element + 1);
    else if (qualifier === 'PL') line.orderLine ??= message.key(segment, element + 1);
    else if (isStyle(qualifier)) style ??= message.reference(segment, element + 1) ? element : undefined;
    else if (!isDescriptive(qualifier)) addItemCode(line, message.reference(segment, element + 1), qualifier, 'x12');
  }
  if (style && line.items.length === 0)
    addItemCode(line, message.reference(segment, style + 1), segment.code(style), 'x12');
}

export function unitAt(segment: Segment | undefined, element: number): string | undefined {
  const code = segment?.code(element) ?? '';
  const end = code.length > 2 ? code.search(/\W/) : -1;
  return x12Unit(end < 0 ? code : code.slice(0, end));
}

/** PO401 counts eaches, or inner packs of PO414 eaches. `PO4*1*24*EA` is one pack of 24. */
export function packOf(message: Message, po4: Segment | undefined): Decimal | undefined {
  if (!po4) return undefined;
  const pack = positive(message.decimal(po4, 1));
  const inner = positive(message.decimal(po4, 14));
  if (pack && inner) return times(pack, inner);
  const size = Number(pack ?? 1) === 1 && unitAt(po4, 3) === 'EA' ? positive(message.decimal(po4, 2)) : undefined;
  return size ?? pack;
}

/** `quantity` is what a rate applies to, where the segment gives none of its own. */
export function adjustmentsOf(message: Message, loop: Segment[], quantity?: Decimal): Adjustment[] {
  const adjustments: Adjustment[] = [];
  for (let index = 0; index < loop.length; index++) {
    const segment = loop[index] as Segment;
    if (segment.tag !== 'SAC' && segment.tag !== 'ITA') continue;
    const [handling, total, percent, rate, text] = segment.tag === 'SAC' ? [12, 5, 7, 8, 15] : [4, 7, 9, 6, 13];
    const indicator = segment.qualifier;
    if ((indicator !== 'A' && indicator !== 'C') || isAmong(segment.code(handling), OFF_THE_LINE)) continue;
    let amount = message.cents(segment, total);
    const perUnit = amount ? undefined : message.decimal(segment, rate);
    const units = perUnit && (message.decimal(segment, 10) ?? quantity);
    if (perUnit && units) amount = times(perUnit, units);
    adjustments.push({
      allowance: indicator === 'A',
      amount,
      percent: amount ? undefined : message.decimal(segment, percent),
      reason: withoutIbans(segment.at(text)) ?? segment.at(2),
      tax: loop[index + 1]?.tag === 'TXI' ? loop[index + 1] : undefined,
    });
  }
  return adjustments;
}

const addsToLine = ({ tag }: Segment): boolean =>
  tag === 'PID' || tag === 'REF' || tag === 'DTM' || tag === 'PO4' || tag === 'PRF' || tag === 'N9';

/** A line with what the segments of its loop add to any kind of line. */
export function lineOf(message: Message, loop: Segment[], number: string | undefined): Line {
  const line = blankLine();
  line.number = number;
  // One pass spares a line the search for what it lacks.
  if (!loop.some(addsToLine)) return line;
  line.order = citedOrders(message, loop)[0];
  line.orderLine = message.key(find(loop, 'REF', ['BV']), 2);
  line.description = withoutIbans(find(loop, 'PID')?.at(5));
  line.pack = packOf(message, find(loop, 'PO4'));
  line.deliveryDate = dateOf(message, loop, DELIVERY_DATES);
  return line;
}

/** PO1, IT1 and POC share a layout from the unit on: unit, price, price basis, product ids. */
export function pricedLine(message: Message, loop: Loop, quantity: Decimal | undefined, unitElement: number): Line {
  const segment = loop[0];
  const line = lineOf(message, loop, message.key(segment, 1));
  line.quantity = quantity;
  line.unit = unitAt(segment, unitElement);
  line.price = message.decimal(segment, unitElement + 1);
  const basis = segment.code(unitElement + 2);
  const base = basis && PRICE_BASES.get(basis);
  if (base && base !== UNIT_SIZES.get(line.unit ?? '')) line.priceBase = base;
  addProductIds(message, line, segment, unitElement + 3);
  return line;
}

/** Sets the amount, once the line's quantity is final. */
export function withAmount(message: Message, loop: Loop, line: Line): Line {
  if (loop.length === 1) {
    line.amount = lineAmount(line);
    return line;
  }
  const stated = line.action ? undefined : message.decimal(find(loop, 'AMT', ['1']), 2);
  const adjustments = adjustmentsOf(message, loop, line.quantity);
  line.amount = stated ?? lineAmount(line, adjustments);
  line.adjustment = netAdjustment(line, adjustments);
  return line;
}

/** A line's quantity, with a warning where it has none. */
export function quantityAt(message: Message, segment: Segment, element: number): Decimal | undefined {
  const quantity = message.decimal(segment, element);
  if (!quantity && !segment.at(element)) message.report('missing-value', 'The line has no quantity.', segment, element);
  return quantity;
}
