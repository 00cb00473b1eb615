// Where an order stands. Each stage includes those before it, so the state is a function of the ledger alone.
import { isPositive, isZero } from '../decimal';
import { type Entry, isWaived, type Ledger } from './ledger';
import { billsGoods, Quantities } from './quantities';
import { Settlement } from './settlement';
import { type Standing, stampOf, standingIn } from './standing';

export class Position {
  readonly standing: Standing;
  readonly quantities: Quantities;
  readonly settlement: Settlement;
  /** The invoices that bill goods. */
  readonly bills: Entry[];
  /** The first sign that the supplier acted on the order: a shipment, else an invoice. */
  readonly performance: Entry | undefined;
  readonly refusal: Entry | undefined;
  readonly acceptances: Entry[];
  /** The buyer's document that cancels the order. */
  readonly cancellation: Entry | undefined;

  readonly sent: boolean;
  readonly refused: boolean;
  readonly confirmed: boolean;
  readonly shipped: boolean;
  readonly invoiced: boolean;
  readonly paid: boolean;

  constructor(readonly ledger: Ledger) {
    const standing = standingIn(ledger);
    const quantities = new Quantities(standing, ledger);
    this.standing = standing;
    this.quantities = quantities;
    this.settlement = new Settlement(ledger, standing, quantities);
    this.bills = standing.invoice.filter(billsGoods);
    this.performance = standing.shipment[0] ?? this.bills[0];
    this.cancellation = standing.change.find(({ purpose }) => purpose === 'cancel');

    // An 865 that says no refuses the change, not the order.
    const changeResponses = standing['change-response'].filter(({ answer }) => answer !== 'rejected');
    const answers = standing.response.concat(changeResponses).filter(({ answer }) => answer !== 'pending');
    const isRefusal = ({ answer, purpose }: Entry) => answer === 'rejected' || purpose === 'cancel';
    const last = answers.reduce<Entry | undefined>(
      (latest, entry) => (latest && latest.kind !== entry.kind && stampOf(latest) > stampOf(entry) ? latest : entry),
      undefined,
    );
    const ordered = quantities.lines.filter((line) => isPositive(line.ordered));
    const everyLineRefused = ordered.length > 0 && ordered.every(({ expected }) => isZero(expected));
    this.refusal = last && (isRefusal(last) || everyLineRefused) ? last : undefined;
    this.acceptances = this.refusal ? [] : answers.filter((entry) => !isRefusal(entry));

    this.sent = ledger.entries.some(({ kind }) => kind !== 'draft') || Boolean(ledger.verdicts);
    this.refused = this.refusal !== undefined && !this.performance;
    const unopposed = this.sent && !this.refusal && isWaived(ledger, 'confirmation');
    this.confirmed = this.acceptances.length > 0 || this.performance !== undefined || unopposed;
    const delivered = standing.shipment.length > 0 && quantities.covers('shipped');
    this.shipped = delivered || (this.confirmed && isWaived(ledger, 'shipment'));
    const billed = () => this.bills.length > 0 && (quantities.covers('invoiced') || this.billedByValue());
    this.invoiced = this.shipped && (isWaived(ledger, 'invoice') || billed());
    const unbilled = this.bills.length === 0 && standing.payment.length === 0;
    this.paid = this.invoiced && (isWaived(ledger, 'payment') || (!unbilled && this.settlement.settled));
  }

  /** An invoice with a total and no quantities can only be held against what the order is worth. */
  private billedByValue(): boolean {
    if (this.bills.every(({ lines }) => lines)) return false;
    const worth = this.quantities.valueOf(({ expected }) => expected);
    return worth === undefined || this.settlement.billed.gte(worth);
  }
}

let latest: Position | undefined;

/** One decision asks several guards about one ledger, so the last answer is kept. */
export function positionOf(ledger: Ledger): Position {
  if (latest?.ledger !== ledger) latest = new Position(ledger);
  return latest;
}
