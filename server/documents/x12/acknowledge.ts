import { codeList } from '../edi/codes';
import type { Message } from '../edi/message';
import { compare, isZero, minus, positive, sum } from '../edi/numbers';
import type { Segment } from '../edi/segment';
import type { Decimal, Line } from '../model';
import { addProductIds, unitAt } from './line';

/** Element 668. A `described` status tells of a price, a date or a substitute, and may repeat another's quantity. */
const STATUSES = codeList({
  accepted: 'IA AA AC AR',
  changed: 'IQ IB BP SP',
  described: 'IC IP IS DR IE',
  held: 'IF IH IW',
  rejected: 'IR ID R1 R2 R3 R4 R5 R6 R7 R8',
});

const largest = (values: Decimal[]): Decimal =>
  values.reduce((most, value) => (compare(value, most) > 0 ? value : most));

/** Folds a line's ACK segments into the quantity that stands and what became of the line. */
export function acknowledge(message: Message, line: Line, segments: Segment[]): void {
  if (segments.length === 0) return;
  const acks = segments.map((segment) => ({
    segment,
    status: message.meaning(STATUSES, 'line status', segment, 1) ?? 'held',
    quantity: message.decimal(segment, 2),
  }));
  const standing = acks.filter(({ status }) => status !== 'rejected');
  const [first] = standing;
  if (!first) {
    line.action = 'remove';
    line.quantity = '0';
    return;
  }
  const quantities = (of: typeof acks) => of.flatMap(({ quantity }) => quantity ?? []);
  const ordered = line.quantity;
  const stated = quantities(standing);
  const unit = unitAt(standing.find(({ quantity }) => quantity)?.segment, 3) ?? line.unit;
  const comparable = ordered !== undefined && unit === (line.unit ?? unit);
  if (stated.length > 0) {
    line.quantity = sum(stated);
    if (comparable && compare(line.quantity, ordered) > 0 && standing.some(({ status }) => status === 'described')) {
      const shares = quantities(standing.filter(({ status }) => status !== 'described'));
      line.quantity = shares.length > 0 ? sum(shares) : largest(stated);
    }
    // The price is for the unit ordered.
    if (unit !== (line.unit ?? unit)) line.price = undefined;
    line.unit = unit;
  } else if (ordered !== undefined && standing.length < acks.length) {
    line.quantity = positive(minus(ordered, sum(quantities(acks)))) ?? '0';
  }

  const all = (status: string) => acks.every((ack) => ack.status === status);
  const asOrdered = !comparable || compare(line.quantity ?? ordered, ordered) === 0;
  if (all('held')) line.action = 'hold';
  else if (line.quantity !== undefined && isZero(line.quantity)) {
    // "Backordered, none now" keeps the line open in full.
    const backordered = standing.some(({ segment }) => segment.qualifier === 'IB');
    line.action = backordered ? 'change' : 'remove';
    if (backordered) line.quantity = comparable ? ordered : undefined;
  } else line.action = all('accepted') && asOrdered ? 'accept' : 'change';

  for (const { segment } of standing) {
    line.deliveryDate = message.day(segment, 5) ?? line.deliveryDate;
    if (segment.qualifier === 'IS') addProductIds(message, line, segment, 7);
  }
}
