// A cXML order is undone by the system that placed it, which holds its whole text and its shared secret.
import type { Concern } from '../../engine/types';
import type { Ledger } from './ledger';
import type { Position } from './position';

/** By the order's own document, or else by its others, or else by the visit that it came of. */
export function isOfCxml({ entries, origins = [] }: Ledger): boolean {
  const documents = entries.filter(({ standard }) => standard);
  const { standard } = documents.find(({ kind }) => kind === 'order') ?? documents[0] ?? {};
  return standard ? standard === 'cxml' : origins.some(({ process }) => process === 'punchout');
}

/** Of a cancelled order, until the message that tells the partner is seen. */
export function untoldCancellation({ ledger, sent, refusal, cancellation }: Position): Concern[] {
  const byHand = ledger.undone?.some(({ action }) => action === 'cancel-order');
  if (!sent || refusal || cancellation || byHand || !isOfCxml(ledger)) return [];
  const message =
    ledger.terms?.side === 'supplier' ? 'a ConfirmationRequest of type reject' : 'an OrderRequest of type delete';
  return [
    {
      reason: 'not-told',
      detail: `The partner has not been told: send ${message} from the system that holds the order`,
    },
  ];
}
