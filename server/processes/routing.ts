// How a process says where a document goes. Intake follows the citations, and the store applies the events.
import type { BusinessDocument, Decimal, DocumentKind, DocumentOf, Verdict } from '../documents/model';

export type Citation =
  /** A cycle, by its own key, and by its id too where an operator chose it. */
  | { key: string; qualifier?: string; otherQualifier?: string; attached?: string }
  /**
   * Wherever an earlier document went. With `single`, that must be one cycle, since the event cannot be split. With
   * `byControl`, the number is its payloadID.
   */
  | { kind: DocumentKind; number: string; creditNote?: true; single?: true; byControl?: true }
  /** Nothing that can be followed, and why. */
  | { missing: string };

export interface Intent {
  event: string;
  data: Record<string, unknown>;
  to: Citation;
  /** The document only speaks of that cycle, so that what cites the document is not led there. */
  aside?: true;
  /** Those by which its cycle is sought, where they are not the document's own. */
  buyer?: { identifiers: string[] };
  supplier?: { identifiers: string[] };
  /** The other party may have sent it, as a supplier sends a refund. */
  eitherWay?: true;
  /** If it must wait, nobody need know: `always`, or where the process has never met the supplier. */
  quiet?: 'always' | 'from-stranger';
}

/** What a document's receiver said of it. */
export interface Answer {
  /** Which layer spoke: a TA1, a 997 or CONTRL, or an 824 or APERAK. */
  level: 'interchange' | 'syntax' | 'application';
  verdict: Verdict;
  reason?: string;
}

/**
 * Of one document's answers, the rejections that hold. An envelope or syntax that was once accepted stays so, as a
 * resend is often rejected for being one; an application may accept a document first and refuse it later.
 */
export function rejectionsAmong<Item extends Answer>(answers: Item[]): Item[] {
  const accepted = ({ level }: Item) =>
    answers.some((other) => other.level === level && other.verdict.startsWith('accepted'));
  return answers.filter(
    (answer) => answer.verdict.endsWith('rejected') && (answer.level === 'application' || !accepted(answer)),
  );
}

/** What has become of a document after it reached its cycles. */
export type DocumentNews =
  /** `of` is the id of the answered document, and `name` its type and number. */
  | (Answer & { news: 'verdict'; of: string; name: string })
  | { news: 'conflict'; reason: string }
  | { news: 'dismissed' };

export interface Circumstances {
  /** It came to us, and not from us. */
  inbound: boolean;
  /** It has an error, and no operator has accepted it. */
  faulty?: boolean;
  /** The versions whose place it takes. */
  replaced?: BusinessDocument[];
}

export interface Routing {
  /** None where the process does not follow the document. */
  intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[];
  /** Why it does not follow a document of a type that it otherwise does. */
  whyIgnored?(document: BusinessDocument): string | undefined;
  eventFor(news: DocumentNews): string;
}

/** Whether it has an `inbound-invoice` cycle. A pro forma is not payable, and a buyer's debit note is a claim. */
export function isReceivedInvoice(
  document: BusinessDocument,
  { inbound }: Circumstances,
): document is DocumentOf<'invoice'> {
  return inbound && document.kind === 'invoice' && document.nature !== 'pro-forma' && !isFromBuyer(document);
}

/** Whether it has a `ctc-invoice` cycle: an e-invoice of our own. */
export function isIssuedInvoice(document: BusinessDocument, { inbound }: Circumstances): boolean {
  const structured = document.standard === 'ubl' || document.standard === 'cii';
  return !inbound && structured && isReceivedInvoice(document, { inbound: true });
}

/** Whether the statuses are of our own invoices. */
export const isForSeller = ({ from }: DocumentOf<'invoice-status'>, { inbound }: Circumstances): boolean =>
  inbound === (from === 'buyer');

export function isFromBuyer({ nature, buyer, interchange, group }: DocumentOf<'invoice'>): boolean {
  const senders = [group?.sender, interchange?.sender?.id];
  return (
    nature === 'self-billed' ||
    (nature === 'debit-note' && (buyer?.identifiers.some((id) => senders.includes(id)) ?? false))
  );
}

/** A negative credit note adds to the debt as written, and its sender may have meant the opposite. */
export function isAmbiguousCredit(
  nature: DocumentOf<'invoice'>['nature'] | undefined,
  total: Decimal | undefined,
): boolean {
  return nature === 'credit-note' && Number(total) < 0;
}
