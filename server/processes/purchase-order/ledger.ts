// An order's ledger is a set of entries. All that is known of the order is computed from the set, whatever the order
// in which its entries arrived.
import type { Day, Decimal, DocumentOf, Line } from '../../documents/model';
import type { Share } from '../decimal';
import type { AwaitedStep, Terms } from '../profile';
import type { DocumentNews } from '../routing';
import type { Version } from '../versions';

export type EntryLine = Omit<Line, 'order' | 'tax'>;

/** What one document, or one reported event, says of this order. */
export interface Fact extends Version {
  standard?: string;
  type?: string;
  number?: string;
  digest?: string;
  /** Tells apart the entries that one document makes in one order. */
  part?: number;
  /** An operator chose it over the documents that it conflicts with. */
  accepted?: true;
  /** Absent where it stands for the whole order. */
  lines?: EntryLine[];
  currency?: string;
  /** This order's part of the total, with the sign as written. */
  amount?: Decimal;
  /** Without tax and charges, where an invoice has no priced lines to say so. */
  net?: Decimal;
  /** The whole invoice's charges less its allowances, besides those of its lines. */
  charges?: Decimal;
  /** Where the document covers several orders. */
  share?: Share;

  answer?: DocumentOf<'order-response'>['answer'];
  nature?: DocumentOf<'invoice'>['nature'];
  direction?: DocumentOf<'adjustment'>['direction'];
  deliveryDate?: Day;
  /** The location that an order replenishes. */
  shipTo?: string;
  dueDate?: Day;
  /** The invoice has a cycle of its own, which wants to hear how it matches. */
  tracked?: true;
  /** The invoices that it corrects. */
  replaces?: string[];

  /** The invoice that it pays or adjusts. */
  invoice?: string;
  /** It reached the order through that invoice, and its amounts are for all the invoice's orders. */
  throughInvoice?: true;
  paid?: Decimal;
  discount?: Decimal;
  deductions?: { amount: Decimal; reason?: string }[];
}

export type FactKind =
  | 'draft'
  | 'order'
  | 'change'
  | 'response'
  | 'change-response'
  | 'shipment'
  | 'goods-receipt'
  | 'return'
  | 'invoice'
  | 'adjustment'
  | 'payment'
  | 'acknowledgment';

export interface Entry extends Fact {
  kind: FactKind;
  at: number;
  /** Absent for an event that a service reported. */
  document?: string;
  /** The invoice came in a past file. */
  past?: true;
  /** Only on an adjustment or a return, which either party may send, and on a supplier's refund. */
  from?: 'buyer' | 'supplier';
}

export type VerdictEntry = Omit<Extract<DocumentNews, { news: 'verdict' }>, 'news'>;

export interface Ledger {
  entries: Entry[];
  verdicts?: VerdictEntry[];
  /** Documents that are kept out of `entries` until an operator accepts or dismisses them. */
  doubts?: { document: string; reason: 'conflict' | 'ambiguous-credit'; detail: string }[];
  /** An operator's word on a deduction or on a supplier's change, by the escalation's subject. */
  rulings?: Record<string, 'accept' | 'dispute'>;
  /** The invoices that we have rejected, by document. */
  voided?: string[];
  /** Those that go on to be paid though they do not match. */
  upheld?: string[];
  /** What the statuses of our own invoices say is settled. A remittance may say so too. */
  collected?: Collected[];
  /** Its interchange cannot be sent again without harm. */
  notResent?: true;
  terms?: OrderTerms;
  waived?: AwaitedStep[];
  closedShort?: true;
  /** What we wrote for this order: a resend, or a step of a compensation. */
  sent?: { action: string; subject?: string; document?: string; at: number }[];
  /** The finished steps of its compensations. */
  undone?: Reversal[];
  origins?: Origin[];
}

/** A cycle that the order came of, such as the visit whose cart it buys. */
export interface Origin {
  cycle: string;
  process: string;
  key: string;
  note: string;
}

export interface Collected {
  invoice: string;
  paid: Decimal;
  discount: Decimal;
  /** Only the credits that came without a document, since the others reach the order themselves. */
  credited: Decimal;
  writtenOff: Decimal;
}

export interface OrderTerms extends Terms {
  /** Which party we are, and the other's identifier. */
  side: 'buyer' | 'supplier';
  partner?: string;
}

export interface Reversal {
  action: string;
  subject?: string;
  /** The digest of the version that was undone. */
  version?: string;
  amount?: Decimal;
  discount?: Decimal;
  deducted?: Decimal;
}

export const isWaived = ({ waived, terms }: Ledger, step: AwaitedStep): boolean =>
  waived?.includes(step) || terms?.neverSends.includes(step) || false;

/** Names a shipment or an invoice in a compensation. */
export const subjectOf = ({ entries }: Ledger, entry: Entry): string =>
  entry.number ?? (entry.lines || entry.amount ? `#${entries.indexOf(entry) + 1}` : 'all');

export const nameOf = ({ type, kind, number }: Entry): string => [type ?? kind, number].filter(Boolean).join(' ');
