// Folds the standing invoices, adjustments and payments into money.
import Big from 'big.js';
import type { Day, Decimal } from '../../documents/model';
import type { Concern } from '../../engine/types';
import { asMoney, exact, greatest, least, minus, plus, shareOf, sum, ZERO } from '../decimal';
import { type Collected, type Entry, type Ledger, nameOf, type Reversal, subjectOf } from './ledger';
import type { Quantities } from './quantities';
import type { Standing } from './standing';

const currencyOf = (entries: Entry[]) => entries.find(({ currency }) => currency)?.currency;

export class Settlement {
  readonly currency: string | undefined;
  billed = ZERO;
  credited = ZERO;
  paid = ZERO;
  discount = ZERO;
  deducted = ZERO;
  writtenOff = ZERO;
  /** `stated` by every invoice, `estimated` from prices, or `unknown`; `mixed` when invoices differ in currency. */
  basis: 'stated' | 'estimated' | 'unknown' | 'mixed' = 'stated';
  /** A payment without figures, which stands for all that is owed. */
  paidInFull = false;
  readonly concerns: Concern[] = [];
  /** What each invoice came to, and each credit with the invoice that it cites. */
  private readonly debts: { entry: Entry; amount: Big }[] = [];
  private readonly credits: { invoice?: string; amount: Big }[] = [];
  /** The payments, before any refund. */
  readonly received: { paid: Big; discount: Big; deducted: Big };
  private readonly invoices = new Map<string | undefined, Entry>();
  private readonly settledByInvoice = new Map<string | undefined, Big>();
  private readonly givenUp = new Map<string | undefined, Big>();

  constructor(
    private readonly ledger: Ledger,
    private readonly standing: Standing,
    quantities: Quantities,
  ) {
    const { invoice, order, draft, payment, adjustment } = standing;
    this.currency = currencyOf(invoice) ?? currencyOf(order) ?? currencyOf(draft) ?? currencyOf(payment);
    for (const entry of order) this.inCurrency(entry);
    // Replaced invoices too, since a payment may still cite them.
    for (const entry of ledger.entries.concat(invoice)) if (entry.share) this.invoices.set(entry.number, entry);
    for (const entry of invoice) this.bill(entry, quantities);
    for (const entry of adjustment) this.adjust(entry);
    this.pay(payment);
    for (const collected of ledger.collected ?? []) this.collect(collected);
    if (this.paidInFull) this.paid = plus(this.paid, greatest(this.balance, ZERO));
    this.received = { paid: this.paid, discount: this.discount, deducted: this.deducted };
    if (ledger.undone) this.undo(ledger.undone);
    for (const collected of ledger.collected ?? []) this.writeOff(collected);
  }

  /** What is left of each invoice after the credits that cite it; the other credits go to the oldest invoices. */
  openInvoices(): { entry: Entry; subject: string; open: Big }[] {
    const debts = this.debts.map(({ entry, amount }) => ({
      entry,
      subject: subjectOf(this.ledger, entry),
      open: amount,
    }));
    const bySubject = new Map<string | undefined, (typeof debts)[number]>(debts.map((debt) => [debt.subject, debt]));
    let loose = ZERO;
    for (const { invoice, amount } of this.credits) {
      const cited = bySubject.get(invoice);
      const part = cited ? least(cited.open, amount) : ZERO;
      if (cited) cited.open = cited.open.minus(part);
      loose = loose.plus(amount).minus(part);
    }
    for (const debt of debts) {
      const part = least(debt.open, loose);
      debt.open = debt.open.minus(part);
      loose = loose.minus(part);
    }
    return debts;
  }

  /** Those that payments have settled: each by what cites it, or all of them by the balance. */
  settledInvoices(debts = this.openInvoices()): Set<Entry> {
    if (this.standing.payment.length === 0 || this.basis !== 'stated') return new Set();
    if (this.balance.plus(this.writtenOff).lte(ZERO)) return new Set(this.standing.invoice);
    const paid = debts.filter(({ subject, open }) => this.settledByInvoice.get(subject)?.gte(open));
    return new Set(paid.map(({ entry }) => entry));
  }

  /** A reversal counts only as far as no credit note or returned payment has done the same. */
  private undo(undone: Reversal[]): void {
    const total = (action: string, figure: 'amount' | 'discount' | 'deducted', subject?: string) =>
      sum(
        undone.flatMap(
          (step) => (step.action === action && (!subject || step.subject === subject) && step[figure]) || [],
        ),
      );
    for (const { subject, open } of this.openInvoices()) {
      this.credited = this.credited.plus(least(open, total('cancel-invoice', 'amount', subject)));
    }
    const less = (figure: Big, refunded: Big) => figure.minus(least(greatest(figure, ZERO), refunded));
    this.paid = less(this.paid, total('request-refund', 'amount'));
    this.discount = less(this.discount, total('request-refund', 'discount'));
    this.deducted = less(this.deducted, total('request-refund', 'deducted'));
  }

  get invoiced(): Big {
    return minus(this.billed, this.credited);
  }

  get balance(): Big {
    return [this.paid, this.discount, this.deducted, this.writtenOff].reduce(minus, this.invoiced);
  }

  get settled(): boolean {
    if (this.paidInFull || this.basis === 'mixed') return this.paidInFull;
    if (this.basis === 'stated') return this.balance.lte(ZERO);
    return this.standing.payment.length > 0 && (this.basis === 'unknown' || this.balance.lte(ZERO));
  }

  /** The earliest due date of the invoices that are still open. */
  get dueDate(): Day | undefined {
    const open = this.standing.invoice.filter(
      ({ number, amount, nature }) =>
        nature !== 'credit-note' &&
        (amount === undefined || sum([this.settledByInvoice.get(number), this.givenUp.get(number)]).lt(amount)),
    );
    return open.flatMap(({ dueDate }) => dueDate ?? []).sort()[0];
  }

  private inCurrency(entry: Entry): boolean {
    if (entry.currency === undefined || entry.currency === this.currency) return true;
    const detail = `${nameOf(entry)} is in ${entry.currency} and the order's money in ${this.currency}: they are not added`;
    if (!this.concerns.some((concern) => concern.detail === detail)) {
      this.concerns.push({ reason: 'other-currency', subject: nameOf(entry), detail });
    }
    return false;
  }

  /** This order's part of an amount that the entry gives for a whole invoice. */
  private portion({ throughInvoice, invoice }: Entry, amount: Big): Big {
    const share = throughInvoice && this.invoices.get(invoice)?.share;
    return share ? shareOf(amount, share) : amount;
  }

  private owe(entry: Entry, amount: Big): void {
    if (amount.lt(ZERO)) {
      this.credited = this.credited.minus(amount);
      this.credits.push({ invoice: entry.invoice, amount: amount.neg() });
    } else {
      this.billed = plus(this.billed, amount);
      this.debts.push({ entry, amount });
    }
  }

  private bill(entry: Entry, quantities: Quantities): void {
    if (entry.nature === 'pro-forma') return;
    if (!this.inCurrency(entry)) {
      this.basis = 'mixed';
      return;
    }
    const amount = entry.amount === undefined ? quantities.estimate(entry) : this.portion(entry, exact(entry.amount));
    if (entry.amount === undefined && this.basis !== 'mixed' && this.basis !== 'unknown') {
      this.basis = amount ? 'estimated' : 'unknown';
    }
    this.owe(entry, entry.nature === 'credit-note' ? (amount ?? ZERO).neg() : (amount ?? ZERO));
  }

  /** Only the invoice's issuer can change what is owed: a buyer's adjustment is a claim. */
  private adjust(entry: Entry): void {
    if (!this.inCurrency(entry)) return;
    const amount = this.portion(entry, new Big(entry.amount ?? 0));
    if (entry.from !== 'buyer' && entry.direction) {
      this.owe(entry, entry.direction === 'credit' ? amount.neg() : amount);
      return;
    }
    const what = entry.from === 'buyer' ? 'is a claim of the buyer' : 'does not say whether it is a credit or a debit';
    const detail = `${nameOf(entry)}, for ${asMoney(amount)}, ${what}: the balance is unchanged`;
    this.concerns.push({ reason: 'adjustment', subject: nameOf(entry), detail });
  }

  private pay(payments: Entry[]): void {
    if (payments.length === 0) return;
    // A shared invoice's instalments are added up before they are split, so that rounding leaves no cent open.
    const shared = new Map<string | undefined, { entry: Entry; cash: Big }>();
    for (const entry of payments) {
      if (!this.inCurrency(entry)) continue;
      const paid = entry.paid ?? entry.amount;
      if (paid === undefined && !entry.document) this.paidInFull = true;
      const discount = entry.discount ? this.portion(entry, exact(entry.discount)) : ZERO;
      const { accepted, all } = this.deduct(entry);
      this.discount = plus(this.discount, discount);
      this.deducted = plus(this.deducted, accepted);

      const gross = sum([paid, entry.discount, ...(entry.deductions ?? []).map(({ amount }) => amount)]);
      const group = entry.throughInvoice ? entry.invoice : undefined;
      shared.set(group, { entry, cash: plus(gross, shared.get(group)?.cash ?? ZERO) });
      this.paid = minus(minus(this.paid, discount), all);
      const settled = plus(minus(this.portion(entry, gross), all), accepted);
      this.settledByInvoice.set(entry.invoice, plus(settled, this.settledByInvoice.get(entry.invoice) ?? ZERO));
    }
    for (const { entry, cash } of shared.values()) this.paid = plus(this.paid, this.portion(entry, cash));
  }

  /** This order's part of an invoice's amounts, which are added up first so that rounding leaves no cent open. */
  private own(invoice: string, ...amounts: Decimal[]): Big {
    const share = this.invoices.get(invoice)?.share;
    return share ? shareOf(sum(amounts), share) : sum(amounts);
  }

  /** A status counts only as far as no remittance has told of the same money. */
  private collect({ invoice, paid, discount, credited }: Collected): void {
    const credit = this.own(invoice, credited);
    this.credited = this.credited.plus(credit);
    this.credits.push({ invoice, amount: credit });
    const told = this.settledByInvoice.get(invoice) ?? ZERO;
    const news = least(this.own(invoice, credited, paid, discount).minus(credit).minus(told), this.balance);
    if (news.lte(ZERO)) return;
    const allowed = told.eq(ZERO) ? least(this.own(invoice, discount), news) : ZERO;
    this.discount = this.discount.plus(allowed);
    this.paid = this.paid.plus(news).minus(allowed);
    this.settledByInvoice.set(invoice, told.plus(news));
  }

  /** Only as far as an accepted deduction has not settled the same part. */
  private writeOff({ invoice, paid, discount, credited, writtenOff }: Collected): void {
    if (ZERO.eq(writtenOff)) return;
    const ended = this.own(invoice, credited, paid, discount, writtenOff).minus(this.own(invoice, credited));
    const rest = greatest(least(ended.minus(this.settledByInvoice.get(invoice) ?? ZERO), this.balance), ZERO);
    this.writtenOff = this.writtenOff.plus(rest);
    this.givenUp.set(invoice, rest);
  }

  /** A deduction settles its part of the invoice unless an operator disputes it. */
  private deduct(entry: Entry): { accepted: Big; all: Big } {
    let [accepted, all] = [ZERO, ZERO];
    for (const [index, { amount: written, reason }] of (entry.deductions ?? []).entries()) {
      const amount = this.portion(entry, new Big(written));
      const subject = `${entry.number ?? entry.digest ?? entry.at}/${(entry.part ?? 0) + 1}/${index + 1}`;
      all = all.plus(amount);
      if (this.ledger.rulings?.[subject] === 'dispute') continue;
      accepted = accepted.plus(amount);
      const from = entry.invoice ? ` from invoice ${entry.invoice}` : '';
      const detail = `${nameOf(entry)} deducts ${asMoney(amount)}${from}${reason ? ` (${reason})` : ''}: accept or dispute it`;
      if (amount.gt(ZERO)) this.concerns.push({ reason: 'deduction', subject, detail });
    }
    return { accepted, all };
  }
}
