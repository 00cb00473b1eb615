import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { answerWith } from '../edi/lines';
import type { Message } from '../edi/message';
import { compare, isZero, minus, positive, sum } from '../edi/numbers';
import { find, findAll, type Loop, type Segment, sections } from '../edi/segment';
import type { Decimal, DocumentOf, Line } from '../model';
import { citedOrders, DELIVERY_DATES, dateOf, readHeading } from './common';
import { countedLine, lineOf, unitOf, withAmount } from './line';

/** Element 1225. */
const ANSWERS = codeList<DocumentOf<'order-response'>['answer']>({
  accepted: '29 6 44',
  changed: '4 5 28 30 34 45',
  rejected: '27 1',
  pending: '12',
});
/** Element 1229. */
const ACTIONS = codeList<NonNullable<Line['action']>>({
  add: '1',
  remove: '2 7 10',
  change: '3 6 9 24',
  accept: '4 5 11',
  hold: '8',
});
const ORDERED = ['21', '1'];
/** To be delivered, despatched, allocated. */
const PROMISED = ['113', '12', '170'];
const BACKORDERED = ['83'];
/** Cancelled, rejected. */
const REFUSED = ['182', '185'];

export function readOrder(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  const heading = readHeading(message, header, 'order number');
  const bgm = find(header, 'BGM');
  const number = heading.number && message.reference(bgm, 2);
  if (bgm && heading.number && !number)
    message.report('missing-element', 'The order number is only a placeholder.', bgm, 2);
  const lines = loops.map((loop) => {
    const line = countedLine(message, loop, ORDERED);
    line.order = undefined;
    return line;
  });
  return {
    kind: 'order',
    orders: number ? [{ number }] : [],
    deliveryDate: dateOf(message, header, DELIVERY_DATES),
    shipTo: message.reference(find(header, 'NAD', ['DP', 'ST']), 2),
    lines,
  };
}

/** A line's own quantities of one kind, or else the sum of its delivery schedule's. */
function totalOf(message: Message, loop: Loop, qualifiers: string[]): Decimal | undefined {
  const best = find(loop, 'QTY', qualifiers);
  if (!best) return undefined;
  const alike = (segments: Segment[]) => findAll(segments, 'QTY', [best.qualifier]);
  const own = alike(sections(loop, 'SCC', ['LOC']).header);
  return sum((own.length > 0 ? own : alike(loop)).flatMap((qty) => message.decimal(qty, 1, 2) ?? []));
}

function revisedLine(message: Message, loop: Loop, unstated: Line['action']): Line {
  const line = lineOf(message, loop, ORDERED);
  const ordered = line.quantity;
  const promised = totalOf(message, loop, PROMISED);
  const backordered = totalOf(message, loop, BACKORDERED);
  const refused = totalOf(message, loop, REFUSED);
  if (promised !== undefined || (ordered === undefined && backordered !== undefined)) {
    line.quantity = sum([promised ?? '0', backordered ?? '0']);
    line.unit = unitOf(find(loop, 'QTY', [...PROMISED, ...BACKORDERED])) ?? line.unit;
  } else if (ordered !== undefined && refused !== undefined) {
    line.quantity = positive(minus(ordered, refused)) ?? '0';
  }
  line.action = message.meaning(ACTIONS, 'line action', loop[0], 2) ?? unstated;
  const differs = positive(backordered) || (ordered !== undefined && compare(line.quantity ?? ordered, ordered) !== 0);
  if (line.action === 'accept' && differs) line.action = 'change';
  if (line.action === 'change' && line.quantity !== undefined && isZero(line.quantity)) line.action = 'remove';
  if (line.action !== 'remove') return withAmount(message, loop, line);
  line.quantity = '0';
  return line;
}

export function readResponse(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  const stated = ANSWERS.get(find(header, 'BGM')?.code(3) ?? '') ?? 'accepted';
  const unstated = stated === 'rejected' ? 'remove' : stated === 'pending' ? 'hold' : 'accept';
  const lines = loops.map((loop) => revisedLine(message, loop, unstated));
  const heading = readHeading(message, header, undefined, true);
  return {
    kind: 'order-response',
    // "Change" and "confirmation" speak of the order here, not of an earlier response.
    purpose: ['4', '6'].includes(find(header, 'BGM')?.code(3) ?? '') ? 'original' : heading.purpose,
    orders: citedOrders(message, message.segments),
    answer: answerWith(lines, stated),
    lines,
  };
}

export function readChange(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  readHeading(message, header);
  return {
    kind: 'order-change',
    orders: citedOrders(message, message.segments),
    lines: loops.map((loop) => revisedLine(message, loop, 'change')),
  };
}
