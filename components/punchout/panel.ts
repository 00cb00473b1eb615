import type { Panel } from '../cycles/panels';
import { Cart } from './cart';

export const visitPanel: Panel = {
  Body: Cart,
  events: {
    'setup request': ['Setup request', 'Demande d’ouverture'],
    'setup response': ['Shop’s response', 'Réponse de la boutique'],
    shopping: ['Shopping', 'Sélection en cours'],
    cart: ['Cart returned', 'Retour du panier'],
    order: ['Order reported', 'Commande signalée'],
    'order linked': ['Order linked', 'Commande liée'],
    'document news': ['News of a document', 'Suivi d’un document'],
  },
};
