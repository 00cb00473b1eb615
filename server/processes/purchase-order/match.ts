// Holds each received invoice against the order, its shipments and its goods receipts, line by line.
import type Big from 'big.js';
import { greatest, least, percentOf, sum, ZERO } from '../decimal';
import { DEFAULT_PROFILE } from '../profile';
import { type Entry, type EntryLine, isWaived, type Ledger } from './ledger';
import { type OrderLine, quantityIn } from './order-lines';
import { Position, positionOf } from './position';
import { priceDiffers, priceInWords } from './prices';
import { billsGoods, spread } from './quantities';

export interface Finding {
  code: string;
  message: string;
}

export interface InvoiceMatch {
  document: string;
  /** `linked` is a credit note or the like, which bills no goods. */
  verdict: 'matched' | 'waiting' | 'mismatch' | 'linked' | 'cancelled';
  findings: Finding[];
}

const MOST_FINDINGS = 20;
const WAITS = new Set(['awaiting-shipment', 'awaiting-receipt']);

class Matcher {
  /** What the invoices that came earlier have billed. */
  private billed = new Map<OrderLine, Big>();
  private readonly terms;

  constructor(private readonly position: Position) {
    this.terms = position.ledger.terms ?? DEFAULT_PROFILE;
  }

  /** An invoice that is rejected uses up nothing. */
  check(entry: Entry, counts: boolean): Finding[] {
    const { quantities, standing, ledger, refused, shipped } = this.position;
    const ordered = standing.order[0]?.currency;
    const findings: Finding[] = [];
    if (refused) findings.push({ code: 'order-refused', message: 'The supplier refused the order' });
    if (ordered && entry.currency && entry.currency !== ordered) {
      findings.push({ code: 'other-currency', message: `It is in ${entry.currency}, and the order in ${ordered}` });
    }
    if (!entry.lines || !quantities.itemised) {
      const came = shipped || standing.shipment.length > 0 || isWaived(ledger, 'shipment');
      return came ? findings : [...findings, { code: 'awaiting-shipment', message: 'Nothing is shipped yet' }];
    }

    const billed = new Map(this.billed);
    for (const [given, lines] of quantities.linesMeant(entry)) findings.push(...this.checkLine(given, lines, billed));
    if (counts && findings.every(({ code }) => WAITS.has(code))) this.billed = billed;
    return findings;
  }

  private *checkLine(given: EntryLine, lines: OrderLine[], billed: Map<OrderLine, Big>): Generator<Finding> {
    const [first] = lines;
    const name = given.items[0] ?? `line ${given.orderLine ?? given.number ?? '?'}`;
    if (!first?.onOrder) {
      const free = ZERO.eq(given.amount ?? given.price ?? 0) || ZERO.eq(given.quantity ?? 0);
      if (!free) yield { code: 'unordered-item', message: `${name}: the order has no such line` };
      return;
    }
    const quantity = quantityIn(first, given);
    if (!quantity) {
      yield {
        code: 'not-comparable',
        message: `${name}: ${given.unit} cannot be compared with the order's ${first.terms.unit}`,
      };
      return;
    }
    const { tolerances } = this.terms;
    const agreed = (line: OrderLine) => [line.terms, line.agreed ?? line.terms];
    if (lines.every((line) => agreed(line).every((terms) => priceDiffers(line, terms, given, tolerances.price)))) {
      yield {
        code: 'price',
        message: `${name}: invoiced at ${priceInWords(given)}, and ordered at ${priceInWords(first.agreed ?? first.terms)}`,
      };
    }

    const soFar = (line: OrderLine) => billed.get(line) ?? ZERO;
    spread(
      lines,
      quantity,
      (line) => line.expected.minus(soFar(line)),
      (line, part) => billed.set(line, soFar(line).plus(part)),
    );
    const shortfall = this.shortfall(lines, sum(lines.map(soFar)).round(9));
    if (shortfall) yield { code: shortfall.code, message: `${name}: ${shortfall.message}` };
  }

  private shortfall(lines: OrderLine[], billed: Big): Finding | undefined {
    const { ledger, standing } = this.position;
    const exceeds = (limit: Big) => billed.gt(limit.plus(percentOf(limit, this.terms.tolerances.quantity)));
    const against = (code: string, limit: Big, what: string) =>
      exceeds(limit)
        ? { code, message: `${billed.toFixed()} invoiced in all, and ${limit.toFixed()} ${what}` }
        : undefined;
    const agreed = sum(lines.map(({ expected, shipped, ordered }) => greatest(expected, least(shipped, ordered))));
    const receiptsCome = this.terms.awaitsGoodsReceipt || standing['goods-receipt'].length > 0;
    return (
      against('quantity', agreed, 'agreed') ??
      (isWaived(ledger, 'shipment')
        ? undefined
        : against('awaiting-shipment', sum(lines.map(({ shipped }) => shipped)), 'shipped so far')) ??
      (receiptsCome
        ? against('awaiting-receipt', sum(lines.map(({ received }) => received)), 'received so far')
        : undefined)
    );
  }
}

/** In order of arrival, so that of two invoices for the same goods it is the second that fails. */
export function matchInvoices(ledger: Ledger, cancelled: boolean): InvoiceMatch[] {
  const position = positionOf(ledger);
  // A rejected invoice is still matched, since a later change of the order may put it right.
  const candidates = new Set(
    (ledger.voided ? new Position({ ...ledger, voided: undefined }) : position).standing.invoice,
  );
  const counted = new Set(position.standing.invoice);
  const matcher = new Matcher(position);
  return ledger.entries.flatMap((entry): InvoiceMatch | [] => {
    if (!candidates.has(entry)) return [];
    const findings = billsGoods(entry) ? matcher.check(entry, counted.has(entry)) : undefined;
    const { document } = entry;
    if (!entry.tracked || !document) return [];
    if (!findings) return { document, verdict: 'linked', findings: [] };
    if (cancelled)
      return {
        document,
        verdict: 'cancelled',
        findings: [{ code: 'order-cancelled', message: 'The order is cancelled' }],
      };
    const faults = findings.filter(({ code }) => !WAITS.has(code));
    if (faults.length > 0) return { document, verdict: 'mismatch', findings: faults.slice(0, MOST_FINDINGS) };
    return {
      document,
      verdict: findings.length > 0 ? 'waiting' : 'matched',
      findings: findings.slice(0, MOST_FINDINGS),
    };
  });
}
