import { defineWords } from '@/server/words';

export const inboxWords = defineWords({
  title: ['Inbox', 'En attente'],
  subtitle: [
    'What arrived and could not be applied, oldest first.',
    'Ce qui est arrivé sans pouvoir être appliqué, du plus ancien au plus récent.',
  ],
  none: ['Nothing is waiting', 'Rien n’est en attente'],
  document: ['Document', 'Document'],
  file: ['File', 'Fichier'],
  event: ['Event', 'Événement'],
  from: ['from {name}', 'de {name}'],
  to: ['to {name}', 'à {name}'],
  overdue: ['Overdue', 'En retard'],
  backfilled: ['back-filled', 'repris de l’historique'],
  original: ['Open the earlier document', 'Ouvrir le document antérieur'],
  why: ['Why', 'Pourquoi'],
  suggested: ['Suggested', 'Suggestions'],
  noSuggestion: ['No suggestion', 'Aucune suggestion'],
  for: ['for {cites}', 'pour {cites}'],
  trade: ['{buyer} buys from {supplier}', '{buyer} achète à {supplier}'],
  moreParts: [
    '{count, plural, one {# more part} other {# more parts}} will show as these are attached.',
    '{count, plural, one {# autre partie s’affichera} other {# autres parties s’afficheront}} une fois celles-ci rattachées.',
  ],
  number: ['{kind} number', 'Numéro ({kind})'],
  noMatch: ['Nothing matches.', 'Aucun résultat.'],
  choose: [
    'Search for a number, and choose one of those found.',
    'Cherchez un numéro, puis choisissez un des résultats.',
  ],
  attach: ['Attach', 'Rattacher'],
  find: ['Find and attach', 'Chercher et rattacher'],
  attachTo: ['Attach {name} to {cycle}', 'Rattacher {name} à {cycle}'],
  reason: ['Reason', 'Motif'],
  unknown: ['identifiers that are not known yet', 'les identifiants encore inconnus'],
  remember: [
    'Remember {identifiers} for this partner, and apply what else is held for that reason',
    'Retenir {identifiers} pour ce partenaire, et appliquer tout ce qui attend pour la même raison',
  ],
  applied: ['It is applied there.', 'Il y est appliqué.'],
  instead: ['It is applied there, in place of {cites}.', 'Il y est appliqué, à la place de {cites}.'],
  recorded: [
    'The history shows your name and reason. This cannot be undone.',
    'L’historique garde votre nom et votre motif. C’est irréversible.',
  ],
});
