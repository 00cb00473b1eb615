import type { CycleSummary } from '@/server/queries/views';

/** In the trade's words, which hold for X12 and EDIFACT alike. A user's own steps keep their names. */
const ORDER_STEPS = new Map([
  ['send 850', 'Send the order'],
  ['receive 855', 'Confirmation'],
  ['receive 856', 'Shipment notice'],
  ['receive 810', 'Invoice'],
  ['send 820', 'Payment'],
]);

export function stepWords(process: string, step: string): string {
  return (process === 'purchase-order' && ORDER_STEPS.get(step)) || step;
}

export function cycleName({ key, qualifier }: Pick<CycleSummary, 'key' | 'qualifier'>): string {
  return qualifier ? `${key} / ${qualifier}` : key;
}
