import type { CycleSummary, EscalationView } from '@/server/queries/views';

/** In the trade's words, which hold for X12 and EDIFACT alike. A user's own steps keep their names. */
const ORDER_STEPS = new Map([
  ['send 850', 'Send the order'],
  ['receive 855', 'Confirmation'],
  ['receive 856', 'Shipment notice'],
  ['receive 810', 'Invoice'],
  ['send 820', 'Payment'],
]);

const MISSED_DEADLINES = new Map([
  ['not-sent', 'The order was not sent in time.'],
  ['no-855', 'The supplier did not confirm the order in time.'],
  ['no-shipment', 'The order was not shipped in full in time.'],
  ['no-invoice', 'The order was not invoiced in full in time.'],
  ['unpaid', 'The order was not paid in full by its due date.'],
]);

/** A missed deadline has no detail of its own. */
export function escalationWords({ reason, detail }: EscalationView): string | undefined {
  return detail ?? MISSED_DEADLINES.get(reason);
}

export function stepWords(process: string, step: string): string {
  return (process === 'purchase-order' && ORDER_STEPS.get(step)) || step;
}

export function cycleName({ key, qualifier }: Pick<CycleSummary, 'key' | 'qualifier'>): string {
  return qualifier ? `${key} / ${qualifier}` : key;
}
