// What is known of one item at one location. A cycle lives for years, so every list here is bounded.
import Big from 'big.js';
import { sizesOf } from '../../documents/edi/units';
import type { Day, Decimal, StockItem } from '../../documents/model';
import { DAY } from '../../time';
import { greatest, least, sum, ZERO } from '../decimal';

export const dayOf = (at: number): Day => new Date(at).toISOString().slice(0, 10);
export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY;
export const dayAfter = (day: Day, days: number): Day => dayOf(Date.parse(day) + days * DAY);

export type Quantities = StockItem['quantities'];

/** What one report says of the position. */
export interface Report extends Partial<StockItem> {
  quantities: Quantities;
  standard?: string;
  /** The day of the count. */
  day?: Day;
  /** When its envelope was made, which orders the reports of one day. */
  preparedAt?: string;
  /** How many days `sold` covers. */
  soldDays?: number;
  /** It also counts the item in this unit, which cannot be converted. */
  otherUnit?: string;
}

/** What the threshold file, and the item's reference data, say of the position. */
export interface Rule {
  reorderPoint?: Decimal;
  maximum?: Decimal;
  pack?: Decimal;
  minimumOrder?: Decimal;
  safetyStock?: Decimal;
  leadDays?: Decimal;
  reportDays?: Decimal;
  price?: Decimal;
  currency?: string;
  /** Eaches in the item's case. */
  casePack?: Decimal;
}

/** Where an order stands for this item. */
export interface OrderProgress {
  number: string;
  cycle?: string;
  day: Day;
  due?: Day;
  ordered: Decimal;
  /** Still to be shipped: nothing once it is refused or cancelled, or has been shipped short. */
  open: Decimal;
  shipped: Decimal;
  shippedOn?: Day;
  received?: Decimal;
  receivedOn?: Day;
  ended?: 'refused' | 'cancelled';
  /** The unit of its quantities, where that cannot be converted into the position's. */
  otherUnit?: string;
}

export interface Order extends OrderProgress {
  /** How much of it the reported stock includes. */
  counted?: Decimal;
}

export type LateReason = 'no-report' | 'no-shipment' | 'not-ordered';

export interface Position
  extends Partial<Pick<StockItem, 'items' | 'itemTypes' | 'location' | 'description' | 'unit'>> {
  standard?: string;
  /** The latest report, which may have had no count. */
  heard?: { at: number; day: Day; stamp: string; document?: string; past?: true };
  /** The latest count. Its figure on order lacks our orders from `knowsBefore` on, or else from its own day. */
  count?: { day: Day; stamp: string; quantities: Quantities; knowsBefore?: Day };
  /** The days between the last few reports. */
  gaps?: number[];
  /** What reports have stated, which holds until one states otherwise. */
  stated?: Pick<Quantities, 'reorderPoint' | 'minimum' | 'maximum'> & Pick<StockItem, 'pack' | 'leadDays'>;
  rule?: Rule;
  /** What went out over recent days, up to which day. */
  demand?: { used: Decimal; days: number; to: Day };
  /** The days from the last few orders to their goods, and the quantities of those orders. */
  leads?: number[];
  sizes?: Decimal[];
  /** Those under way, and the last few others. */
  orders: Order[];
  /** The day of the latest order that has left that list. */
  forgotten?: Day;
  /** The latest count is live and has led to no order. Only a new count sets it, so each orders at most once. */
  mayOrder?: true;
  /** An order has been written for it. */
  replenished?: true;
  /** The quantity that was put to an operator, and the answer. */
  asked?: { quantity: Decimal; approved?: true; refusedAt?: number };
  /** The latest report counts in this unit, which cannot be converted. */
  otherUnit?: string;
  /** With `speaks`, it bears the escalation for all the positions that are late for this cause. */
  late?: { reason: LateReason; speaks?: true };
  /** An operator has stopped its replenishment. */
  retired?: true;
  test?: true;
}

/** From one unit into another, or nothing where they cannot be compared. An unstated unit is the other one. */
export function converter(from?: string, to?: string, pack?: Decimal): ((quantity: Decimal) => Decimal) | undefined {
  if (!from || !to || from === to) return (quantity) => quantity;
  const sizes = sizesOf({ unit: from, pack }, { unit: to, pack });
  return sizes && ((quantity) => new Big(quantity).times(sizes[0]).div(sizes[1]).round(6).toFixed());
}

export const casePackOf = ({ stated, rule }: Position): Decimal | undefined => stated?.pack ?? rule?.casePack;

/** What can be sold. "Available" already leaves out what is committed. */
export function freeStock({ available, onHand, committed = '0', backordered = '0' }: Quantities): Big | undefined {
  const stock = available === undefined ? onHand && new Big(onHand).minus(committed) : new Big(available);
  return stock ? stock.minus(backordered) : undefined;
}

/** An order that nobody has shipped or cancelled by then is taken for lost, or it would block the item for ever. */
const LAPSE_DAYS = 90;

export const unshipped = ({ count }: Position, { open, due, day }: Order): Big =>
  count && daysBetween(due ?? day, count.day) > LAPSE_DAYS ? ZERO : new Big(open);

export const inTransit = ({ shipped, counted = '0' }: Order): Big =>
  new Big(shipped).minus(least(new Big(counted), new Big(shipped)));

export const awaited = (position: Position, order: Order): Big => unshipped(position, order).plus(inTransit(order));

const reportedComing = ({ onOrder = '0', inTransit = '0' }: Quantities = {}): Big =>
  greatest(new Big(onOrder), new Big(inTransit));

/** What is awaited of the orders that the report's own figure may include, and of the others. */
function awaitedOfOurs(position: Position): { older: Big; newer: Big } {
  const { count, orders } = position;
  const isOlder = ({ day }: Order) => count !== undefined && day < (count.knowsBefore ?? count.day);
  const total = (chosen: Order[]) => sum(chosen.map((order) => awaited(position, order)));
  return { older: total(orders.filter(isOlder)), newer: total(orders.filter((order) => !isOlder(order))) };
}

/** The report's own figure may already include our older orders, and its goods in transit, so the largest counts. */
export function underWay(position: Position): Big {
  const { older, newer } = awaitedOfOurs(position);
  return greatest(reportedComing(position.count?.quantities), older).plus(newer);
}

/** A figure that stood for orders unknown to us, and has not moved while nothing came in, has not taken in ours. */
export function knowsBefore(position: Position, quantities: Quantities): Day | undefined {
  const { count } = position;
  const coming = reportedComing(quantities);
  if (!count || coming.eq(0) || !coming.eq(reportedComing(count.quantities))) return undefined;
  const risen = freeStock(quantities)?.gt(freeStock(count.quantities) ?? 0);
  return !risen && coming.gt(awaitedOfOurs(position).older) ? (count.knowsBefore ?? count.day) : undefined;
}

export const lastOf = <Item>(most: number, list: Item[] = [], item: Item): Item[] => [...list, item].slice(-most);
