import type { ItemKind } from '@/server/operations/seen';
import { capitalised, reasonWords } from '@/server/processes/vocabularies';
import type { QueueKind } from '@/server/queries/queue/views';
import { type Language, type Phrase, say } from '@/server/words';
import type { Tone } from '../ui/badge';
import { href } from '../url';

export const KINDS: Record<QueueKind, { one: Phrase; all: Phrase; tone: Tone }> = {
  approval: { one: ['Approval', 'Approbation'], all: ['Approvals', 'Approbations'], tone: 'running' },
  error: { one: ['Error', 'Erreur'], all: ['Errors', 'Erreurs'], tone: 'error' },
  escalation: { one: ['Escalation', 'Escalade'], all: ['Escalations', 'Escalades'], tone: 'late' },
  unmatched: { one: ['Unmatched', 'Non rapproché'], all: ['Unmatched', 'Non rapprochés'], tone: 'late' },
  delivery: { one: ['Not delivered', 'Non remis'], all: ['Failed deliveries', 'Envois en échec'], tone: 'error' },
};

/** The statuses of what is no cycle. */
export const STATUS_WORDS = {
  held: ['Held', 'En attente'],
  conflicting: ['Conflicting', 'En conflit'],
  rejected: ['Rejected', 'Rejeté'],
  refused: ['Refused by its receiver', 'Refusé par son destinataire'],
  unreadable: ['Unreadable', 'Illisible'],
  failed: ['Delivery failed', 'Envoi en échec'],
  parked: ['Delivery to confirm', 'Envoi à confirmer'],
} satisfies Record<string, Phrase>;

/** An error state, and a reason of a user's own, keep their names. */
export function queueReason(reason: string, processes: string[], language: Language): string {
  const status = Object.entries(STATUS_WORDS).find(([name]) => name === reason)?.[1];
  const clause = ['', ...processes].map((process) => reasonWords(process, reason, language)).find(Boolean);
  return status ? say(status, language) : clause ? capitalised(clause) : reason;
}

/** Where an item is shown in full. */
export function addressOf(subject: ItemKind, id: string): string {
  if (subject === 'event') return '/held-events';
  return subject === 'delivery' ? href('/deliveries', { id }) : `/${subject}s/${id}`;
}
