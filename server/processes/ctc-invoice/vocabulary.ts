import type { Phrase } from '../../words';
import type { StepWords, Vocabulary } from '../vocabulary';

const PREPARING: Phrase = ['being prepared', 'en préparation'];

export const BUYERS_RESPONSE: Omit<StepWords, 'label'> = {
  what: ['the first response', 'la première réponse'],
  by: 'buyer',
};

export const ctcVocabulary: Vocabulary = {
  title: ['Outgoing e-invoices', 'Factures électroniques émises'],
  noun: { name: ['Outgoing invoice', 'Facture émise'], feminine: true },
  natures: { 'credit-note': { name: ['Outgoing credit note', 'Avoir émis'] } },
  qualifier: 'hidden',
  progressIsCause: true,
  states: {
    ISSUED: { is: ['drawn up, and not sent yet', 'établi(e), pas encore envoyé(e)'] },
    SENT: { is: ['sent, and not acknowledged yet', 'envoyé(e), sans accusé pour l’instant'] },
    ACKNOWLEDGED: { is: ['sent and acknowledged', 'envoyé(e), avec accusé de réception'] },
    ACCEPTED: { is: ['accepted by the buyer', 'approuvé(e) par l’acheteur'] },
    PARTLY_PAID: { is: ['paid in part', 'payé(e) en partie'], short: true },
    PAYMENT_SENT: {
      is: ['reported paid by the buyer, and not collected yet', 'mis(e) en paiement, pas encore encaissé(e)'],
    },
    PAID: { is: ['paid', 'payé(e)'] },
    NOTHING_DUE: { is: ['acknowledged, with nothing to collect', 'transmis(e), sans montant à encaisser'] },
    NO_MANDATE: { is: ['sent, and no status is expected', 'envoyé(e), sans statut attendu'] },
    WRITTEN_OFF: {
      is: ['closed, with its unpaid part written off', 'clôturé(e), le solde impayé étant passé en perte'],
      shared: ['closed without being paid in full', 'clôturé(e) sans être payé(e) en totalité'],
    },
    CREDITED: { is: ['cancelled by a credit note', 'annulé(e) par un avoir'] },
    CANCELLED: { is: ['cancelled', 'annulé(e)'] },
    INVALID: { is: ['not fit to send, as it breaks EN 16931', 'non conforme à la norme EN 16931'], shared: PREPARING },
    REJECTED: { is: ['rejected by a platform', 'rejeté(e) par une plateforme'] },
    REFUSED: { is: ['refused by the buyer', 'refusé(e) par l’acheteur'] },
    DISPUTED: { is: ['disputed by the buyer', 'mis(e) en litige par l’acheteur'] },
    SUSPENDED: { is: ['suspended until more is provided', 'suspendu(e) dans l’attente d’un complément'] },
    PARTLY_ACCEPTED: { is: ['accepted in part, or on conditions', 'approuvé(e) partiellement ou sous conditions'] },
  },
  steps: {
    'send invoice': { label: ['Sending', 'Envoi'], what: ['its sending', 'son envoi'], by: 'supplier' },
    'receive status': {
      label: ['Acknowledgment', 'Accusé'],
      what: ['the acknowledgment', 'l’accusé de dépôt'],
      by: ['the tax platform', 'la plateforme agréée'],
    },
    payment: { label: ['Payment', 'Paiement'], what: ['the payment', 'le paiement'], by: 'buyer' },
    correction: {
      label: ['Correction', 'Correction'],
      what: ['a corrected invoice or a cancellation', 'une facture corrigée ou une annulation'],
      by: 'supplier',
    },
    answer: {
      label: ['Our answer', 'Notre réponse'],
      what: ['an answer or a credit note', 'une réponse ou un avoir'],
      by: 'supplier',
    },
  },
  reasons: {
    invalid: ['it breaks EN 16931', 'elle enfreint la norme EN 16931'],
    rejected: ['a platform rejected it', 'une plateforme l’a rejetée'],
    refused: ['the buyer refused it', 'l’acheteur l’a refusée'],
    disputed: ['the buyer disputes it', 'l’acheteur la conteste'],
    suspended: ['it is suspended', 'elle est suspendue'],
    'partly-accepted': ['the buyer accepts it only in part', 'l’acheteur ne l’approuve qu’en partie'],
    'not-sent': ['it has not been sent', 'elle n’a pas été envoyée'],
    'no-acknowledgment': ['the tax platform has not acknowledged it', 'la plateforme n’en a pas accusé le dépôt'],
    'no-response': ['the buyer has not responded', 'l’acheteur n’a pas répondu'],
    unpaid: ['it has not been paid by its due date', 'elle n’a pas été payée à son échéance'],
    'not-collected': ['the announced payment has not been collected', 'le paiement annoncé n’a pas été encaissé'],
    unresolved: ['it still awaits our answer', 'elle attend toujours notre réponse'],
    contradiction: ['its statuses contradict each other', 'ses statuts se contredisent'],
    overpaid: ['more was settled than was invoiced', 'le règlement dépasse le montant facturé'],
    'other-currency': ['an amount is in another currency', 'un montant est dans une autre devise'],
    'unallocated-credit': [
      'a credit note gives no amount for it',
      'un avoir ne précise pas le montant qui la concerne',
    ],
  },
};
