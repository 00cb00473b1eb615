import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { CycleEvent, Recorded } from '../../engine/types';
import { faultOf, membersOf } from '../reported';
import type { DocumentNews } from '../routing';
import { compareVersions } from '../versions';
import type { Amendment, CtcInvoice, CtcTerms, Issued, Status } from './invoice';
import { compareStatuses, positionOf } from './position';
import { REPORTS } from './reported';

type Result = Recorded<CtcInvoice>;

/** The snapshot holds them all, and is written at every event. */
const MOST_STATUSES = 500;

const applied = (data: CtcInvoice): Result => ({ status: 'applied', data });
const duplicate = (reason: string): Result => ({ status: 'duplicate', reason });
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(plain(a), plain(b));

function withDoubt(invoice: CtcInvoice, document: string, detail?: string): CtcInvoice {
  const others = invoice.doubts?.filter((doubt) => doubt.document !== document) ?? [];
  return { ...invoice, doubts: detail ? [...others, { document, detail }] : others };
}

/** A status is set once, and may reach us in several messages. Without a time, two instalments may read alike. */
function essenceOf({ code, stamp, reasons, amounts, message }: Status): unknown {
  return [code, stamp, reasons, amounts, amounts && !stamp?.includes('T') ? message : undefined];
}

function addStatus(invoice: CtcInvoice, { accepted, ...status }: Status & Pick<Issued, 'accepted'>): Result {
  const { invoiceDate, creditNote, document } = status;
  if (document && !accepted && !isOwn(invoice, { date: invoiceDate, creditNote })) {
    const meant = `${creditNote ? 'a credit note' : 'an invoice'}${invoiceDate ? ` of ${invoiceDate}` : ''}`;
    const detail = `Status ${status.code} is of ${meant}, which shares only its number with this one`;
    return { status: 'held', reason: detail, data: withDoubt(invoice, document, detail) };
  }
  // A reported instalment is told from another by its event's id.
  const repeats = (known: Status) => isSame(essenceOf(known), essenceOf(status));
  if (status.stamp && invoice.statuses.some(repeats)) return duplicate(`The invoice already has status ${status.code}`);
  if (invoice.statuses.length >= MOST_STATUSES)
    return { status: 'rejected', reason: `An invoice may have ${MOST_STATUSES} statuses` };
  const kept = { ...status, invoiceDate: undefined, creditNote: undefined };
  return applied({ ...invoice, statuses: [...invoice.statuses, kept] });
}

/** Numbers start again each year, and credit notes often have a series of their own. */
export function isOwn(invoice: CtcInvoice, { date, creditNote }: { date?: string; creditNote?: boolean }): boolean {
  const sameYear = !date || !invoice.date || date.slice(0, 4) === invoice.date.slice(0, 4);
  return sameYear && (!invoice.nature || (invoice.nature === 'credit-note') === (creditNote === true));
}

/** What was said up to the objection is of the earlier version. What was said since has overtaken the new one. */
function sentAgain(invoice: CtcInvoice): Status[] {
  const { cause } = positionOf(invoice);
  return invoice.statuses.map((status) =>
    cause && compareStatuses(status, cause) <= 0 && !status.amounts?.collected
      ? { ...status, superseded: true }
      : status,
  );
}

function send(invoice: CtcInvoice, issued: Issued, document: string): Result {
  const { detour } = positionOf(invoice);
  const findings = issued.accepted ? [] : (issued.findings ?? []);
  const turnedDown = detour === 'rejected' || detour === 'refused' || detour === 'cancelled';
  const taken = withDoubt({ ...invoice, ...BLANK, ...issued, findings, sent: true, document }, document);
  if (!invoice.document || invoice.findings?.length) return applied({ ...taken, cancellation: undefined });
  if (findings.length > 0) return applied(invoice);
  if (issued.digest === invoice.digest && !turnedDown) return duplicate('The invoice was sent before');
  if (turnedDown || issued.accepted || compareVersions(issued, invoice) > 0)
    return applied({ ...taken, statuses: sentAgain(invoice), cancellation: undefined });
  const detail = 'Another invoice has the same number and other content';
  return { status: 'held', reason: detail, data: withDoubt(invoice, document, detail) };
}

/** What a version leaves out is not inherited from the one before. */
const BLANK: Issued = {
  purpose: undefined,
  total: undefined,
  prepaid: undefined,
  dueDate: undefined,
  amends: undefined,
  accepted: undefined,
};

function sendReported(invoice: CtcInvoice, issued: Issued): Result {
  const { detour } = positionOf(invoice);
  const again = detour === 'rejected' || detour === 'refused';
  if (invoice.sent && !again) return duplicate('The invoice was sent before');
  return applied({ ...invoice, ...(plain(issued) as Issued), sent: true, statuses: sentAgain(invoice) });
}

/** A later version of a credit note takes the place of the earlier. */
function amend(invoice: CtcInvoice, given: Amendment | Pick<Amendment, 'voided'>, document?: string): Result {
  const all = invoice.amendments ?? [];
  const known = all.find((each) =>
    'kind' in given ? given.number && each.number === given.number : each.document === document,
  );
  const amendment = 'kind' in given ? { ...given, document } : known && { ...known, voided: given.voided };
  if (!amendment || isSame(amendment, known)) return duplicate('It is so already');
  return applied({ ...invoice, amendments: [...all.filter((each) => each !== known), amendment] });
}

function recordReport(invoice: CtcInvoice, { name, at, data }: CycleEvent): Result {
  const reading = <Value>(schema: z.ZodType<Value>, take: (value: Value) => Result): Result => {
    const report = schema.safeParse(membersOf(data));
    return report.success ? take(report.data) : { status: 'rejected', reason: faultOf(report.error).fault };
  };
  switch (name) {
    case 'create':
      if (invoice.sent) return duplicate('The cycle has already started');
      return reading(REPORTS.invoice, (issued) => applied({ ...invoice, ...(plain(issued) as Issued) }));
    case 'send invoice':
      return reading(REPORTS.invoice, (issued) => sendReported(invoice, issued));
    case 'receive status':
      return reading(REPORTS.status, (status) => addStatus(invoice, { ...status, at }));
    case 'answer':
      return reading(REPORTS.reason, ({ reason: text }) =>
        addStatus(invoice, { code: '209', meaning: 'completed', reasons: text ? [{ text }] : [], actions: [], at }),
      );
    case 'payment':
      return reading(REPORTS.payment, (payment) =>
        applied({ ...invoice, payments: [...(invoice.payments ?? []), payment] }),
      );
    case 'credit':
      return reading(REPORTS.credit, (credit) => amend(invoice, { kind: 'credit', ...credit }));
    case 'write off':
      return reading(REPORTS.writeOff, (writeOff) =>
        applied({ ...invoice, writeOffs: [...(invoice.writeOffs ?? []), writeOff] }),
      );
    case 'cancel': {
      const { sent, detour, money } = positionOf(invoice);
      if (detour === 'cancelled') return duplicate('It is cancelled already');
      if (money.paid.gt(0) || (sent && detour !== 'rejected' && detour !== 'refused'))
        return { status: 'rejected', reason: 'An invoice that stands is undone by a credit note' };
      return reading(REPORTS.reason, ({ reason }) =>
        applied({ ...invoice, cancellation: reason || 'No reason was given' }),
      );
    }
    default:
      return applied(invoice);
  }
}

function recordNews(invoice: CtcInvoice, news: DocumentNews, document: string, at: number): Result {
  if (news.news === 'conflict') return applied(withDoubt(invoice, document, news.reason));
  if (news.news === 'dismissed') {
    const givenUp = document === invoice.document && invoice.findings?.length;
    return applied({
      ...withDoubt(invoice, document),
      ...(givenUp && { cancellation: 'Dismissed before it was sent' }),
    });
  }
  if (news.of !== invoice.document) return duplicate('It is of an earlier version');
  const rejected = news.verdict.endsWith('rejected');
  const reasons = news.reason ? [{ text: news.reason }] : [];
  const status: Status = {
    code: rejected ? 'RE' : 'AB',
    meaning: rejected ? 'rejected' : 'received',
    reasons,
    actions: [],
    at,
  };
  return applied({ ...invoice, statuses: [...invoice.statuses, { ...status, document, technical: true }] });
}

export function record(invoice: CtcInvoice, event: CycleEvent): Result {
  const { name, at, data, documentId: document } = event;
  if (name === 'set terms')
    return isSame(data, invoice.terms)
      ? duplicate('It has these terms')
      : applied({ ...invoice, terms: data as CtcTerms });
  if (name === 'link order') {
    const order = data as { cycle: string; key: string };
    return applied({
      ...invoice,
      orders: [...(invoice.orders ?? []).filter(({ cycle }) => cycle !== order.cycle), order],
    });
  }
  if (!document) return recordReport(invoice, event);

  // Only intake can name a document, so its data needs no checking.
  switch (name) {
    case 'send invoice':
      return send(invoice, data as Issued, document);
    case 'receive status':
      return addStatus(withDoubt(invoice, document), { ...(data as Status), at, document });
    case 'amend':
      return amend(invoice, data as Amendment, document);
    case 'remittance': {
      const payment = { ...(data as NonNullable<CtcInvoice['remittances']>[number]), document };
      const others = invoice.remittances?.filter((each) => each.document !== document || each.part !== payment.part);
      return applied({ ...invoice, remittances: [...(others ?? []), payment] });
    }
    default:
      return recordNews(invoice, data as DocumentNews, document, at);
  }
}
