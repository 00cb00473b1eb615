import { stepOf } from '@/server/processes/vocabularies';
import type { TimelineEntry } from '@/server/queries/cycle-timeline';
import type { EventEntry } from '@/server/queries/views';
import { defineWords, type Language, type Phrase, say } from '@/server/words';
import { kindWords } from '../../documents/words';
import { formatExact } from '../../time/format';
import { lookUp } from '../common-words';
import { undoingWords } from '../compensation/words';
import { panelOf } from '../panels';

/** The events that any process may have. */
const EVENTS: Record<string, Phrase> = {
  create: ['Created', 'Création'],
  timeout: ['A deadline passed', 'Échéance dépassée'],
  resolve: ['Escalation resolved', 'Escalade résolue'],
  'postpone deadline': ['Deadline postponed', 'Échéance reportée'],
  'assign cycle': ['Assignee changed', 'Responsable modifié'],
  'add note': ['Note', 'Note'],
  announce: ['Command issued', 'Instruction émise'],
  cancel: ['Cancellation asked for', 'Annulation demandée'],
  'approve compensation': ['Cancellation approved', 'Annulation approuvée'],
  'refuse compensation': ['Cancellation refused', 'Annulation refusée'],
  'finish step': ['Undoing step done', 'Étape d’annulation terminée'],
  'fail step': ['Undoing step failed', 'Étape d’annulation en échec'],
  'retry step': ['Undoing step retried', 'Étape d’annulation relancée'],
  'migrate version': ['Moved to another version of its process', 'Passage à une autre version du processus'],
  'conflicting document': ['A conflicting document came', 'Document en conflit'],
  'dismiss document': ['Document dismissed', 'Document écarté'],
};

/** None says "sent": that is for the delivery to say. */
const WRITINGS: Record<string, Phrase> = {
  acknowledgment: ['Acknowledgment written', 'Accusé de réception rédigé'],
  order: ['Order written', 'Commande rédigée'],
  rejection: ['Rejection written', 'Rejet rédigé'],
  compensation: ['Cancellation document written', 'Document d’annulation rédigé'],
  status: ['Status written', 'Statut rédigé'],
  resend: ['Order issued again', 'Commande réémise'],
};

const words = defineWords({
  written: ['Document written', 'Document rédigé'],
  until: ['Until {time}', 'Jusqu’au {time}'],
  to: ['To {name}', 'À {name}'],
  nobody: ['To nobody', 'À personne'],
  step: ['Step {step}', 'Étape {step}'],
  versions: ['From version {from} to {to}', 'De la version {from} à la {to}'],
  match: [
    '{key}: {verdict, select, matched {it matches} mismatch {it does not match} waiting {it waits} linked {it is cited} cancelled {it is cancelled} other {{verdict}}}',
    '{key} : {verdict, select, matched {concorde} mismatch {ne concorde pas} waiting {en attente} linked {citée} cancelled {annulée} other {{verdict}}}',
  ],
  voided: ['It was rejected, and is left out', 'Rejetée, elle est écartée'],
  counts: ['It counts', 'Elle compte'],
});

/** An event's data is whatever its caller sent. */
export const membersOf = ({ data }: EventEntry): Record<string, unknown> => ({ ...(typeof data === 'object' && data) });

/** The event is that its document came or went. Its name is X12's, whatever the document's standard. */
export const isArrival = ({ event, subject }: TimelineEntry): boolean =>
  subject !== null && /^(send|receive)\b/.test(event);

export function eventWords(process: string, entry: TimelineEntry, language: Language): string {
  const { event, status, subject, written } = entry;
  if (subject && isArrival(entry)) return kindWords(subject, language);
  // An attempt that was turned down did none of what the words say.
  if (status === 'rejected') return event;
  if (written[0] && (event === 'announce' || event === 'document sent')) {
    return lookUp(WRITINGS, written[0].purpose, language) ?? words(language)('written');
  }
  const step = stepOf(process, event);
  const known = lookUp(panelOf({ process }).events, event, language) ?? lookUp(EVENTS, event, language);
  return known ?? (step ? say(step.label, language) : subject ? kindWords(subject, language) : event);
}

/** What was decided or found. */
export function particularsOf(entry: TimelineEntry, language: Language, zone: string): string[] {
  const t = words(language);
  const { reason, until, assignee, step, decision, action, key, verdict, findings, from, to, voided } =
    membersOf(entry);
  const ofStep = () => t('step', { step: String(step) });
  const particulars: Record<string, () => unknown> = {
    'postpone deadline': () => t('until', { time: formatExact(Number(until), zone) }),
    'assign cycle': () => (assignee ? t('to', { name: String(assignee) }) : t('nobody')),
    resolve: () => [reason, decision].filter(Boolean).join(': '),
    announce: () => action && undoingWords(String(action), language),
    'match result': () => key && t('match', { key: String(key), verdict: String(verdict) }),
    'migrate version': () => t('versions', { from: String(from), to: String(to) }),
    'void invoice': () => t(voided ? 'voided' : 'counts'),
    'finish step': ofStep,
    'fail step': ofStep,
    'retry step': ofStep,
  };
  const known = entry.status !== 'rejected' && Object.hasOwn(particulars, entry.event);
  return [
    entry.reason,
    known && particulars[entry.event]?.(),
    ...(Array.isArray(findings) ? findings.map((finding) => finding?.message) : []),
    ...entry.remarks,
  ].filter((each): each is string => typeof each === 'string' && each !== '');
}

/** What the person wrote. */
export function commentOf(entry: EventEntry): string | undefined {
  const { note, reason } = membersOf(entry);
  return [note, reason].find((each) => typeof each === 'string');
}
