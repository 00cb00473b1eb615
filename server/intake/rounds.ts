import { gather } from '../documents/writing/faults';
import { compareText } from '../processes/versions';
import type { Delivery } from './errands';

/** More than an ordinary batch of documents has. */
const MOST_AT_ONCE = 2000;

/** A remittance's items stand alone. Any other document's cycles must hear of it together, as an invoice and its orders. */
function wholeOf({ documentId, data: { part } }: Delivery): string {
  return typeof part === 'number' && part >= 0 ? `${documentId} ${part}` : documentId;
}

/** Cuts many deliveries into rounds, so that only one round's cycles are in memory at a time. */
export function roundsOf(deliveries: Delivery[]): Delivery[][] {
  if (deliveries.length <= MOST_AT_ONCE) return [deliveries];
  const inOrder = deliveries.toSorted((a, b) => compareText(a.documentId, b.documentId));
  const rounds: Delivery[][] = [];
  for (const item of gather(inOrder, wholeOf)) {
    const last = rounds.at(-1);
    if (last && last.length + item.length <= MOST_AT_ONCE) last.push(...item);
    else rounds.push(item);
  }
  return rounds;
}
