import type { Vocabulary } from '../vocabulary';

export const visitVocabulary: Vocabulary = {
  title: ['PunchOut visits', 'Visites PunchOut'],
  noun: { name: ['PunchOut visit', 'Visite PunchOut'], feminine: true },
  secretKey: true,
  states: {
    REQUESTED: {
      is: ['requested, and not yet answered by the shop', 'demandée, mais encore sans réponse de la boutique'],
    },
    SHOPPING: { is: ['under way in the supplier’s shop', 'en cours dans la boutique du fournisseur'] },
    CART_RETURNED: {
      is: ['back with a cart that is not yet ordered', 'revenue avec un panier qui n’est pas encore commandé'],
    },
    EDITING: { is: ['back in the shop with its cart', 'de retour dans la boutique avec son panier'] },
    TIMED_OUT: { is: ['out of time', 'hors délai'] },
    CONVERTED: { is: ['converted to an order', 'convertie en commande'] },
    ABANDONED: { is: ['abandoned', 'abandonnée'] },
    EXPIRED: { is: ['over, and its cart was never ordered', 'expirée, sans que son panier ait été commandé'] },
    CANCELLED: { is: ['cancelled', 'annulée'] },
    SETUP_FAILED: { is: ['refused by the supplier’s shop', 'refusée par la boutique du fournisseur'] },
  },
  steps: {
    'setup request': {
      label: ['New attempt', 'Nouvelle tentative'],
      what: ['a new setup request', 'une nouvelle demande d’ouverture'],
      by: 'buyer',
      types: { cxml: 'PunchOutSetupRequest' },
    },
    'setup response': {
      label: ['Shop’s response', 'Réponse de la boutique'],
      what: ['the shop’s response', 'la réponse de la boutique'],
      by: 'supplier',
      types: { cxml: 'PunchOutSetupResponse' },
    },
    cart: {
      label: ['Cart', 'Panier'],
      what: ['the return of the cart', 'le retour du panier'],
      by: 'buyer',
      types: { cxml: 'PunchOutOrderMessage' },
    },
    order: {
      label: ['Order', 'Commande'],
      what: ['the order', 'la commande'],
      by: 'buyer',
      types: { cxml: 'OrderRequest' },
    },
  },
  reasons: {
    'setup-failed': ['the supplier’s shop refused the visit', 'la boutique du fournisseur a refusé la visite'],
    'no-order': ['the cart has not been ordered', 'le panier n’a pas été commandé'],
    'cart-mismatch': [
      'a price, unit or currency of the order is not the cart’s',
      'un prix, une unité ou la devise de la commande diffère du panier',
    ],
  },
};
