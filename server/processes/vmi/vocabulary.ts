import type { Vocabulary } from '../vocabulary';

export const stockVocabulary: Vocabulary = {
  title: ['Stock positions', 'Positions de stock'],
  noun: { name: ['Stock position', 'Position de stock'], feminine: true },
  states: {
    WATCHED: { is: ['watched, but cannot be judged yet', 'suivie, mais ne peut pas encore être évaluée'] },
    STOCKED: { is: ['above its reorder point', 'au-dessus de son point de commande'] },
    LOW: { is: ['at or below its reorder point', 'à son point de commande ou en dessous'] },
    AWAITING_APPROVAL: {
      is: ['low, and its order awaits approval', 'basse, et sa commande attend une approbation'],
      shared: ['about to be replenished', 'sur le point d’être réapprovisionnée'],
    },
    ORDERED: { is: ['being replenished by an order', 'en cours de réapprovisionnement par une commande'] },
    SHIPPED: { is: ['awaiting goods that are shipped', 'en attente de marchandises expédiées'] },
    UNREPORTED: { is: ['out of date, since its report is missing', 'périmée, car son rapport manque'], short: true },
    RETIRED: { is: ['no longer replenished', 'retirée du réapprovisionnement'] },
  },
  steps: {
    'receive INVRPT': {
      label: ['Stock report', 'Rapport de stock'],
      what: ['the next stock report', 'le prochain rapport de stock'],
      by: 'buyer',
      types: { x12: '852', edifact: 'INVRPT' },
    },
    'order written': {
      label: ['Order', 'Commande'],
      what: ['the replenishment order', 'la commande de réapprovisionnement'],
      by: 'us',
      types: { x12: '850', edifact: 'ORDERS' },
    },
    approval: {
      label: ['Approval', 'Approbation'],
      what: ['the approval of the order', 'l’approbation de la commande'],
      by: 'us',
      internal: true,
    },
    'despatch advice': {
      label: ['Shipment notice', 'Avis d’expédition'],
      what: ['the shipment notice', 'l’avis d’expédition'],
      by: 'supplier',
      types: { x12: '856', edifact: 'DESADV' },
    },
  },
  reasons: {
    'no-report': ['a stock report is missing', 'un rapport de stock manque'],
    'no-shipment': ['the replenishment has not been shipped', 'le réapprovisionnement n’a pas été expédié'],
    'not-ordered': ['stock is low and nothing is ordered', 'le stock est bas et rien n’est commandé'],
    'large-order': ['an unusually large order awaits approval', 'une commande inhabituelle attend une approbation'],
    'first-order': ['a first order awaits approval', 'une première commande attend une approbation'],
    unapproved: [
      'an order has awaited approval for too long',
      'une commande attend son approbation depuis trop longtemps',
    ],
  },
};
