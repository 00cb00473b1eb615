// The sentences of our mail, in both languages, besides each process's own. A space before a French colon does not break.

const en = {
  colon: ':',
  documents: {
    'edi.outgoing.order': 'replenishment order',
    'edi.outgoing.acknowledgment': 'acknowledgment of receipt',
    'edi.outgoing.rejection': 'notice of rejection',
    'edi.outgoing.status': 'invoice status',
    'edi.outgoing.resend': 'copy of the order, which is not a new order',
    'edi.outgoing.compensation': 'cancellation document',
  },
  commands: {
    'edi.invoices': 'the invoice is ready to be booked',
    'edi.command.credit-inventory': 'the inventory must be credited',
    'edi.command.request-refund': 'a refund must be requested',
    'edi.dead-letter.technical': 'a technical fault needs attention',
    'edi.dead-letter.semantic': 'its content is at fault and needs attention',
  },
  needsAttention: (reason: string) => `it needs attention (${reason})`,
  overdue: 'an answer is overdue',
  labels: { buyer: 'Buyer', supplier: 'Supplier', state: 'State', level: 'Level', detail: 'Detail' },
  greeting: 'Hello,',
  attached: (what: string) => `Please find attached our ${what}.`,
  reminderSubject: (from: string, count: number) =>
    `Reminder from ${from}: ${count} ${count === 1 ? 'order awaits' : 'orders await'} your answer`,
  reminderOpening: 'According to our records, the following is overdue:',
  reminderClosing: 'Please send what is missing, or tell us when to expect it. If you just have, ignore this message.',
  regards: 'Kind regards,',
};

const fr: typeof en = {
  colon: '\u00a0:',
  documents: {
    'edi.outgoing.order': 'commande de réapprovisionnement',
    'edi.outgoing.acknowledgment': 'accusé de réception',
    'edi.outgoing.rejection': 'avis de rejet',
    'edi.outgoing.status': 'statut de facture',
    'edi.outgoing.resend': 'copie de la commande, qui n’est pas une nouvelle commande',
    'edi.outgoing.compensation': 'document d’annulation',
  },
  commands: {
    'edi.invoices': 'la facture est prête à être comptabilisée',
    'edi.command.credit-inventory': 'le stock doit être recrédité',
    'edi.command.request-refund': 'un remboursement doit être demandé',
    'edi.dead-letter.technical': 'une erreur technique demande une intervention',
    'edi.dead-letter.semantic': 'une erreur de contenu demande une intervention',
  },
  needsAttention: (reason) => `une intervention est nécessaire (${reason})`,
  overdue: 'une réponse est en retard',
  labels: { buyer: 'Acheteur', supplier: 'Fournisseur', state: 'État', level: 'Niveau', detail: 'Détail' },
  greeting: 'Bonjour,',
  attached: (what) => `Veuillez trouver ci-joint notre ${what}.`,
  reminderSubject: (from, count) =>
    `Relance de ${from}\u00a0: ${count} ${count === 1 ? 'commande attend' : 'commandes attendent'} votre réponse`,
  reminderOpening: 'Sauf erreur de notre part, les points suivants sont en retard\u00a0:',
  reminderClosing:
    'Merci de nous transmettre ce qui manque, ou de nous indiquer une date. Si vous venez de le faire, ignorez ce message.',
  regards: 'Cordialement,',
};

export const WORDING = { en, fr };
export type Language = keyof typeof WORDING;
