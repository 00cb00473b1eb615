import { defineWords, type Language } from '../words';

/** An answer comes in both, so that the switch beside it needs no request. */
export const inEachLanguage = (write: (language: Language) => string): Record<Language, string> => ({
  en: write('en'),
  fr: write('fr'),
});

export const answerWords = defineWords({
  instant: ['{day} at {time} UTC', '{day} à {time} UTC'],
  is: [
    '{subject} is {words} (status {state} since {since})',
    '{subject} est {words} (statut {state} depuis le {since})',
  ],
  isPlain: ['{subject} has been in status {state} since {since}', '{subject} est au statut {state} depuis le {since}'],
  belongs: ['{asked} belongs to {cycle}, which', '{asked} se rattache {cycle}, qui'],
  reference: ['reference {reference}', 'la référence {reference}'],
  referenceIn: ['reference {reference} in {document}', 'la référence {reference}, citée dans {document},'],
  progress: ['{status}: {progress}.', '{status}\u00a0: {progress}.'],
  attention: ['Needs attention: {trouble}.', 'Point d’attention\u00a0: {trouble}.'],
  undelivered: [
    'A message about it could not be delivered, and waits for an operator',
    'Un message à son sujet n’a pas pu être remis et attend un opérateur',
  ],
  furtherPlan: [
    'A further plan to undo what came after its cancellation awaits approval.',
    'Un plan complémentaire, pour ce qui a suivi son annulation, attend une approbation.',
  ],
  cancellation: [
    'Its cancellation awaits approval, and it stands until then.',
    'Son annulation attend une approbation et reste sans effet d’ici là.',
  ],
  needsOperator: ['It needs an operator.', 'Un opérateur doit intervenir.'],
  ended: ['Nothing more is awaited.', 'Plus rien n’est attendu.'],
  next: ['Next is {what}', 'Prochaine étape\u00a0: {what}'],
  nextBy: ['The next step is with {who}: {what}', 'La prochaine étape revient {who}\u00a0: {what}'],
  ownStep: ['"{step}"', '«\u00a0{step}\u00a0»'],
  due: ['{step}, due by {deadline}.', '{step}, au plus tard le {deadline}.'],
  overdue: ['{step}, overdue since {deadline}.', '{step}, en retard depuis le {deadline}.'],
  buyer: ['the buyer', 'l’acheteur'],
  supplier: ['the supplier', 'le fournisseur'],
  us: ['us', 'nos équipes'],
  document: [
    '{kind, select, order {order} invoice {invoice} creditNote {credit note} debitNote {debit note} orderResponse {order response} orderChange {order change} changeResponse {change response} shipment {shipment notice} goodsReceipt {goods receipt} remittance {remittance advice} adjustment {adjustment} receipt {acknowledgment} advice {application advice} inventory {inventory report} text {message} other {document}}',
    '{kind, select, order {la commande} invoice {la facture} creditNote {l’avoir} debitNote {la note de débit} orderResponse {la réponse à la commande} orderChange {la modification de commande} changeResponse {la réponse à la modification} shipment {l’avis d’expédition} goodsReceipt {l’avis de réception} remittance {l’avis de paiement} adjustment {l’ajustement} receipt {l’accusé de réception} advice {l’accusé applicatif} inventory {l’état des stocks} text {le message} other {le document}}',
  ],
});
