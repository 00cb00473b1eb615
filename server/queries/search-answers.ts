// What to tell whoever asked, where a search leads to no cycle.
import sql from 'sql-template-tag';
import { capitalised } from '../processes/vocabularies';
import type { Services } from '../runtime/services';
import { defineWords, type Language } from '../words';
import { inEachLanguage } from './answer-words';
import { AWAITS_DISMISSAL } from './interchanges';
import { containing, MOST_EXAMINED, SHORTEST_PART } from './look-ups';
import type { Question } from './matches';
import { instant, nameOfDocument } from './naming';
import { select } from './select';
import type { DocumentSummary, HeldEvent, InterchangeSummary } from './views';

const MOST_COUNTED = 100;

const words = defineWords({
  document: [
    '{document} arrived on {at}, {status, select, held {and is on hold} rejected {and was rejected} dismissed {and was set aside by an operator} other {and is of a type that we do not follow}}.',
    'Nous avons reçu {document} le {at}. {status, select, held {Son traitement est en attente} rejected {Ce document a été rejeté} dismissed {Un opérateur a écarté ce document} other {Nous ne suivons pas ce type de document}}.',
  ],
  reason: ['The reason: {reason}.', 'Motif\u00a0: «\u00a0{reason}\u00a0».'],
  unknownOrder: [
    'It cites order {order}, which we do not know yet.',
    'La commande citée, {order}, ne nous est pas encore connue.',
  ],
  awaits: [
    '{status, select, held {It takes effect once that is settled.} other {The sender must send it again, corrected.}}',
    '{status, select, held {Il reprendra dès que ce point sera réglé.} other {L’expéditeur doit le renvoyer corrigé.}}',
  ],
  event: [
    'The event "{event}" for {cites} arrived on {at}, and is on hold.',
    'Nous avons reçu l’événement «\u00a0{event}\u00a0» pour {cites} le {at}. Son traitement est en attente.',
  ],
  file: [
    'A file that mentions "{q}" arrived on {at}, and could not be read.',
    'Nous avons reçu le {at} un fichier qui mentionne «\u00a0{q}\u00a0», mais il est illisible.',
  ],
  resend: ['The sender must send it again, corrected.', 'L’expéditeur doit le renvoyer corrigé.'],
  nothing: [
    'As of {at}, nothing has arrived that matches "{q}".',
    'Au {at}, nous n’avons rien reçu qui corresponde à «\u00a0{q}\u00a0».',
  ],
  notExactly: [
    'As of {at}, nothing has arrived under the exact reference "{q}".',
    'Au {at}, nous n’avons rien reçu sous la référence exacte «\u00a0{q}\u00a0».',
  ],
  unreadable: [
    '{count, plural, one {One file that we received could not be read, and might hold it} =100 {At least 100 files that we received could not be read, and one of them might hold it} other {# files that we received could not be read, and one of them might hold it}}.',
    '{count, plural, one {Un fichier reçu est toutefois illisible et pourrait} =100 {Au moins 100 fichiers reçus sont toutefois illisibles, et l’un d’eux pourrait} other {# fichiers reçus sont toutefois illisibles, et l’un d’eux pourrait}} contenir ce document.',
  ],
  tooLittle: [
    '"{q}" is too little to tell whether it has arrived. Please give more of the reference.',
    '«\u00a0{q}\u00a0» ne suffit pas pour savoir si nous l’avons reçu. Merci de préciser la référence.',
  ],
});

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');

/** Reasons are kept in English. French has words of its own for the commonest, and quotes the others. */
function because(reason: string | undefined, language: Language): string | undefined {
  const [, order] = /^No purchase order (\S+) is known yet$/.exec(reason ?? '') ?? [];
  if (order) return words(language)('unknownOrder', { order });
  return reason && words(language)('reason', { reason: reason.replace(/\.$/, '') });
}

/** What is wrong comes before where it is. */
function reasonOf({ status, reasons, problems }: DocumentSummary): string {
  const errors = status === 'rejected' ? problems.filter(({ severity }) => severity === 'error') : [];
  const all =
    errors.length > 0 ? errors.map(({ message, where }) => `${message.replace(/\.$/, '')} (${where})`) : reasons;
  return all.slice(0, 3).join('; ');
}

export const answersForDocument = (document: DocumentSummary) =>
  inEachLanguage((language) => {
    const { status, receivedAt } = document;
    const facts = { document: nameOfDocument(document, language), at: instant(receivedAt, language), status };
    // The reason for a dismissal is an operator's note.
    const open = status === 'held' || status === 'rejected';
    return sentences(
      capitalised(words(language)('document', facts)),
      open && because(reasonOf(document), language),
      open && words(language)('awaits', { status }),
    );
  });

export const answersForEvent = ({ event, cites, since, reason }: HeldEvent) =>
  inEachLanguage((language) =>
    sentences(words(language)('event', { event, cites, at: instant(since, language) }), because(reason, language)),
  );

export const answersForFile = (q: string, { receivedAt, problems }: InterchangeSummary) =>
  inEachLanguage((language) =>
    sentences(
      words(language)('file', { q, at: instant(receivedAt, language) }),
      because(problems[0]?.message, language),
      words(language)('resend'),
    ),
  );

/** Whether the look-ups may have stopped short of what was meant. */
async function isTooLittle(services: Services, { readings, partner }: Question): Promise<boolean> {
  const reading = readings.findLast(({ partial }) => partial);
  if (!reading) return false;
  if (reading.term.length < SHORTEST_PART) return true;
  if (!partner) return false;
  const beyond = sql`SELECT FROM reference WHERE term LIKE ${containing(reading.term)} OFFSET ${MOST_EXAMINED} LIMIT 1`;
  return (await select(services, beyond)).length > 0;
}

/** Says as of when, and owns up to the files that nobody has been able to read. */
export async function answersForNothing(
  services: Services,
  q: string,
  questions: Question[],
  longerOnesMatch: boolean,
) {
  const at = new Date().toISOString();
  const last = questions.at(-1);
  if (!longerOnesMatch && last && (await isTooLittle(services, last)))
    return inEachLanguage((language) => words(language)('tooLittle', { q }));
  const { length: count } = await select(
    services,
    sql`SELECT FROM interchange i WHERE ${AWAITS_DISMISSAL} LIMIT ${MOST_COUNTED}`,
  );
  return inEachLanguage((language) =>
    sentences(
      words(language)(longerOnesMatch ? 'notExactly' : 'nothing', { q, at: instant(at, language) }),
      count > 0 && words(language)('unreadable', { count }),
    ),
  );
}
