// How each kind of trade goes.
import { DAY } from '../server/time';
import { cashOf, type Invoice, type Line, type Settled, sum, totalsOf } from './papers';
import type { Story } from './story';

/** An invoice's faults: how each is made, what the invoice then is, and what becomes of its document. */
const FAULTS = {
  garbled: { state: 'SyntacticallyInvalid', status: 'rejected', spoil: () => ({ garbled: true }) },
  miscounted: { state: 'SemanticallyInvalid', status: 'rejected', spoil: () => ({ miscount: 9000 }) },
  overpriced: { state: 'BusinessRejected', status: 'applied', spoil: (lines: Line[]) => ({ lines: dearer(lines, 8) }) },
} as const;

export type Plot =
  | keyof typeof FAULTS
  | 'plain'
  /** The order is refused, raised by the buyer, or cancelled before it ships. */
  | 'refused'
  | 'changed'
  | 'withdrawn'
  /** Two shipments, each with its invoice. */
  | 'split'
  /** The invoice comes twice, has a price within tolerance, or is partly credited. */
  | 'resent'
  | 'rounded'
  | 'credited'
  /** The buyer pays less. */
  | 'discounted'
  | 'deducted'
  // These stop, for a person to take over.
  | 'short'
  | 'conflicting'
  | 'mistyped'
  | 'unknown-item'
  | 'erp-rejected'
  | 'cancel-asked'
  | 'cancel-approved';

const units = (lines: Line[]) => sum(lines.map(({ quantity }) => quantity));
const half = (lines: Line[]) => lines.map((line) => ({ ...line, quantity: line.quantity / 2 }));
const dearer = (lines: Line[], percent: number) =>
  lines.map((line) => (line.place === 1 ? { ...line, price: Math.floor(line.price * (1 + percent / 100)) } : line));

class Trade {
  private lines: Line[];
  private readonly order?: Invoice['order'];
  private readonly owed: Settled[] = [];
  private shipped = 0;

  constructor(
    private readonly story: Story,
    private readonly plot: Plot,
    /** Nobody puts its fault right. */
    private readonly stuck: boolean,
  ) {
    const { dice, partner } = story;
    const pack = partner.role === 'provider' ? 2 : 12;
    this.lines = dice
      .some(partner.items, dice.whole(1, partner.items.length))
      .map((item, index) => ({ ...item, place: index + 1, quantity: pack * dice.whole(1, 10) }));
    if (plot === 'unknown-item')
      this.lines = this.lines.map((line) => (line.place === 1 ? { ...line, code: `${line.code}N` } : line));
    if (partner.role !== 'provider') this.order = { number: story.orderNumber, at: story.at };
  }

  run(): void {
    const { story, plot } = this;
    if (!this.order) {
      this.invoice(this.lines);
      story.waitAbout(story.partner.terms);
      this.book();
      return;
    }
    this.place();
    story.waitAbout(story.partner.lead - 2);
    for (const lines of plot === 'split' || plot === 'short' ? [half(this.lines), half(this.lines)] : [this.lines]) {
      this.ship(lines);
      story.wait(0.5, 2);
      this.invoice(lines);
      if (plot === 'short') story.end();
      story.wait(0.5, 1.5);
    }
    if (plot === 'credited') this.credit();
    if (plot === 'cancel-asked' || plot === 'cancel-approved') this.cancel();
    story.waitAbout(plot === 'split' ? story.partner.terms - 10 : story.partner.terms - 4);
    // The European books are left to learn of a payment from its remittance.
    if (!story.selling && story.partner.standard === 'x12') this.book();
    this.pay();
  }

  private numbered(series: string, part = 0): string {
    const { selling, partner, serial } = this.story;
    return `${selling ? 'LH' : partner.prefix}-${series}${20_000 + serial * 2 + part}`;
  }

  private place(): void {
    const { story, plot, order, lines } = this;
    const { partner, orderNumber } = story;
    story.send({ kind: 'order', number: orderNumber, lines, deliveryAt: story.at + partner.lead * DAY });
    story.expectOrder({ state: 'SENT', concerns: [], shipped: 0, invoiced: 0, paid: 0 }).acknowledge();
    story.wait(0.2, 1);
    const response = { number: this.numbered('C'), order };
    if (plot === 'refused') {
      story.send({ kind: 'refusal', ...response, lines: [] });
      story.expectOrder({ state: 'REJECTED', concerns: ['order-refused'] }).wait(1, 3);
      if (!this.stuck) this.resolve('order-refused', 'Ordered elsewhere');
      story.end();
    } else if (!partner.profile.neverSends) {
      story.send({ kind: 'confirmation', ...response, lines });
      story.expectOrder({ state: 'CONFIRMED' }).acknowledge();
    } else story.expectOrder({ state: 'CONFIRMED' });

    if (plot !== 'changed' && plot !== 'withdrawn') return;
    story.wait(1, 1.5);
    const change = { number: `${orderNumber}-1`, order };
    if (plot === 'withdrawn') {
      story.send({ kind: 'cancellation', ...change, lines: [] });
      story.expectOrder({ state: 'CANCELLED' }).end();
    }
    this.lines = lines.map((line) => (line.place === 1 ? { ...line, quantity: line.quantity + 24 } : line));
    story.send({ kind: 'change', ...change, lines: this.lines.slice(0, 1) }).acknowledge();
  }

  private ship(lines: Line[]): void {
    const { story, plot, order } = this;
    const shipment = { kind: 'shipment', number: this.numbered('S', this.owed.length), order, lines } as const;
    if (plot === 'mistyped' && order) {
      story.send({ ...shipment, order: { ...order, number: order.number.replace('-', '') } }, 'held').end();
    }
    this.shipped += units(lines);
    story.send(shipment).expectOrder({ shipped: this.shipped, state: this.allShipped ? 'SHIPPED' : 'CONFIRMED' });
    story.acknowledge();
    if (plot !== 'conflicting') return;
    story.wait(0.5, 1);
    story.send({ ...shipment, lines: half(lines) }, 'held');
    story.expectOrder({ concerns: ['conflict'] }).end();
  }

  private get allShipped(): boolean {
    return this.shipped === units(this.lines);
  }

  private invoice(lines: Line[]): void {
    const { story, plot, order } = this;
    const number = this.numbered('', this.owed.length);
    const dueAt = story.at + story.partner.terms * DAY;
    const invoice: Invoice = {
      kind: 'invoice',
      number,
      order,
      dueAt,
      lines: dearer(lines, plot === 'rounded' ? 1.5 : 0),
    };
    if (plot === 'garbled' || plot === 'miscounted' || plot === 'overpriced') {
      const { state, status, spoil } = FAULTS[plot];
      story.send({ ...invoice, ...spoil(lines) }, status).expectInvoice(number, { state });
      if (this.stuck) story.end();
      story.wait(1, 4);
    }
    this.bill(invoice);
  }

  private credit(): void {
    const { story, order, lines, owed } = this;
    const damaged = lines.slice(0, 1).map((line) => ({ ...line, quantity: 3 }));
    const number = this.numbered('CN');
    this.bill({ kind: 'invoice', number, order, lines: damaged, dueAt: story.at, credits: owed[0]?.invoice });
  }

  private bill(invoice: Invoice): void {
    const { story, plot, owed } = this;
    const { number, credits } = invoice;
    const { gross } = totalsOf(invoice, story.partner);
    owed.push({ invoice: number, credit: credits !== undefined, owed: gross, discount: 0, deducted: 0 });
    story
      .send(invoice)
      .expectInvoice(number, { state: 'Routed', concerns: [], amount: credits === undefined ? gross : -gross });
    if (this.order)
      story.expectOrder({ invoiced: sum(owed.map(cashOf)), state: this.allShipped ? 'INVOICED' : 'CONFIRMED' });
    if (plot === 'unknown-item')
      story.expectInvoice(number, { state: 'EnrichmentFailed', concerns: ['enrichment'] }).end();
    if (story.selling) story.acknowledge();
    else this.answerAsErp(number);
    if (plot === 'resent') story.resend(number);
  }

  private answerAsErp(key: string): void {
    const { story } = this;
    story.wait(0.01, 0.1);
    if (this.plot === 'erp-rejected') {
      story.do({ act: 'report', key, event: 'erp reject', reason: 'The cost centre is closed for this period' });
      story.expectInvoice(key, { state: 'ErpRejected', concerns: ['erp'] }).end();
    }
    story.do({ act: 'report', key, event: 'erp ack' }).expectInvoice(key, { state: 'AckedByERP' });
  }

  private book(): void {
    for (const { invoice: key } of this.owed)
      this.story.do({ act: 'report', key, event: 'processed' }).expectInvoice(key, { state: 'Archived' });
  }

  private cancel(): void {
    const { story } = this;
    const key = story.orderNumber;
    story.do({ act: 'cancel', key, reason: 'The goods failed inspection, and go back' });
    story.expectOrder({ compensation: 'awaiting-approval', concerns: ['approval'] });
    if (this.plot === 'cancel-approved') {
      story.do({ act: 'approve', key, reason: 'Agreed with the supplier' });
      story.expectOrder({ state: 'CANCELLING', compensation: 'running', concerns: [] });
      for (const { invoice } of this.owed) story.expectInvoice(invoice, { concerns: ['order-cancelled'] });
    }
    story.end();
  }

  private pay(): void {
    const { story, plot } = this;
    const items = this.owed.map((item) => ({
      ...item,
      discount: plot === 'discounted' ? Math.round(item.owed * 0.02) : 0,
      deducted: plot === 'deducted' ? Math.round(item.owed * story.dice.between(0.01, 0.06)) : 0,
    }));
    const [discount, deducted] = [sum(items.map((item) => item.discount)), sum(items.map((item) => item.deducted))];
    story.send({ kind: 'remittance', number: `PAY-${90_000 + story.serial}`, items });
    story.expectOrder({ state: 'CLOSED', paid: sum(items.map(cashOf)), discount, deducted });
    for (const { invoice } of items) story.expectInvoice(invoice, { state: 'Archived' });
    if (!deducted) return;
    story.expectOrder({ concerns: ['deduction'] }).wait(3, 9);
    if (!this.stuck) this.resolve('deduction', 'The carrier confirms the damage');
  }

  private resolve(concern: string, reason: string): void {
    this.story.do({ act: 'resolve', key: this.story.orderNumber, concern, reason }).expectOrder({ concerns: [] });
  }
}

export function tell(story: Story, plot: Plot, stuck: boolean): void {
  new Trade(story, plot, stuck).run();
}
