import type { CycleSummary, EscalationView } from '@/server/queries/views';
import { kindWords } from '../documents/words';
import { sentenceCase } from '../format';

const ORDER = 'purchase-order';
const INVOICE = 'inbound-invoice';

/** In the trade's words, which hold for X12 and EDIFACT alike. A user's own steps keep their names. */
const STEPS = new Map([
  [`${ORDER} send 850`, 'Send the order'],
  [`${ORDER} receive 855`, 'Confirmation'],
  [`${ORDER} receive 856`, 'Shipment notice'],
  [`${ORDER} receive 810`, 'Invoice'],
  [`${ORDER} send 820`, 'Payment'],
  [`${ORDER} finish step`, 'Undoing step'],
  [`${INVOICE} syntactic ok`, 'Syntax check'],
  [`${INVOICE} semantic ok`, 'Content check'],
  [`${INVOICE} business ok`, 'Match'],
  [`${INVOICE} enriched`, 'Code look-up'],
  [`${INVOICE} routed`, 'Routing'],
  [`${INVOICE} erp ack`, 'ERP’s answer'],
  [`${INVOICE} processed`, 'Booking'],
  [`${INVOICE} archived`, 'Archiving'],
  [`${INVOICE} resolution`, 'Decision'],
]);

const MISSED_DEADLINES = new Map([
  ['no-acknowledgment', 'Its syntax was not checked in time.'],
  ['not-validated', 'Its content was not checked in time.'],
  ['no-match', 'It has waited too long for its order or shipment.'],
  ['not-enriched', 'Its codes were not looked up in time.'],
  ['not-routed', 'No destination has confirmed it in time.'],
  ['no-erp-ack', 'The ERP did not acknowledge it in time.'],
  ['not-processed', 'It was not booked and paid by its due date.'],
  ['not-archived', 'It was not archived in time.'],
  ['unresolved', 'Nobody has resolved its error in time.'],
]);

/** An invoice's missed deadline repeats its findings, which the page gives in full. */
export function escalationWords(cycle: CycleSummary, { reason, detail }: EscalationView): string | null {
  return (isInvoice(cycle) && MISSED_DEADLINES.get(reason)) || detail;
}

export function stepWords(process: string, step: string): string {
  return STEPS.get(`${process} ${step}`) ?? step;
}

export const isInvoice = ({ process }: CycleSummary): boolean => process === INVOICE;
export const isOrder = ({ process }: CycleSummary): boolean => process === ORDER;

/** An invoice's progress is a sentence, too long for a cell. */
function invoiceNote(cycle: CycleSummary): string | null {
  if (!isInvoice(cycle)) return null;
  return cycle.progress === 'unmatched' ? 'Passed without a match' : cycle.progress;
}

export function cycleNote(cycle: CycleSummary): string | null {
  return [invoiceNote(cycle), cycle.trouble].filter(Boolean).join('; ') || null;
}

export function kindOf(cycle: CycleSummary): string {
  if (isInvoice(cycle)) return kindWords({ kind: 'invoice', nature: cycle.nature });
  return isOrder(cycle) ? 'Order' : sentenceCase(cycle.process);
}

/** An order's release is part of its name. An invoice's year is not. */
export function cycleName(cycle: CycleSummary): string {
  return cycle.qualifier && !isInvoice(cycle) ? `${cycle.key} / ${cycle.qualifier}` : cycle.key;
}
