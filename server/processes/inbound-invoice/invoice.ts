import type { Day, Decimal, DocumentOf } from '../../documents/model';
import type { Finding, InvoiceMatch } from '../purchase-order/match';
import { type Answer, isAmbiguousCredit } from '../routing';
import { compareVersions, type Version } from '../versions';

export type { Finding };

/** What the `receive` event of a document says. */
export interface Received extends Version {
  standard: string;
  type: string;
  digest: string;
  nature: DocumentOf<'invoice'>['nature'];
  total?: Decimal;
  currency?: string;
  dueDate?: Day;
  /** The numbers of the orders that it cites. */
  orders: string[];
  /** It bills goods, and reaches an order by citing it or its shipment: how many orders are to report a match. */
  matchesAwaited: number;
  syntax: Finding[];
  semantics: Finding[];
  /** An operator has accepted it, faults and all. */
  accepted?: true;
}

/** One item of a remittance. */
export interface Payment extends Version {
  document: string;
  number?: string;
  part: number;
  /** All that it settles. */
  amount: Decimal;
  discount?: Decimal;
  deducted?: Decimal;
}

/** Of each remittance, its latest version counts, unless that cancels it. */
export function standingPayments<Item extends Payment>(payments: Item[] = []): Item[] {
  const isReplaced = (payment: Payment) =>
    payments.some(
      (other) => payment.number !== undefined && other.number === payment.number && compareVersions(other, payment) > 0,
    );
  return payments.filter((payment) => payment.purpose !== 'cancel' && !isReplaced(payment));
}

export interface OrderMatch extends InvoiceMatch {
  cycle: string;
  key: string;
}

export interface InvoiceData extends Partial<Received> {
  /** Absent for an invoice that a service reported, which then takes every step itself. */
  document?: string;
  reported?: true;
  /** It came in a past file, and so has been dealt with elsewhere. */
  past?: true;
  matches: OrderMatch[];
  /** What our own translator or ERP has answered to the document. */
  answers?: Answer[];
  /** It was given up after the ERP had been sent it. */
  recalled?: true;
  /** The last event was a new version of the document. */
  corrected?: true;
  /** Why it is in its error state. */
  failure?: { step: string; findings: Finding[]; ours: boolean; again?: true };
  /** What it had failed for, while the step is tried again. */
  retried?: Finding[];
  /** Why it passed without a match. */
  unmatched?: string;
  /** It has passed the business step. */
  cleared?: true;
  /** The steps that an operator let it pass. */
  overruled?: string[];
  /** It is on its way to a destination. */
  published?: true;
  /** How many times it has been published. */
  publications?: number;
  /** No ERP was connected when it was routed. */
  noErp?: true;
  /** The ERP has booked it, so that it can no longer be given up here. */
  booked?: true;
  payments?: Payment[];
  ending?: string;
  doubts?: { document: string; detail: string }[];
}

/** How the orders that have reported so far find it. */
export function verdictOn({ matches, matchesAwaited = 0 }: InvoiceData): 'matched' | 'waiting' | 'mismatch' {
  if (matches.some(({ verdict }) => verdict === 'mismatch' || verdict === 'cancelled')) return 'mismatch';
  return matches.length < matchesAwaited || matches.some(({ verdict }) => verdict === 'waiting')
    ? 'waiting'
    : 'matched';
}

/** A finding that starts with an item's code keeps its case. */
function ofOrder(key: string, message: string): string {
  if (message.startsWith('The order ')) return message.replace('The order', () => `Order ${key}`);
  return `Order ${key}, ${message.replace(/^(The|It|Nothing) /, (word) => word.toLowerCase())}`;
}

export const matchFindings = ({ matches }: InvoiceData, ...verdicts: OrderMatch['verdict'][]): Finding[] =>
  matches
    .filter(({ verdict }) => verdicts.includes(verdict))
    .flatMap(({ key, findings }) => findings.map(({ code, message }) => ({ code, message: ofOrder(key, message) })));

export function inWords(findings: Finding[]): string {
  const more = findings.length > 3 ? ` (and ${findings.length - 3} more)` : '';
  return (
    findings
      .slice(0, 3)
      .map(({ message }) => message.replace(/\.$/, ''))
      .join('; ') + more
  );
}

/** It stands until an operator has ruled on the credit note. */
export function doubtAboutSign({ nature, total, accepted, cleared, ending }: InvoiceData): Finding | undefined {
  if (!isAmbiguousCredit(nature, total) || accepted || cleared || ending) return undefined;
  return {
    code: 'ambiguous-credit',
    message: `It is a credit note for ${total}, so its sign may have been given twice`,
  };
}

/** What it waits for in SemanticallyValid. */
export function awaitedIn(data: InvoiceData): Finding[] {
  const doubt = doubtAboutSign(data);
  if (doubt) return [doubt];
  const reported = new Set(data.matches.map(({ key }) => key));
  const unknown =
    data.matches.length < (data.matchesAwaited ?? 0) ? (data.orders ?? []).filter((key) => !reported.has(key)) : [];
  const orders = unknown.map((key) => ({ code: 'awaiting-order', message: `Order ${key} is not known yet` }));
  const viaShipment = data.matchesAwaited && data.matches.length + unknown.length === 0;
  const shipment = viaShipment
    ? [{ code: 'awaiting-shipment', message: 'The shipment that it cites is not known yet' }]
    : [];
  return [...orders, ...shipment, ...matchFindings(data, 'waiting')];
}
