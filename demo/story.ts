// One trade as a list of steps, each with what the cycles should say once it is taken.
import { INBOUND_INVOICE } from '../server/processes/inbound-invoice';
import { PURCHASE_ORDER } from '../server/processes/purchase-order';
import type { Status } from '../server/store/types';
import type { Dice } from './dice';
import type { Content, Paper } from './papers';
import { type Company, type Partner, US } from './partners';

export type Act =
  | { act: 'send'; paper: Paper; status: Status }
  /** Bytes in which nothing can be read. */
  | { act: 'drop'; name: string; text: string }
  /** The ERP's word on an invoice. */
  | { act: 'report'; key: string; event: string; reason?: string }
  | { act: 'cancel' | 'approve'; key: string; reason: string }
  | { act: 'resolve'; key: string; concern: string; reason: string };

export interface Expected {
  state: string;
  /** The open escalations that no deadline raised. */
  concerns: string[];
  compensation: string;
  /** An invoice's, in cents. */
  amount: number;
  /** An order's: units, and then cents. */
  shipped: number;
  invoiced: number;
  paid: number;
  discount: number;
  deducted: number;
}

export type Step = Act & {
  story: number;
  /** In days from the demo's start: the past is negative. */
  day: number;
  at: number;
  expects: { process: string; key: string; changes: Partial<Expected> }[];
};

const CONTROLS_PER_STORY = 40;
const FROM_BUYER: Content['kind'][] = ['order', 'change', 'cancellation', 'remittance'];
/** In days. */
const MOMENT = 0.02;

export class Story {
  readonly steps: Step[] = [];
  private readonly buyer: Company;
  private readonly supplier: Company;
  /** Set once a step never comes, since all that follow depend on it. */
  private over = false;

  constructor(
    readonly serial: number,
    readonly partner: Partner,
    readonly dice: Dice,
    public day: number,
    private readonly instantOf: (day: number) => number,
  ) {
    const us = US[partner.standard];
    [this.buyer, this.supplier] = this.selling ? [partner, us] : [us, partner];
  }

  get selling(): boolean {
    return this.partner.role === 'customer';
  }

  get at(): number {
    return this.instantOf(this.day);
  }

  get orderNumber(): string {
    if (this.selling) return `${this.partner.prefix}${730_000 + this.serial}`;
    return this.partner.standard === 'x12' ? `PO-${10_000 + this.serial}` : `${4_500_020_000 + this.serial}`;
  }

  wait(least: number, most = least): void {
    this.day += this.dice.between(least, most);
  }

  /** Waits for up to `days`, or, as often as the partner is late, for longer. */
  waitAbout(days: number): void {
    if (this.dice.chance(this.partner.lateness)) this.wait(days + 1, days + 9);
    else this.wait(days * 0.5, days * 0.9);
  }

  end(): void {
    this.over = true;
  }

  do(act: Act): this {
    if (!this.over) this.steps.push({ ...act, story: this.serial, day: this.day, at: this.at, expects: [] });
    return this;
  }

  send(content: Content & { garbled?: boolean }, status: Status = 'applied'): this {
    const fromBuyer = content.kind === 'receipt' ? content.of.to === this.buyer : FROM_BUYER.includes(content.kind);
    const { partner, buyer, supplier, at } = this;
    const [from, to] = fromBuyer ? [buyer, supplier] : [supplier, buyer];
    if (from === partner && this.day > -(partner.silentFor ?? -Infinity)) this.end();
    const paper = { ...content, partner, buyer, supplier, from, to, at, control: this.control };
    return this.do({ act: 'send', paper, status });
  }

  /** The same document again, in a new envelope where it has one. */
  resend(number: string): void {
    const first = this.steps.find((step) => step.act === 'send' && step.paper.number === number);
    if (first?.act !== 'send') return;
    this.do({ act: 'send', paper: { ...first.paper, control: this.control }, status: 'duplicate' });
  }

  /** The partner acknowledges the document just sent, if it was ours. */
  acknowledge(): void {
    const last = this.steps.at(-1);
    if (last?.act !== 'send' || last.paper.to !== this.partner) return;
    this.wait(MOMENT);
    this.send({ kind: 'receipt', number: last.paper.number, of: last.paper });
  }

  expectOrder(changes: Partial<Expected>): this {
    return this.expect(PURCHASE_ORDER, this.orderNumber, changes);
  }

  /** Only an invoice that we receive has a cycle. */
  expectInvoice(key: string, changes: Partial<Expected>): this {
    return this.selling ? this : this.expect(INBOUND_INVOICE, key, changes);
  }

  private get control(): number {
    return (this.serial + 100) * CONTROLS_PER_STORY + this.steps.length;
  }

  private expect(process: string, key: string, changes: Partial<Expected>): this {
    if (!this.over) this.steps.at(-1)?.expects.push({ process, key, changes });
    return this;
  }
}
