// The order's lines, and which of them a line of another document means.
import type Big from 'big.js';
import { areOtherItems, isGtinShaped } from '../../documents/edi/item-codes';
import { sizesOf } from '../../documents/edi/units';
import type { Day } from '../../documents/model';
import { exact, ZERO } from '../decimal';
import type { EntryLine } from './ledger';

export interface OrderLine {
  number: string;
  terms: EntryLine;
  /** False for a line that only another document has. */
  onOrder: boolean;
  pack?: string;
  ordered: Big;
  /** What must be shipped and invoiced: the quantity last agreed. */
  expected: Big;
  confirmed?: Big;
  /** The supplier's latest word on it. */
  answer?: EntryLine;
  /** A price of the supplier's that an operator has accepted. */
  agreed?: EntryLine;
  deliveryDate?: Day;
  shipped: Big;
  received: Big;
  invoiced: Big;
  credited: Big;
}

const withoutLeadingZeros = (digits: string): string => digits.replace(/^0+(?=.)/, '');

/** Line numbers only count, so `001` is `1`. */
const lineKey = (number: string): string =>
  number[0] === '0' && /^0\d+$/.test(number) ? withoutLeadingZeros(number) : number;

/** A GTIN is the same with 8, 12, 13 or 14 digits. */
const itemKey = (item: string): string => (isGtinShaped(item) ? item.padStart(14, '0') : item.toUpperCase());

/** The line's quantity in the order line's unit, or nothing where the two cannot be compared. */
export function quantityIn(target: OrderLine, { quantity = '0', unit, pack }: EntryLine): Big | undefined {
  const orderUnit = target.terms.unit;
  if (!unit || !orderUnit || unit === orderUnit) return exact(quantity);
  const sizes = sizesOf({ unit, pack }, { unit: orderUnit, pack: target.pack });
  return sizes && exact(quantity).times(sizes[0]).div(sizes[1]);
}

const isOtherItem = ({ terms, answer }: OrderLine, given: EntryLine): boolean =>
  areOtherItems(terms, given) || (answer !== undefined && areOtherItems(answer, given));

export class OrderLines {
  readonly all: OrderLine[] = [];
  private readonly byNumber = new Map<string, OrderLine>();
  private readonly unindexed: { line: OrderLine; items: string[] }[] = [];
  private readonly index = new Map<string, OrderLine[]>();

  add(terms: EntryLine, onOrder: boolean): OrderLine {
    const ordered = onOrder ? exact(terms.quantity ?? '0') : ZERO;
    const number = onOrder ? (terms.orderLine ?? terms.number ?? String(this.all.length + 1)) : '';
    const line: OrderLine = {
      number,
      terms,
      onOrder,
      ordered,
      expected: ordered,
      shipped: ZERO,
      received: ZERO,
      invoiced: ZERO,
      credited: ZERO,
      deliveryDate: terms.deliveryDate,
      pack: undefined,
      confirmed: undefined,
      answer: undefined,
      agreed: undefined,
    };
    this.all.push(line);
    const key = lineKey(number);
    if (onOrder && !this.byNumber.has(key)) this.byNumber.set(key, line);
    this.learn(line, terms);
    return line;
  }

  /** A response may give the supplier's own code, or the pack, that later documents rely on. */
  learn(line: OrderLine, { items, pack }: EntryLine): void {
    line.pack ??= pack;
    this.unindexed.push({ line, items });
  }

  /** Indexed only once it is needed, since most documents cite their lines by number and by the order's own code. */
  private get byItem(): Map<string, OrderLine[]> {
    const { index } = this;
    if (this.unindexed.length === 0) return index;
    for (const { line, items } of this.unindexed.splice(0)) {
      for (const item of items) {
        const lines = index.get(itemKey(item));
        if (!lines) index.set(itemKey(item), [line]);
        else if (line.terms.items === items && line.onOrder === lines[0]?.onOrder && lines.at(-1) !== line)
          lines.push(line);
      }
    }
    return index;
  }

  /** Whether a document names items as the order does. If so, a code that the order lacks is another item. */
  sharesCodesWith(lines: EntryLine[]): boolean {
    return lines.some(({ items }) => this.withItem(items)?.[0]?.onOrder);
  }

  /** A cited order line wins unless the item says otherwise; a document's own numbering is the weakest clue. */
  find(given: EntryLine, sharesCodes: () => boolean): OrderLine[] {
    const { orderLine, number, items } = given;
    const cited = orderLine === undefined ? undefined : this.byNumber.get(lineKey(orderLine));
    const byItem = cited && items.every((item) => cited.terms.items.includes(item)) ? undefined : this.withItem(items);
    if (cited && (!byItem?.[0]?.onOrder || byItem.includes(cited))) {
      // A change or a response may put another item on the line that it cites.
      if (given.action) this.learn(cited, given);
      return [cited];
    }
    if (byItem?.[0]?.onOrder) return byItem;

    const counted = orderLine === undefined && number !== undefined ? this.byNumber.get(lineKey(number)) : undefined;
    const uncoded = items.length === 0 || counted?.terms.items.length === 0;
    if (counted && (uncoded || !sharesCodes()) && !isOtherItem(counted, given)) return [counted];
    const unnamed = items.length === 0 && orderLine === undefined && number === undefined;
    return byItem ?? (unnamed && this.byNumber.size === 1 ? [...this.byNumber.values()] : []);
  }

  /** The lines of the code that names the fewest: a style is on every size, and a GTIN on one. */
  private withItem(items: string[]): OrderLine[] | undefined {
    let best: OrderLine[] | undefined;
    for (const item of items) {
      const lines = this.byItem.get(itemKey(item));
      if (lines && (!best?.[0]?.onOrder || (lines[0]?.onOrder && lines.length < best.length))) best = lines;
    }
    return best;
  }
}
