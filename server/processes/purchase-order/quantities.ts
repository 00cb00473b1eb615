// Folds the standing entries into per-line quantities.
import type Big from 'big.js';
import type { Concern } from '../../engine/types';
import { compare, exact, greatest, isZero, least, minus, percentOf, plus, rounded, sum, ZERO } from '../decimal';
import { type Entry, type EntryLine, isWaived, type Ledger, nameOf } from './ledger';
import { type OrderLine, OrderLines, quantityIn } from './order-lines';
import { type Standing, stampOf } from './standing';

type Column = 'shipped' | 'received' | 'invoiced' | 'credited';

/** Converting a third of a case three times must make a whole one. */
const QUANTITY_DECIMALS = 9;

const hasLines = ({ lines }: Entry): boolean => lines !== undefined;

const isCredit = ({ nature, amount }: Entry): boolean => nature === 'credit-note' || amount?.startsWith('-') === true;

/** Debit notes, prepayments and pro formas bill no goods. */
export const billsGoods = (entry: Entry): boolean =>
  !isCredit(entry) && (entry.nature === undefined || ['invoice', 'corrected', 'self-billed'].includes(entry.nature));

/** An 855 answers the order itself, and so comes before a change of the same minute. */
const precedes = (a: Entry, b: Entry): boolean =>
  a.type === '855' ? stampOf(a) <= stampOf(b) : stampOf(a) < stampOf(b);

/** Two lists, each in its own sequence, interleaved by date. */
function byDate(first: Entry[], second: Entry[]): Entry[] {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const merged: Entry[] = [];
  let taken = 0;
  for (const entry of first) {
    for (let other = second[taken]; other && precedes(other, entry); other = second[++taken]) merged.push(other);
    merged.push(entry);
  }
  return [...merged, ...second.slice(taken)];
}

/** Fills lines of one item in turn, and leaves any excess on the last. */
export function spread(
  lines: OrderLine[],
  quantity: Big,
  room: (line: OrderLine) => Big,
  put: (line: OrderLine, part: Big) => void,
) {
  let rest = quantity;
  for (const [index, line] of lines.entries()) {
    const part = index === lines.length - 1 ? rest : least(rest, greatest(room(line), ZERO));
    put(line, part);
    rest = minus(rest, part);
  }
}

export class Quantities {
  private readonly book = new OrderLines();
  readonly lines = this.book.all;
  readonly concerns: Concern[] = [];
  readonly remarks: string[] = [];
  /** Whether the order gives lines to compare with. */
  readonly itemised: boolean;
  readonly shipments: Entry[];

  constructor(
    standing: Standing,
    private readonly ledger: Ledger,
  ) {
    const order = standing.order.find(hasLines) ?? standing.draft.find(hasLines);
    for (const line of order?.lines ?? []) this.book.add(line, true);
    for (const line of this.lines) line.deliveryDate ??= order?.deliveryDate;
    this.itemised = this.lines.length > 0;

    const answers = byDate(standing.response, standing['change-response']);
    for (const entry of byDate(standing.change, answers)) {
      const superseded = order?.purpose !== undefined && stampOf(entry) < stampOf(order);
      if (superseded || entry.purpose === 'cancel' || !this.itemised) continue;
      if (entry.kind === 'change') this.change(entry);
      else if (entry.answer !== 'rejected' && entry.answer !== 'pending') this.confirm(entry);
    }
    // Where no shipment notice is to come, the invoices say what was shipped.
    const unannounced = standing.shipment.length === 0 && isWaived(ledger, 'shipment');
    this.shipments = unannounced ? standing.invoice.filter(billsGoods) : standing.shipment;
    this.count(this.shipments, 'shipped');
    if (ledger.closedShort || (ledger.terms?.shortShipmentEnds && this.shipments.length > 0)) {
      for (const line of this.lines) line.expected = least(line.expected, line.shipped);
    }
    this.count(standing['goods-receipt'], 'received');
    this.count(standing.invoice.filter(billsGoods), 'invoiced');
    this.count(standing.invoice.filter(isCredit), 'credited');
  }

  /** A shipment may fall short by the partner's tolerance, and then only what was shipped need be invoiced. */
  covers(column: 'shipped' | 'invoiced'): boolean {
    const tolerance = this.ledger.terms?.tolerances.quantity ?? '0';
    return this.lines.every((line) => {
      if (compare(line[column], line.expected) >= 0) return true;
      const nearly = line.shipped.gte(line.expected.minus(percentOf(line.expected, tolerance)));
      return nearly && line[column].gte(line.shipped);
    });
  }

  /** The order's lines that each of the entry's lines means. None where the order has no such line; charges are left out. */
  linesMeant({ kind, lines: all = [] }: Entry): [given: EntryLine, lines: OrderLine[]][] {
    const meaning = this.meaningIn(kind, all);
    return all.flatMap((given) => {
      const lines = meaning(given);
      return lines ? [[given, lines]] : [];
    });
  }

  private meaningIn(kind: Entry['kind'], all: EntryLine[]): (given: EntryLine) => OrderLine[] | undefined {
    let shares: boolean | undefined;
    const sharesCodes = () => (shares ??= this.book.sharesCodesWith(all));
    return (given) => {
      const lines = this.book.find(given, sharesCodes);
      const isCharge = kind === 'invoice' && this.isCharge(given);
      return !isCharge || lines.some(({ onOrder, terms }) => onOrder && this.isCharge(terms)) ? lines : undefined;
    };
  }

  private isCharge({ items, description = '' }: EntryLine): boolean {
    const listed = (name: string) => [...items, description].some((each) => each.toUpperCase() === name.toUpperCase());
    return this.ledger.terms?.chargeItems?.some(listed) ?? false;
  }

  /** Gives each of the entry's lines with the order's lines that it means, and its quantity in their unit. */
  private match(entry: Entry, take: (given: EntryLine, lines: OrderLine[], quantity: Big) => void): void {
    if (!entry.lines) return;
    const meaning = this.meaningIn(entry.kind, entry.lines);
    for (const given of entry.lines) {
      let lines = meaning(given);
      if (!lines) continue;
      if (lines.length === 0)
        lines = [this.book.add(given.quantity ? { ...given, quantity: '0' } : given, entry.kind === 'change')];
      const first = lines[0] as OrderLine;
      if (!first.onOrder && this.itemised) this.note(entry, given, 'unordered-item', 'the order has no such line');
      const quantity = quantityIn(first, given);
      if (quantity) take(given, lines, quantity);
      else {
        const fault = `${given.quantity} ${given.unit} cannot be compared with ${first.terms.unit}`;
        this.note(entry, given, 'not-comparable', fault);
      }
    }
  }

  /** An invoice line for freight is on no order, so only a shipment's needs a person. */
  private note(entry: Entry, given: EntryLine, reason: string, fault: string): void {
    const subject = nameOf(entry);
    const detail = `${subject}, ${given.items[0] ?? `line ${given.orderLine ?? given.number ?? '?'}`}: ${fault}`;
    const grave = reason === 'not-comparable' || entry.kind === 'shipment';
    if (this.remarks.length < 50) this.remarks.push(detail);
    if (grave && !this.concerns.some((other) => other.reason === reason && other.subject === subject)) {
      this.concerns.push({ reason, subject, detail });
    }
  }

  private change(entry: Entry): void {
    if (entry.purpose === 'replace' && entry.lines) for (const line of this.lines) line.ordered = line.expected = ZERO;
    this.match(entry, (given, [line], quantity) => {
      if (!line) return;
      if (given.action === 'remove') line.ordered = line.expected = ZERO;
      else if (given.quantity !== undefined) line.ordered = line.expected = quantity;
      const { price, priceBase } = given.price === undefined ? line.terms : given;
      line.terms = { ...line.terms, price, priceBase, amount: undefined };
      line.deliveryDate = given.deliveryDate ?? line.deliveryDate;
      line.answer = undefined;
    });
  }

  /** The lines that a response leaves out are accepted as they stood. */
  private confirm(entry: Entry): void {
    const ruling = this.ledger.rulings?.[entry.document ?? String(entry.at)];
    const answered = new Map<OrderLine, Big>();
    const pending = new Set<OrderLine>();
    const soFar = (line: OrderLine) => answered.get(line) ?? ZERO;
    const room = (line: OrderLine) => line.ordered.minus(soFar(line));
    this.match(entry, (given, lines, quantity) => {
      const stated =
        given.action === 'remove'
          ? ZERO
          : given.quantity === undefined
            ? sum(lines.map(({ ordered }) => ordered))
            : quantity;
      spread(lines, stated, room, (line, part) => {
        this.book.learn(line, given);
        line.answer = given;
        if (ruling === 'accept' && given.price !== undefined) line.agreed = given;
        if (ruling !== 'dispute') line.deliveryDate = given.deliveryDate ?? line.deliveryDate;
        if (given.action === 'hold') pending.add(line);
        else answered.set(line, plus(soFar(line), part));
      });
    });
    for (const line of this.lines) {
      const confirmed = entry.lines ? answered.get(line) : line.ordered;
      line.confirmed = confirmed ?? line.confirmed ?? (pending.has(line) ? ZERO : line.expected);
      if (!entry.lines) line.answer = undefined;
      if (confirmed && !pending.has(line) && ruling !== 'dispute') line.expected = least(confirmed, line.ordered);
    }
  }

  private count(entries: Entry[], column: Column): void {
    if (entries.length === 0) return;
    // Quantities that name only an item are placed last, in the room that the others leave on its lines.
    let pooled: Map<OrderLine[], Big> | undefined;
    for (const entry of entries) {
      this.match(entry, (_, lines, signed) => {
        const quantity = column === 'credited' ? signed.abs() : signed;
        const only = lines.length === 1 && lines[0];
        if (only) only[column] = plus(only[column], quantity);
        else {
          pooled ??= new Map();
          pooled.set(lines, quantity.plus(pooled.get(lines) ?? 0));
        }
      });
    }
    for (const [lines, quantity] of pooled ?? []) {
      const room = (line: OrderLine) => line.expected.minus(line[column]);
      spread(lines, quantity, room, (line, part) => {
        line[column] = line[column].plus(part);
      });
    }
    const whole =
      column !== 'credited' &&
      entries.some(({ lines, amount, document }) => !lines && (!document || amount === undefined));
    for (const line of this.lines) {
      line[column] = whole ? greatest(line[column], line.expected) : rounded(line[column], QUANTITY_DECIMALS);
    }
  }

  /** What the given quantities cost at the order's prices, or nothing where a price is missing. */
  valueOf(quantityOf: (line: OrderLine) => Big): Big | undefined {
    let total = ZERO;
    for (const line of this.lines) {
      const { quantity, amount, price, priceBase } = line.terms;
      const wanted = quantityOf(line);
      if (isZero(wanted)) continue;
      if (amount !== undefined && quantity !== undefined && compare(wanted, exact(quantity)) === 0)
        total = plus(total, exact(amount));
      else if (price === undefined) return undefined;
      else total = plus(total, costOf(wanted, price, priceBase));
    }
    return this.itemised ? total : undefined;
  }

  /** What an invoice without a total comes to, by its own prices or else the order's. */
  estimate({ lines }: Entry): Big | undefined {
    if (!lines) return this.valueOf(({ expected }) => expected);
    let total = ZERO;
    for (const given of lines) {
      const terms = given.price === undefined ? this.book.find(given, () => true)[0]?.terms : given;
      if (given.amount !== undefined) total = plus(total, exact(given.amount));
      else if (terms?.price === undefined || (given.unit ?? terms.unit) !== terms.unit) return undefined;
      else total = plus(total, costOf(exact(given.quantity ?? '0'), terms.price, terms.priceBase));
    }
    return total;
  }
}

function costOf(quantity: Big, price: string, base = '1'): Big {
  const cost = quantity.times(exact(price));
  return rounded(base === '1' || ZERO.eq(base) ? cost : cost.div(base), 2);
}
