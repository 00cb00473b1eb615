import { sentenceCase } from '../../format';

const UNDOINGS = new Map([
  ['request-refund', 'Request the refund'],
  ['cancel-invoice', 'Cancel the invoice'],
  ['return-goods', 'Return the goods'],
  ['credit-inventory', 'Credit the inventory'],
  ['cancel-order', 'Cancel the rest of the order'],
]);

export const undoingWords = (action: string): string => UNDOINGS.get(action) ?? sentenceCase(action);
