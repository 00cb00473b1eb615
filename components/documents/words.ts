import type { Verdict } from '@/server/documents/model';
import type { DocumentSummary } from '@/server/queries/views';
import { defineWords, type Language, type Phrase } from '@/server/words';
import { lookUp } from '../cycles/common-words';
import { sentenceCase } from '../format';
import type { Tone } from '../ui/badge';

export const STATUS_TONES: Record<DocumentSummary['status'], Tone> = {
  applied: 'done',
  held: 'late',
  rejected: 'error',
  duplicate: 'cancelled',
  ignored: 'cancelled',
  dismissed: 'cancelled',
};

export const VERDICT_TONES: Record<Verdict, Tone> = {
  accepted: 'done',
  'accepted-with-errors': 'late',
  received: 'running',
  'partly-rejected': 'error',
  rejected: 'error',
};

export const documentWords = defineWords({
  documents: ['Documents', 'Documents'],
  status: ['Status', 'Statut'],
  from: ['From', 'De'],
  to: ['To', 'À'],
  total: ['Total', 'Total'],
  dated: ['Dated', 'Daté du'],
  received: ['Received', 'Reçu'],
  answer: ['Receiver’s answer', 'Réponse du destinataire'],
  says: ['Its receiver says: {reason}', 'Son destinataire répond : {reason}'],
  unnamed: ['Unnamed file', 'Fichier sans nom'],
});

/** The codes of the document model: statuses, kinds, natures, purposes, verdicts and the like. */
const TERMS: Record<string, Phrase> = {
  applied: ['Applied', 'Appliqué'],
  held: ['Held', 'En attente'],
  rejected: ['Rejected', 'Rejeté'],
  duplicate: ['Duplicate', 'Doublon'],
  ignored: ['Ignored', 'Ignoré'],
  dismissed: ['Dismissed', 'Écarté'],
  accepted: ['Accepted', 'Accepté'],
  'accepted-with-errors': ['Accepted with errors', 'Accepté avec erreurs'],
  received: ['Received', 'Reçu'],
  'partly-rejected': ['Partly rejected', 'Rejeté en partie'],
  changed: ['Changed', 'Modifié'],
  pending: ['Pending', 'En attente'],

  order: ['Order', 'Commande'],
  'order-change': ['Order change', 'Modification de commande'],
  'order-response': ['Order response', 'Réponse à la commande'],
  shipment: ['Shipment', 'Avis d’expédition'],
  'goods-receipt': ['Goods receipt', 'Avis de réception'],
  invoice: ['Invoice', 'Facture'],
  'invoice-status': ['Invoice status', 'Statut de facture'],
  adjustment: ['Adjustment', 'Ajustement'],
  remittance: ['Remittance', 'Avis de paiement'],
  return: ['Return', 'Retour'],
  receipt: ['Acknowledgment', 'Accusé de réception'],
  advice: ['Application advice', 'Accusé applicatif'],
  text: ['Text', 'Message'],
  inventory: ['Inventory', 'État de stock'],
  'shop-setup': ['PunchOut setup request', 'Demande d’ouverture PunchOut'],
  cart: ['Cart', 'Panier'],
  other: ['Other', 'Autre'],
  'credit-note': ['Credit note', 'Avoir'],
  'debit-note': ['Debit note', 'Note de débit'],
  corrected: ['Corrected', 'Rectificative'],
  prepayment: ['Prepayment', 'Acompte'],
  'self-billed': ['Self-billed', 'Autofacturation'],
  'pro-forma': ['Pro forma', 'Pro forma'],

  change: ['Change', 'Modification'],
  replace: ['Replace', 'Remplacement'],
  cancel: ['Cancel', 'Annulation'],
  copy: ['Copy', 'Copie'],
  accept: ['Accept', 'Acceptation'],
  add: ['Add', 'Ajout'],
  remove: ['Remove', 'Suppression'],
  hold: ['Hold', 'Attente'],

  onHand: ['On hand', 'En stock'],
  available: ['Available', 'Disponible'],
  onOrder: ['On order', 'En commande'],
  inTransit: ['In transit', 'En transit'],
  committed: ['Committed', 'Réservé'],
  backordered: ['Backordered', 'En reliquat'],
  sold: ['Sold', 'Vendu'],
  reorderPoint: ['Reorder point', 'Point de commande'],
  requested: ['Requested', 'Demandé'],
};

export const termWords = (term: string, language: Language): string =>
  lookUp(TERMS, term, language) ?? sentenceCase(term);

export function kindWords({ kind, nature }: Pick<DocumentSummary, 'kind' | 'nature'>, language: Language): string {
  return termWords(nature?.endsWith('-note') ? nature : kind, language);
}

export const standardName = (standard: string): string => (standard === 'cxml' ? 'cXML' : standard.toUpperCase());

export function documentName({ type, number }: Pick<DocumentSummary, 'type' | 'number'>): string {
  const kind = type === 'CrossIndustryInvoice' ? 'CII' : type;
  return number ? `${kind} ${number}` : kind;
}
