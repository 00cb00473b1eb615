// What is known of an invoice of ours: sets of facts, from which all else is computed whatever their order.
import type { Day, Decimal, DocumentOf, InvoiceStatus } from '../../documents/model';
import type { StatusScheme } from '../../documents/status/scheme';
import type { Finding, Payment } from '../inbound-invoice/invoice';
import type { Profile } from '../profile';
import type { Version } from '../versions';

export type Mandate = StatusScheme | 'none';

/** What `send invoice` says. */
export interface Issued extends Version {
  standard?: string;
  digest?: string;
  nature?: DocumentOf<'invoice'>['nature'];
  date?: Day;
  total?: Decimal;
  prepaid?: Decimal;
  currency?: string;
  dueDate?: Day;
  /** The one that it is under by its own account. */
  mandate?: Mandate;
  /** The rules of EN 16931 that it breaks. */
  findings?: Finding[];
  /** It credits or replaces another invoice. */
  amends?: true;
  /** An operator has accepted it, faults and all. */
  accepted?: true;
}

export interface Status extends Omit<InvoiceStatus, 'invoice' | 'supplier'> {
  /** When we heard of it. */
  at: number;
  /** The number of the message that brought it. */
  message?: string;
  document?: string;
  /** It is of a version that has since been sent again. */
  superseded?: true;
  /** It is of the envelope, and says nothing of the buyer. */
  technical?: true;
}

/** A credit note, or a corrected invoice under another number. */
export interface Amendment {
  kind: 'credit' | 'replacement';
  number?: string;
  date?: Day;
  /** The date that it gives for the invoice, which tells two years' namesakes apart. */
  invoiceDate?: Day;
  /** Absent where a credit note does not say how much is for this invoice. */
  amount?: Decimal;
  currency?: string;
  document?: string;
  /** It was itself rejected, refused or cancelled. */
  voided?: true;
}

export interface CtcTerms extends Pick<Profile, 'invoiceStatuses' | 'timeZone' | 'holidays'> {
  /** Nobody tells us of this buyer's payments. */
  paysUnseen: boolean;
}

export interface CtcInvoice extends Issued {
  sent?: true;
  document?: string;
  terms?: CtcTerms;
  statuses: Status[];
  amendments?: Amendment[];
  remittances?: (Payment & { currency?: string })[];
  /** Those that a service or an operator reported: each an `amount`, all `collected` so far, or with neither the whole. */
  payments?: { amount?: Decimal; collected?: Decimal }[];
  /** Without an amount, all that is left. */
  writeOffs?: { amount?: Decimal }[];
  cancellation?: string;
  orders?: { cycle: string; key: string }[];
  doubts?: { document: string; detail: string }[];
}

/** A Peppol buyer need not answer unless it has agreed to, which only its profile can say. */
export function mandateOf({ terms, mandate = 'cdar', document }: CtcInvoice): Mandate {
  if (terms && terms.invoiceStatuses !== 'automatic') return terms.invoiceStatuses;
  return document && mandate === 'peppol' ? 'none' : mandate;
}

export function statusInWords({ reasons, actions }: Pick<Status, 'reasons' | 'actions'>): string {
  const said = reasons.map(({ code, text }) =>
    code && text ? `${text.replace(/\.$/, '')} (${code})` : (text ?? code),
  );
  const asked = actions.map(({ code, text }) => `requested: ${text ?? code}`);
  return [...said.slice(0, 3), ...new Set(asked)].join('; ');
}
