import { codeList } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { answerWith } from '../edi/lines';
import type { Message } from '../edi/message';
import { compare, positive, sum } from '../edi/numbers';
import { find, findAll, type Loop, type Segment, sections } from '../edi/segment';
import type { Decimal, DocumentOf, Line } from '../model';
import { acknowledge } from './acknowledge';
import { checkLineCount, DELIVERY_DATES, dateOf, purposeOf, readPartiesAndCurrency } from './common';
import { pricedLine, quantityAt, withAmount } from './line';

type Answer = DocumentOf<'order-response'>['answer'];

/** Element 587. */
const ANSWERS = codeList<Answer>({
  accepted: 'AD AK AT AP',
  changed: 'AC AE',
  pending: 'AH NA ZZ',
  rejected: 'RD RF RJ RN RO RV',
});
/** Element 670 codes that leave the quantity alone, so that POC04 is only what is still to be received. */
const OTHER_CHANGES = ['CT', 'MU', 'NC', 'PC', 'RS', 'RZ', 'TI'];

/** BEG, BAK, BCH and BCA all have the purpose first, the order's number third and its release next (in BAK, after the date). */
function readHeading(message: Message, tag: string, lineTag: string) {
  const start = message.require(tag);
  const { header, loops } = sections(message.segments, lineTag, ['CTT']);
  const number = message.requiredKey('order number', start, 3);
  const order = message.order(start, 3, tag === 'BAK' ? 5 : 4);
  if (number && !order) message.report('missing-element', 'The order number is only a placeholder.', start, 3);
  if (loops.length > 0) checkLineCount(message, loops.length);
  readPartiesAndCurrency(message, header);
  message.heading.number = number;
  message.heading.purpose = purposeOf(message, start, 1);
  return { start, header, loops, orders: order ? [order] : [] };
}

export function readOrder(message: Message): Content {
  const { start, header, loops, orders } = readHeading(message, 'BEG', 'PO1');
  const lines = loops.map((loop) => {
    const line = pricedLine(message, loop, quantityAt(message, loop[0], 2), 3);
    line.order = undefined;
    line.deliveryDate ??= message.day(find(loop, 'SCH'), 6);
    return withAmount(message, loop, line);
  });
  return {
    kind: 'order',
    orders,
    date: message.day(start, 5),
    deliveryDate: dateOf(message, header, DELIVERY_DATES),
    shipTo: message.reference(find(header, 'N1', ['ST']), 4),
    lines,
  };
}

function answerOf(message: Message, start: Segment, lines: Line[]): Answer {
  const stated =
    message.meaning(ANSWERS, 'acknowledgment type', start, 2) ??
    (lines.length > 0 && !start.at(2) ? 'accepted' : 'pending');
  // "Rejected with detail" is also sent when only some lines are refused.
  const partly =
    start.code(2) === 'RD' &&
    lines.some(({ action }) => action === 'remove') &&
    lines.some(({ action }) => action === 'accept');
  return partly ? 'changed' : answerWith(lines, stated);
}

export function readResponse(message: Message): Content {
  const { start, header, loops, orders } = readHeading(message, 'BAK', 'PO1');
  const refused = ANSWERS.get(start.code(2)) === 'rejected';
  const lines = loops.map((loop) => {
    const line = pricedLine(message, loop, message.decimal(loop[0], 2), 3);
    line.orderLine ??= line.number;
    line.action = refused ? 'remove' : start.code(2) === 'AH' ? 'hold' : 'accept';
    acknowledge(message, line, findAll(loop, 'ACK'));
    if (line.action === 'remove') line.quantity = '0';
    return withAmount(message, loop, line);
  });
  const date = message.day(start, 9) ?? dateOf(message, header, ['097', 'ACK']);
  return { kind: 'order-response', orders, answer: answerOf(message, start, lines), date, lines };
}

/** POC03 is the quantity ordered and POC04 what is left to receive, which is the new quantity when that changes. */
function quantityAfter(message: Message, poc: Segment): Decimal | undefined {
  const change = poc.code(2);
  const ordered = message.decimal(poc, 3);
  const left = message.decimal(poc, 4);
  if (change === 'DI') return '0';
  if (!positive(ordered) || ordered === undefined || left === undefined) return positive(ordered) ?? left ?? ordered;
  if (change === 'AI' || OTHER_CHANGES.includes(change)) return ordered;
  if (change === 'QD')
    return compare(left, ordered) <= 0 && Number(left) >= 0 ? left : Number(left) < 0 ? sum([ordered, left]) : ordered;
  if (change !== 'QI' || !positive(left) || compare(left, ordered) >= 0) return positive(left) ?? ordered;
  const raised = sum([ordered, left]);
  message.report(
    'assumed-quantity',
    `An increase cannot leave ${left} of ${ordered}, so POC04 was added to give ${raised}.`,
    poc,
    4,
  );
  return raised;
}

function changedLine(message: Message, loop: Loop): Line {
  const [poc] = loop;
  const line = pricedLine(message, loop, quantityAfter(message, poc), 5);
  const change = poc.code(2);
  line.orderLine ??= line.number;
  line.action = change === 'DI' ? 'remove' : change === 'AI' ? 'add' : change === 'NC' ? 'accept' : 'change';
  return line;
}

export function readChange(message: Message): Content {
  const { start, loops, orders } = readHeading(message, 'BCH', 'POC');
  return {
    kind: 'order-change',
    orders,
    sequence: message.key(start, 5),
    date: message.day(start, 11) ?? message.day(start, 10),
    lines: loops.map((loop) => withAmount(message, loop, changedLine(message, loop))),
  };
}

export function readChangeResponse(message: Message): Content {
  const { start, loops, orders } = readHeading(message, 'BCA', 'POC');
  const lines = loops.map((loop) => {
    const line = changedLine(message, loop);
    const requested = line.action;
    if (requested !== 'remove') acknowledge(message, line, findAll(loop, 'ACK'));
    // An accepted change is still a change to the order.
    if (line.action === 'accept') line.action = requested;
    return withAmount(message, loop, line);
  });
  return {
    kind: 'order-response',
    orders,
    answer: answerOf(message, start, lines),
    sequence: message.key(start, 5),
    date: message.day(start, 10) ?? message.day(start, 11),
    lines,
  };
}
