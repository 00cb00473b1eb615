import type { Language, Phrase } from '@/server/words';
import { sentenceCase } from '../../format';
import { lookUp } from '../common-words';

const UNDOINGS: Record<string, Phrase> = {
  'request-refund': ['Request the refund', 'Demander le remboursement'],
  'cancel-invoice': ['Cancel the invoice', 'Annuler la facture'],
  'return-goods': ['Return the goods', 'Retourner les marchandises'],
  'credit-inventory': ['Credit the inventory', 'Créditer le stock'],
  'cancel-order': ['Cancel the rest of the order', 'Annuler le reste de la commande'],
};

export const undoingWords = (action: string, language: Language): string =>
  lookUp(UNDOINGS, action, language) ?? sentenceCase(action);
