import { distinct } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { lineAmount, ordersWith } from '../edi/lines';
import type { Message } from '../edi/message';
import { quote } from '../edi/problems';
import { find, findAll, findLast, type Loop, type Segment, sections } from '../edi/segment';
import type { Line, OrderReference } from '../model';
import { citedOrders, purposeOf, readPartiesAndCurrency, referencesOf, SHIPMENT_REFERENCES } from './common';
import { addProductIds, lineOf, packOf, quantityAt, unitAt } from './line';

/** One HL loop, with what it inherits from its ancestors. */
interface Level {
  loop: Loop;
  code: string;
  parent?: Level;
  order?: OrderReference;
  lin?: Segment;
  po4?: Segment;
  severalItems: boolean;
  sn1?: Segment;
  /** A level below states the same goods more exactly. */
  detailedBelow: boolean;
  /** It, or a level above, made the line for these goods. */
  counted: boolean;
}

function levelsOf(message: Message, loops: Loop[]): Level[] {
  const byId = new Map<string | undefined, Level>();
  let lastOrder: Level | undefined;
  return loops.map((loop) => {
    const hl = loop[0];
    const code = hl.code(3);
    const parentId = hl.at(2);
    // Senders that give no parents list each order's items after it.
    const parent = parentId === undefined ? (code === 'O' || code === 'S' ? undefined : lastOrder) : byId.get(parentId);
    if (parentId !== undefined && !parent && Number(parentId) !== 0) {
      message.report('unknown-parent', `No earlier HL segment has the id ${quote(parentId)}.`, hl, 2);
    }
    const cited = citedOrders(message, loop);
    const lin = find(loop, 'LIN');
    const level: Level = {
      loop,
      code,
      parent,
      // A shipment level that lists several orders does not say which one an item belongs to.
      order: cited.length === 1 ? cited[0] : parent?.order,
      lin: lin ?? parent?.lin,
      po4: find(loop, 'PO4') ?? parent?.po4,
      severalItems: lin !== undefined && lin !== findLast(loop, 'LIN'),
      sn1: find(loop, 'SN1'),
      detailedBelow: false,
      counted: false,
    };
    if (code === 'O' && parent?.code === 'I') parent.order ??= level.order;
    byId.set(hl.at(1), level);
    if (code === 'O') lastOrder = level;
    return level;
  });
}

/** Items outrank the cartons and orders that hold them; an item's packs and components only repeat it. */
function markDetail(levels: Level[]): void {
  for (const { parent, code, sn1, detailedBelow } of levels.toReversed()) {
    if (!parent || !(sn1 || detailedBelow)) continue;
    if (parent.code !== 'I' || code === 'O' || !parent.sn1) parent.detailedBelow = true;
  }
}

/** `prf` is the level's own, for a level that lists several items. */
function shippedLine(message: Message, level: Level, loop: Loop, lin: Segment | undefined, prf?: Segment): Line {
  const sn1 = find(loop, 'SN1');
  const line = lineOf(message, loop, message.key(lin, 1) ?? message.key(sn1, 1));
  if (lin) addProductIds(message, line, lin, 2);
  if (level.code === 'I') line.orderLine ??= message.key(find(loop, 'PRF') ?? prf, 5);
  line.order ??= level.order;
  if (loop === level.loop) line.pack ??= packOf(message, level.po4);
  if (sn1) line.quantity = quantityAt(message, sn1, 2);
  else message.report('missing-value', 'The item has no SN1 segment to give its quantity.', loop[0]);
  line.unit = unitAt(sn1, 3);
  return line;
}

function addShippedLines(message: Message, level: Level, lines: Line[]): void {
  if (!level.severalItems) {
    lines.push(shippedLine(message, level, level.loop, level.lin));
    return;
  }
  const { header, loops } = sections(level.loop, 'LIN');
  const prf = find(header, 'PRF');
  for (const loop of loops) lines.push(shippedLine(message, level, loop, loop[0], prf));
}

export function readShipment(message: Message): Content {
  const bsn = message.require('BSN');
  const { header, loops } = sections(message.segments, 'HL', ['CTT']);
  const levels = levelsOf(message, loops);
  markDetail(levels);
  const lines: Line[] = [];
  for (const level of levels) {
    const covered = level.parent?.counted ?? false;
    const own =
      !covered && !level.detailedBelow && (level.sn1 !== undefined || (level.code === 'I' && level.lin !== undefined));
    level.counted = covered || own;
    if (own) addShippedLines(message, level, lines);
  }
  const cited = citedOrders(message, findAll(message.segments, 'PRF'));
  const { heading } = message;
  heading.number = message.requiredKey('shipment number', bsn, 2);
  heading.date = message.day(bsn, 3);
  heading.purpose = purposeOf(message, bsn, 1);
  readPartiesAndCurrency(message, message.segments);
  const orders = cited.length > 0 ? cited : [header, ...loops].flatMap((loop) => citedOrders(message, loop));
  return { kind: 'shipment', orders: ordersWith(orders, lines), lines };
}

/** What an 861 and a 180 share: goods that cite their orders and shipments in the header or line by line. */
function movement(message: Message, header: Segment[], lines: Line[]) {
  readPartiesAndCurrency(message, header);
  return {
    orders: ordersWith(citedOrders(message, header), lines),
    shipments: referencesOf(message, message.segments, SHIPMENT_REFERENCES),
    lines,
  };
}

export function readGoodsReceipt(message: Message): Content {
  const bra = message.require('BRA');
  const { header, loops } = sections(message.segments, 'RCD', ['CTT']);
  const lines = loops.map((loop) => {
    const [rcd] = loop;
    const lin = find(loop, 'LIN');
    const line = lineOf(message, loop, message.key(rcd, 1) ?? message.key(lin, 1));
    if (lin) addProductIds(message, line, lin, 2);
    // A line of returned or questioned goods alone received none.
    line.quantity = message.decimal(rcd, 2) ?? (rcd.at(4) || rcd.at(6) ? '0' : quantityAt(message, rcd, 2));
    line.unit = unitAt(rcd, 3) ?? unitAt(rcd, 5) ?? unitAt(rcd, 7);
    return line;
  });
  return {
    kind: 'goods-receipt',
    number: message.requiredKey('receipt number', bra, 1),
    date: message.day(bra, 2),
    purpose: purposeOf(message, bra, 3),
    ...movement(message, header, lines),
  };
}

export function readReturn(message: Message): Content {
  const bgn = message.require('BGN');
  const { header, loops } = sections(message.segments, 'BLI');
  const lines = loops.map((loop) => {
    const [bli] = loop;
    const line = lineOf(message, loop, undefined);
    line.items = distinct([2, 9, 11, 13].map((element) => message.reference(bli, element)));
    line.quantity = quantityAt(message, bli, 3);
    line.unit = unitAt(bli, 4);
    line.price = message.decimal(bli, 6);
    line.amount = lineAmount(line);
    return line;
  });
  return {
    kind: 'return',
    number: message.requiredKey('return number', bgn, 2),
    date: message.day(bgn, 3),
    purpose: purposeOf(message, bgn, 1),
    ...movement(message, header, lines),
  };
}
