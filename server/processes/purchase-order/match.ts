// Holds each received invoice against the order, its shipments and its goods receipts, line by line.
import Big from 'big.js';
import { asMoney, greatest, least, minus, percentOf, plus, rounded, shareOf, sum, ZERO } from '../decimal';
import { DEFAULT_PROFILE } from '../profile';
import { type Entry, type EntryLine, isWaived, type Ledger } from './ledger';
import { type OrderLine, quantityIn } from './order-lines';
import { type Position, positionOf } from './position';
import { asCharged, netPricesAgree, priceDiffers, priceInWords, unitPrice } from './prices';
import { billsGoods, spread } from './quantities';
import { versionKey } from './standing';

export interface Finding {
  code: string;
  message: string;
}

export interface InvoiceMatch {
  document: string;
  /** `linked` is a credit note or the like, or an invoice in which nothing can be compared with the order. */
  verdict: 'matched' | 'waiting' | 'mismatch' | 'linked' | 'cancelled';
  findings: Finding[];
  /** This order's part of it is paid. */
  settled?: true;
}

interface Matched {
  entry: Entry;
  match: InvoiceMatch;
}

/** What may be invoiced of some lines in all. */
interface Ceiling {
  code: string;
  what: string;
  limit: Big;
  tolerated: Big;
}

const MOST_FINDINGS = 20;
const WAITS = new Set(['awaiting-shipment', 'awaiting-receipt']);

const worthOf = (lines: EntryLine[]): Big =>
  sum(lines.map((line) => line.amount ?? unitPrice(line).times(line.quantity ?? 0)));

class Matcher {
  /** What the invoices that came earlier have billed. */
  private billed = new Map<OrderLine, Big>();
  private value = ZERO;
  private byValue = false;
  private worth?: [agreed: Big | undefined, shipped: Big | undefined];
  private readonly ceilings = new Map<OrderLine | OrderLine[], Ceiling[]>();
  private readonly terms;

  constructor(private readonly position: Position) {
    this.terms = position.ledger.terms ?? DEFAULT_PROFILE;
  }

  /** Nothing where nothing can be compared. An invoice that is to be rejected uses up no goods. */
  check(entry: Entry, counts: boolean): Finding[] | undefined {
    const { quantities, standing, ledger, refusal } = this.position;
    const ordered = standing.order[0]?.currency;
    const findings: Finding[] = [];
    if (refusal) findings.push({ code: 'order-refused', message: 'The supplier refused the order' });
    if (ordered && entry.currency && entry.currency !== ordered) {
      findings.push({ code: 'other-currency', message: `It is in ${entry.currency}, and the order in ${ordered}` });
    }
    const meant = quantities.linesMeant(entry);
    const onlyCharges = entry.lines ? meant.length === 0 : entry.net !== undefined && ZERO.eq(entry.net);
    if (onlyCharges) return findings.length > 0 ? findings : undefined;
    const billed = new Map<OrderLine, Big>();
    if (quantities.itemised) {
      for (const [given, lines] of meant) findings.push(...this.checkLine(given, lines, billed));
    }
    findings.push(...this.checkCharges(entry, meant));
    const value = this.value.plus(entry.net ?? sum(meant.map(([{ amount }]) => amount)));
    const byValue = this.byValue || !entry.lines || entry.net !== undefined;
    const excess = byValue ? this.checkValue(value) : undefined;
    findings.push(...(excess ?? []));

    const stands =
      !entry.tracked || ledger.upheld?.includes(entry.document ?? '') || findings.every(({ code }) => WAITS.has(code));
    if (counts && stands) {
      for (const [line, quantity] of billed) this.billed.set(line, quantity);
      this.value = value;
      this.byValue = byValue;
    }
    if (findings.length > 0 || (entry.lines ? quantities.itemised : excess && entry.net)) return findings;
    const came = standing.shipment.length > 0 || isWaived(ledger, 'shipment');
    return came ? undefined : [{ code: 'awaiting-shipment', message: 'Nothing is shipped yet' }];
  }

  /** No order agrees to charges, so they are bounded by the goods: those on the whole, on lines, and as lines. */
  private checkCharges(entry: Entry, meant: [EntryLine, OrderLine[]][]): Finding[] {
    const { price, charges: allowed = DEFAULT_PROFILE.tolerances.charges } = this.terms.tolerances;
    const billed = meant.map(([given]) => given);
    const isAgreed = (given: EntryLine, lines: OrderLine[]) =>
      lines.some((line) => line.terms.price && netPricesAgree(line, line.terms, given, price));
    const onLines = sum(
      meant.flatMap(([given, lines]) => (given.adjustment && !isAgreed(given, lines) ? given.adjustment : [])),
    );
    const asLines = billed.length === entry.lines?.length ? ZERO : worthOf(entry.lines ?? []).minus(worthOf(billed));
    const onWhole = new Big(entry.charges ?? 0);
    const charges = sum([entry.share ? shareOf(onWhole, entry.share) : onWhole, onLines, asLines]);
    if (charges.lte(ZERO)) return [];
    const goods = entry.net === undefined ? worthOf(billed).minus(onLines) : new Big(entry.net);
    if (charges.lte(percentOf(goods, allowed))) return [];
    const message = `${asMoney(charges)} of charges on ${asMoney(goods)} of goods, where ${allowed}% is allowed`;
    return [{ code: 'charges', message }];
  }

  /** Once an invoice has come without quantities or prices, only money says what is left to bill. */
  private checkValue(value: Big): Finding[] | undefined {
    const { quantities, ledger } = this.position;
    this.worth ??= [quantities.valueOf(({ expected }) => expected), quantities.valueOf((line) => line.shipped)];
    const [agreed, shipped] = this.worth;
    if (!agreed || !shipped) return undefined;
    const against = (code: string, limit: Big, what: string) =>
      value.gt(limit.plus(percentOf(limit, this.terms.tolerances.price)))
        ? [{ code, message: `${asMoney(value)} invoiced in all before tax, and ${asMoney(limit)} ${what}` }]
        : undefined;
    return (
      against('price', agreed, 'agreed') ??
      (isWaived(ledger, 'shipment') ? undefined : against('awaiting-shipment', shipped, 'shipped so far')) ??
      []
    );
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
    const agreed = (line: OrderLine) => (line.agreed ? [line.terms, line.agreed] : [line.terms]);
    const charged = asCharged(given);
    const differs = (line: OrderLine, terms: EntryLine) =>
      priceDiffers(line, terms, charged, tolerances.price) &&
      !((given.adjustment || terms.adjustment) && netPricesAgree(line, terms, given, tolerances.price));
    if (lines.every((line) => agreed(line).every((terms) => differs(line, terms)))) {
      const message = `${name}: invoiced at ${priceInWords(charged)}, and ordered at ${priceInWords(first.agreed ?? first.terms)}`;
      yield { code: 'price', message };
    }

    const soFar = (line: OrderLine) => billed.get(line) ?? this.billed.get(line) ?? ZERO;
    spread(
      lines,
      quantity,
      (line) => minus(line.expected, soFar(line)),
      (line, part) => billed.set(line, plus(soFar(line), part)),
    );
    const inAll = rounded(lines.map(soFar).reduce(plus), 9);
    const passed = this.ceilingsOf(lines).find(({ tolerated }) => inAll.gt(tolerated));
    if (!passed) return;
    const { code, limit, what } = passed;
    yield { code, message: `${name}: ${inAll.toFixed()} invoiced in all, and ${limit.toFixed()} ${what}` };
  }

  /** The gravest first. They are the same for every invoice of the order. */
  private ceilingsOf(lines: OrderLine[]): Ceiling[] {
    const key = (lines.length === 1 && lines[0]) || lines;
    const known = this.ceilings.get(key);
    if (known) return known;
    const { ledger, standing } = this.position;
    const ceilings: Ceiling[] = [];
    const add = (code: string, what: string, quantityOf: (line: OrderLine) => Big) => {
      const limit = lines.map(quantityOf).reduce(plus);
      ceilings.push({ code, what, limit, tolerated: limit.plus(percentOf(limit, this.terms.tolerances.quantity)) });
    };
    add('quantity', 'agreed', ({ expected, shipped, ordered }) => greatest(expected, least(shipped, ordered)));
    if (!isWaived(ledger, 'shipment')) add('awaiting-shipment', 'shipped so far', ({ shipped }) => shipped);
    if (this.terms.awaitsGoodsReceipt || standing['goods-receipt'].length > 0)
      add('awaiting-receipt', 'received so far', ({ received }) => received);
    this.ceilings.set(key, ceilings);
    return ceilings;
  }
}

function verdictOf(findings: Finding[] | undefined): Pick<InvoiceMatch, 'verdict' | 'findings'> {
  if (!findings) return { verdict: 'linked', findings: [] };
  const faults = findings.filter(({ code }) => !WAITS.has(code));
  if (faults.length > 0) return { verdict: 'mismatch', findings: faults.slice(0, MOST_FINDINGS) };
  return { verdict: findings.length > 0 ? 'waiting' : 'matched', findings: findings.slice(0, MOST_FINDINGS) };
}

const CANCELLED = {
  verdict: 'cancelled' as const,
  findings: [{ code: 'order-cancelled', message: 'The order is cancelled' }],
};

/** In order of arrival, so that of two invoices for the same goods it is the second that fails. */
function matchInTurn(ledger: Ledger, cancelled: boolean): Matched[] {
  const position = positionOf(ledger);
  const invoices = ledger.entries.filter(({ kind }) => kind === 'invoice');
  const counted = new Set(position.standing.invoice);
  const lastVersions = new Map(invoices.map((entry) => [versionKey(entry), entry]));
  // A rejected invoice is still matched, since a later change of the order may put it right.
  const isRejected = (entry: Entry) =>
    lastVersions.get(versionKey(entry)) === entry && ledger.voided?.includes(entry.document ?? '');
  const debts = position.settlement.openInvoices();
  const settled = position.settlement.settledInvoices(debts);
  // The usual correction credits an invoice in full, and bills its goods again.
  const credited = new Set(debts.flatMap(({ entry, open }) => (entry.amount && open.eq(ZERO) ? entry : [])));
  const matcher = new Matcher(position);
  return invoices.flatMap((entry) => {
    if (!counted.has(entry) && !isRejected(entry)) return [];
    const findings = billsGoods(entry) ? matcher.check(entry, counted.has(entry) && !credited.has(entry)) : undefined;
    const { document } = entry;
    if (!entry.tracked || !document) return [];
    const verdict = cancelled && billsGoods(entry) ? CANCELLED : verdictOf(findings);
    return { entry, match: { document, ...verdict, settled: (!cancelled && settled.has(entry)) || undefined } };
  });
}

const matchesByLedger = new WeakMap<Ledger, Matched[]>();

/** A guard asks first, and the pipeline again once all the orders of a commit are decided, so the answer is kept. */
export function matchInvoices(ledger: Ledger, cancelled: boolean): Matched[] {
  if (cancelled) return matchInTurn(ledger, true);
  const matches = matchesByLedger.get(ledger) ?? matchInTurn(ledger, false);
  matchesByLedger.set(ledger, matches);
  return matches;
}

/** Whether an invoice counts that is about to be rejected, so that the order must not call itself invoiced. */
export function awaitsRuling(ledger: Ledger): boolean {
  if (!ledger.entries.some(({ tracked }) => tracked)) return false;
  const ruled = [...(ledger.voided ?? []), ...(ledger.upheld ?? [])];
  return matchInvoices(ledger, false).some(
    ({ match }) => match.verdict === 'mismatch' && !ruled.includes(match.document),
  );
}
