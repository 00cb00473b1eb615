import { defineWords } from '@/server/words';

export const meaningWords = defineWords({
  deposited: ['Deposited', 'Déposée'],
  issued: ['Issued by the platform', 'Émise par la plateforme'],
  received: ['Received', 'Reçue'],
  available: ['Made available', 'Mise à disposition'],
  'in-process': ['In process', 'Prise en charge'],
  approved: ['Approved', 'Approuvée'],
  'partly-approved': ['Partly approved', 'Approuvée partiellement'],
  disputed: ['Disputed', 'En litige'],
  suspended: ['Suspended', 'Suspendue'],
  completed: ['Answered', 'Complétée'],
  refused: ['Refused', 'Refusée'],
  'payment-sent': ['Payment sent', 'Paiement transmis'],
  'partly-paid': ['Partly paid', 'Payée en partie'],
  paid: ['Paid', 'Payée'],
  collected: ['Collected', 'Encaissée'],
  rejected: ['Rejected', 'Rejetée'],
  cancelled: ['Cancelled', 'Annulée'],
  other: ['Other', 'Autre'],
});

export const amountWords = defineWords({
  collected: ['{amount} collected', '{amount} encaissés'],
  paid: ['{amount} sent', '{amount} transmis'],
  remaining: ['{amount} to come', '{amount} restants'],
  discount: ['{amount} discount', '{amount} d’escompte'],
  approved: ['{amount} approved', '{amount} approuvés'],
  unapproved: ['{amount} not approved', '{amount} non approuvés'],
});

export const ctcWords = defineWords({
  statuses: ['Statuses', 'Statuts'],
  status: ['Status', 'Statut'],
  code: ['Code', 'Code'],
  invoice: ['Invoice', 'Facture'],
  set: ['Set on', 'Posé le'],
  amounts: ['Amounts', 'Montants'],
  requested: ['Requested: {action}', 'Demandé\u00a0: {action}'],
  superseded: ['Earlier version', 'Version antérieure'],
  envelope: ['Envelope', 'Enveloppe'],
  cdar: ['French lifecycle (CDAR)', 'Cycle de vie français (CDAR)'],
  peppol: ['Peppol Invoice Response', 'Réponse de facture Peppol'],
  none: ['No mandate', 'Aucune obligation'],
  noneYet: ['No status has come yet.', 'Aucun statut n’est encore arrivé.'],
  noneAwaited: [
    'No status is awaited. If this buyer sends them, say so in its profile.',
    'Aucun statut n’est attendu. Si cet acheteur en envoie, indiquez-le dans son profil.',
  ],

  settlement: ['Settlement', 'Règlement'],
  due: ['Due {day}', 'Échéance le {day}'],
  total: ['Invoiced', 'Facturé'],
  paid: ['Paid', 'Payé'],
  credited: ['Credited', 'Crédité'],
  discount: ['Discount', 'Escompte'],
  writtenOff: ['Written off', 'Passé en perte'],
  announced: ['Announced by the buyer', 'Annoncé par l’acheteur'],
  balance: ['Outstanding', 'Reste dû'],
  amendments: ['Credit notes and corrections', 'Avoirs et rectifications'],
  number: ['Number', 'Numéro'],
  date: ['Date', 'Date'],
  amount: ['Amount', 'Montant'],
  effect: ['Effect', 'Effet'],
  credit: ['Credits it', 'La crédite'],
  replacement: ['Replaces it', 'La remplace'],
  voided: ['None: turned down itself', 'Aucun\u00a0: document rejeté'],

  invalid: ['It breaks EN 16931: do not send it', 'Elle enfreint la norme EN 16931\u00a0: ne l’envoyez pas'],
  invalidWayOut: [
    'A corrected invoice with the same number takes its place.',
    'Une facture corrigée portant le même numéro la remplace.',
  ],

  reason: ['Reason', 'Motif'],
  collectedAction: ['Record payment', 'Saisir un encaissement'],
  collectedEffect: [
    'Give all that has been collected so far, earlier instalments included. No status is sent.',
    'Indiquez le total encaissé à ce jour, acomptes compris. Aucun statut n’est envoyé.',
  ],
  collectedAmount: ['Collected so far', 'Total encaissé'],
  'write-offAction': ['Write off', 'Passer en perte'],
  'write-offEffect': [
    'The amount is no longer chased, and is never shown as paid. A later payment still counts.',
    'Le montant n’est plus relancé et n’apparaît jamais comme payé. Un paiement ultérieur reste pris en compte.',
  ],
  'write-offAmount': ['Amount to write off', 'Montant à passer en perte'],
  answerAction: ['Mark as answered', 'Marquer comme traitée'],
  answerEffect: [
    'You have settled the matter with the buyer, and the invoice goes on to await its payment. No status is sent.',
    'Le point est réglé avec l’acheteur\u00a0: la facture attend de nouveau son paiement. Aucun statut n’est envoyé.',
  ],
});
