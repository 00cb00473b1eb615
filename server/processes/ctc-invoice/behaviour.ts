import type { Behaviour, Concern, CycleEvent, Guard } from '../../engine/types';
import { daysAfter, endOfDay } from '../calendar';
import { asMoney } from '../decimal';
import { inWords } from '../inbound-invoice/invoice';
import { DEFAULT_PROFILE } from '../profile';
import { isAmbiguousCredit } from '../routing';
import { type CtcInvoice, type Issued, mandateOf, type Status, statusInWords } from './invoice';
import { isForeign } from './money';
import { compareStatuses, DETOURS, PAYMENTS, type Position, positionOf } from './position';
import { isOwn, record } from './record';

const PEPPOL_RESPONSE = { days: 3, businessDays: true, from: 'previous-step' } as const;

const when = (holds: (position: Position) => boolean): Guard<CtcInvoice> => ({
  holds: (invoice) => holds(positionOf(invoice)),
});

/** Says so in the history where a stage is passed without its own status. */
const implied = (
  holds: (position: Position) => boolean,
  own: Status['meaning'][],
  note: string,
): Guard<CtcInvoice> => ({
  ...when(holds),
  note: (invoice) => (positionOf(invoice).standing.some(({ meaning }) => own.includes(meaning)) ? undefined : note),
});

/** An invoice that has been turned down for good is not to be approved or paid afterwards. */
function contradiction({ cancellation }: CtcInvoice, { standing, money, replacement }: Position): Concern[] {
  const end = standing.findLast(({ meaning }) => ['refused', 'rejected', 'cancelled'].includes(meaning));
  const approval = end && standing.find((status) => status.meaning === 'approved' && compareStatuses(status, end) > 0);
  const ending = end ? `has status ${end.code} (${end.meaning})` : (cancellation || replacement) && 'is cancelled';
  const against = money.settled || money.begun ? 'a payment' : approval && `status ${approval.code} (approved)`;
  return ending && against ? [{ reason: 'contradiction', detail: `It ${ending}, and yet has ${against}` }] : [];
}

function concernsOf(invoice: CtcInvoice): Concern[] {
  const { doubts = [], amendments = [], remittances = [], nature, total, currency } = invoice;
  const position = positionOf(invoice);
  const { balance, paid, credited } = position.money;
  const concerns = contradiction(invoice, position);
  for (const { document, detail } of doubts) concerns.push({ reason: 'conflict', subject: document, detail });
  for (const foreign of new Set(
    [...position.standing, ...amendments, ...remittances].flatMap(
      (each) => (isForeign(invoice, each) && each.currency) || [],
    ),
  )) {
    const detail = `An amount is in ${foreign} and the invoice in ${currency}: they are not added`;
    concerns.push({ reason: 'other-currency', subject: foreign, detail });
  }
  for (const { kind, amount, number, voided } of amendments) {
    const detail = `Credit note ${number} does not say how much it takes off this invoice: the balance is unchanged`;
    if (kind === 'credit' && !amount && !voided)
      concerns.push({ reason: 'unallocated-credit', subject: number, detail });
  }
  if (isAmbiguousCredit(nature, total))
    concerns.push({
      reason: 'ambiguous-credit',
      detail: `It is a credit note for ${total}: its sign may be given twice`,
    });
  if (nature !== 'credit-note' && Number(total) > 0 && balance?.lt(0) && paid.plus(credited).gt(0)) {
    const excess = asMoney(balance.neg());
    concerns.push({
      reason: 'overpaid',
      subject: excess,
      detail: `${excess} more was paid or credited than was invoiced`,
    });
  }
  return concerns;
}

export function causeOf(invoice: CtcInvoice): string | undefined {
  const { detour, cause } = positionOf(invoice);
  return detour === 'invalid' ? inWords(invoice.findings ?? []) : (cause && statusInWords(cause)) || undefined;
}

function owns(invoice: CtcInvoice, { name, data, documentId }: CycleEvent): boolean {
  if (!documentId) return false;
  if (name === 'send invoice') {
    const { date, nature, purpose } = data as Issued;
    return isOwn(invoice, { date: purpose ? undefined : date, creditNote: nature === 'credit-note' });
  }
  if (name === 'receive status') {
    const { invoiceDate, creditNote } = data as Status;
    return isOwn(invoice, { date: invoiceDate, creditNote });
  }
  const {
    of = documentId,
    creditNote,
    invoiceDate: date,
  } = data as { of?: string; creditNote?: true; invoiceDate?: string };
  return name === 'amend' || name === 'remittance' ? isOwn(invoice, { date, creditNote }) : of === invoice.document;
}

export const behaviour: Behaviour<CtcInvoice> = {
  initialData: { statuses: [] },
  record,
  guards: {
    sent: when(({ sent }) => sent),
    acknowledged: implied(
      ({ acknowledged }) => acknowledged,
      ['deposited', 'issued', 'received', 'available', 'in-process'],
      'Implied by a later step',
    ),
    accepted: implied(
      ({ accepted }) => accepted,
      ['approved', 'partly-approved'],
      'Implied by a payment: no approval came',
    ),
    ...Object.fromEntries(PAYMENTS.map((name) => [name, when(({ payment }) => payment === name)])),
    ...Object.fromEntries(DETOURS.map((name) => [name, when(({ detour }) => detour === name)])),
    'on-course': when(({ detour }) => !detour),
    'nothing-due': when(({ nothingDue }) => nothingDue),
    'no-mandate': when(({ noMandate }) => noMandate),
    'tax-platform': { holds: (invoice) => mandateOf(invoice) === 'cdar' },
    peppol: { holds: (invoice) => mandateOf(invoice) === 'peppol' },
    'payment-reported': { holds: (invoice) => mandateOf(invoice) !== 'none' && !invoice.terms?.paysUnseen },
  },
  tasks: [],
  dates: {
    'payment-due': { read: ({ dueDate, terms }) => (dueDate ? endOfDay(dueDate, terms?.timeZone) : undefined) },
    'response-due': { read: ({ terms }, since) => daysAfter(since, PEPPOL_RESPONSE, { ...DEFAULT_PROFILE, ...terms }) },
  },
  concerns: concernsOf,
  explain(invoice, reason) {
    const { balance } = positionOf(invoice).money;
    const left = balance && `${asMoney(balance)} ${invoice.currency ?? ''}`.trim();
    return { detail: reason === 'unpaid' ? left && `${left} is outstanding` : causeOf(invoice) };
  },
  owns,
  startsAnew: (invoice, event) => event.documentId !== undefined && !owns(invoice, event),
};
