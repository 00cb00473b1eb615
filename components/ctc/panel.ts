import type { Panel } from '../cycles/panels';
import { Actions, Alert, Body } from './parts';

export const ctcPanel: Panel = {
  Actions,
  Alert,
  Body,
  events: {
    'send invoice': ['Invoice issued', 'Facture émise'],
    'receive status': ['Status received', 'Statut reçu'],
    payment: ['Payment recorded', 'Encaissement saisi'],
    remittance: ['Remittance received', 'Avis de paiement reçu'],
    credit: ['Credit recorded', 'Avoir saisi'],
    amend: ['Credit note or correction', 'Avoir ou rectification'],
    answer: ['Objection answered', 'Objection traitée'],
    'write off': ['Written off', 'Passage en perte'],
    answered: ['Envelope answered', 'Réponse à l’enveloppe'],
    'set terms': ['Buyer’s terms applied', 'Conditions de l’acheteur appliquées'],
    'link order': ['Linked to its order', 'Rattachée à sa commande'],
  },
};
