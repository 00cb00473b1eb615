import type { SearchResult } from '@/server/queries/views';
import { defineWords, type Language } from '@/server/words';

export const searchWords = defineWords({
  search: ['Search', 'Rechercher'],
  placeholder: ['Number, partner or amount', 'Numéro, partenaire ou montant'],
  close: ['Close', 'Fermer'],
  results: ['Results', 'Résultats'],
  answer: ['Answer', 'Réponse'],
  searching: ['Searching…', 'Recherche…'],
  all: ['All results for “{q}”', 'Tous les résultats pour «\u00a0{q}\u00a0»'],
  absence: ['Say that “{q}” itself has not arrived', 'Répondre que «\u00a0{q}\u00a0» n’est pas arrivé'],
  goTo: ['Go to', 'Aller à'],
  cycles: ['Cycles', 'Cycles'],
  unapplied: ['Not applied', 'Non appliqués'],
  documents: ['Documents that are not applied', 'Documents non appliqués'],
  events: ['Events that are not applied', 'Événements non appliqués'],
  files: ['Unreadable files', 'Fichiers illisibles'],
  file: ['File', 'Fichier'],
  unnamed: ['Unnamed file', 'Fichier sans nom'],
  received: ['Received', 'Reçu'],
  unreadable: ['Unreadable', 'Illisible'],
  held: ['Held', 'En attente'],
  move: ['move', 'parcourir'],
  open: ['open', 'ouvrir'],
  copy: ['copy the answer', 'copier la réponse'],
  title: ['Where is “{q}”?', 'Où en est «\u00a0{q}\u00a0»\u00a0?'],
  emptyTitle: ['Search by number, partner or amount', 'Rechercher par numéro, partenaire ou montant'],
  examples: [
    'Type any number, whole or in part, a partner’s name, an amount, or a partner with either: “alder 1488”.',
    'Saisissez un numéro, même partiel, le nom d’un partenaire, un montant, ou un partenaire suivi de l’un des deux\u00a0: «\u00a0alder 1488\u00a0».',
  ],
  narrow: [
    'These are the best matches. Type more to narrow them.',
    'Voici les meilleurs résultats. Précisez la recherche pour les affiner.',
  ],
  byPart: ['Found by a part of a number.', 'Trouvé par une partie de numéro.'],
  byAmount: ['Found by its amount.', 'Trouvé par son montant.'],
  byControl: ['Found by a control number.', 'Trouvé par un numéro de contrôle.'],
  byPartner: ['The partner’s latest.', 'Le plus récent de ce partenaire.'],
  several: ['The first of several.', 'Le premier de plusieurs résultats.'],
});

const HOW = { part: 'byPart', amount: 'byAmount', 'control-number': 'byControl', partner: 'byPartner' } as const;

/** What to know before sending the answer: that it may not be about what was meant. */
export function caveatOn({ items, answer }: SearchResult, language: Language): string {
  const t = searchWords(language);
  const [first] = items;
  if (first?.answer !== answer) return '';
  const how = first.matchedBy !== 'reference' && t(HOW[first.matchedBy]);
  return [how, items.length > 1 && first.matchedBy !== 'partner' && t('several')].filter(Boolean).join(' ');
}
