import { defineWords } from '@/server/words';

export const bulkWords = defineWords({
  retry: ['Retry', 'Réessayer'],
  resolve: ['Resolve', 'Clore'],
  postpone: ['Postpone', 'Reporter'],
  assign: ['Assign', 'Attribuer'],
  title: [
    '{action} {count, plural, one {# item} other {# items}}',
    '{action} {count, plural, one {# élément} other {# éléments}}',
  ],
  reason: ['Reason', 'Motif'],
  by: ['By', 'Par'],
  started: ['Started', 'Lancement'],
  status: ['Status', 'Statut'],
  selected: ['Not started', 'Non lancée'],
  running: ['Running', 'En cours'],
  finished: ['Finished', 'Terminée'],
  pending: ['Waiting', 'En attente'],
  done: ['Done', 'Fait'],
  skipped: ['Skipped', 'Ignoré'],
  queue: ['Back to the queue', 'Retour à la file'],
});
