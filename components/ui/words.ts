import { defineWords } from '@/server/words';

export const uiWords = defineWords({
  back: ['Back', 'Retour'],
  dismiss: ['Shut this box', 'Fermer cette fenêtre'],
  removeFilter: ['Remove this filter', 'Retirer ce filtre'],
  all: ['{label}: all', '{label} : tout'],
  clearFilters: ['Clear the filters', 'Effacer les filtres'],
  copy: ['Copy', 'Copier'],
  copied: ['Copied', 'Copié'],
  refused: ['Select it to copy', 'Sélectionnez pour copier'],
  pages: ['Pages', 'Pages'],
  onThisPage: ['{count, number} on this page', '{count, number} sur cette page'],
  firstPage: ['First page', 'Première page'],
  nextPage: ['Next page', 'Page suivante'],
  showMore: ['Show more ({count, number} left)', 'Afficher la suite (encore {count, number})'],
  export: ['Export CSV', 'Exporter en CSV'],
  preparing: ['Preparing…', 'Préparation…'],
  notExported: ['Nothing was exported', 'Rien n’a été exporté'],
  inParts: ['This export comes in {parts, number} files', 'Cet export tient en {parts, number} fichiers'],
  inPartsWhy: [
    'It is more than one import may hold. Download every part: each can be imported on its own.',
    'Il dépasse ce qu’un import peut contenir. Téléchargez toutes les parties : chacune s’importe séparément.',
  ],
  part: ['Part {part, number} of {parts, number}', 'Partie {part, number} sur {parts, number}'],
  toOverview: ['Go to the overview', 'Aller à la vue d’ensemble'],
  notFound: ['There is nothing at this address', 'Il n’y a rien à cette adresse'],
  notFoundWhy: [
    'The link may be incomplete, or belong to another installation.',
    'Le lien est peut-être incomplet, ou vient d’une autre installation.',
  ],
  failed: ['This page could not be loaded', 'Cette page n’a pas pu être chargée'],
  failedOnServer: [
    'The server failed. Its log has the cause, under {digest}.',
    'Le serveur a échoué. Son journal en donne la cause, sous {digest}.',
  ],
  outagePasses: [
    'Nothing that was saved is lost. Try again shortly.',
    'Rien de ce qui était enregistré n’est perdu. Réessayez dans un instant.',
  ],
  failedOnTheWay: [
    'The server may have stopped, or the connection may be down.',
    'Le serveur est peut-être arrêté, ou la connexion coupée.',
  ],
  tryAgain: ['Try again', 'Réessayer'],
  forbidden: ['Your role may not do this', 'Votre rôle ne le permet pas'],
  badAddress: ['This address cannot be used', 'Cette adresse est inutilisable'],
  startAfresh: ['Start afresh', 'Recommencer'],
});
