import { agreeing, capitalised, restOfTest, stateWords, stepOf, vocabularyOf } from '../processes/vocabularies';
import { type Language, say } from '../words';
import { answerWords, inEachLanguage } from './answer-words';
import type { LoadedCycle } from './cycle-summary';
import { instant, type NamedDocument, nameOfActor, nameOfCycle, nameOfDocument, towards } from './naming';
import { troubleOf } from './trouble';

/** What was asked about, where that is not the cycle's own key. */
export interface Asked {
  /** The reference, unless it is the document's own number. */
  reference?: string;
  document?: NamedDocument;
}

function subjectOf({ summary }: LoadedCycle, { reference, document }: Asked, language: Language): string {
  const words = answerWords(language);
  const cycle = nameOfCycle(summary, language);
  const belongs = (asked: string) => words('belongs', { asked, cycle: towards(cycle, language) });
  if (!document) return reference ? belongs(words('reference', { reference })) : cycle;
  if (reference) return belongs(words('referenceIn', { reference, document: nameOfDocument(document, language) }));
  // What is asked for by its own number is not said to belong to itself.
  return document.number === summary.key ? cycle : belongs(nameOfDocument(document, language));
}

function standing(cycle: LoadedCycle, asked: Asked, language: Language): string {
  const { summary, figures } = cycle;
  const words = answerWords(language);
  const plain = figures?.is ? agreeing(summary, figures.is, language) : stateWords(summary, language);
  const facts = {
    subject: subjectOf(cycle, asked, language),
    state: summary.state,
    since: instant(summary.since, language),
  };
  const status = capitalised(plain ? words('is', { ...facts, words: plain }) : words('isPlain', facts));
  const progress = figures?.progress && say(figures.progress, language).replace(/\.$/, '');
  const { progressIsCause } = vocabularyOf(summary.process);
  // An internal remark on a cycle that goes well explains nothing to whoever asked.
  const beside = progressIsCause && figures?.sharedProgress === null && summary.phase !== 'error';
  if (!progress || beside) return `${status}.`;
  return progressIsCause ? `${status}. ${capitalised(progress)}.` : words('progress', { status, progress });
}

function attention({ summary, definition, snapshot, failedDelivery }: LoadedCycle, language: Language) {
  const words = answerWords(language);
  // The outlook tells of an approval that is awaited.
  const escalations = snapshot.escalations.filter(({ reason }) => reason !== 'approval');
  const all = [
    troubleOf(definition, { ...snapshot, escalations }, summary.progress, language),
    failedDelivery && words('undelivered'),
  ].filter(Boolean);
  const trouble = all
    .join(say(['; ', '\u00a0; '], language))
    .replace(/(^|; )(\p{Lu}['’\p{Ll}]*[ ’])/gu, (start) => start.toLowerCase());
  return trouble ? words('attention', { trouble }) : undefined;
}

/** What is awaited, from whom and by when. Of a user's own step, nobody knows who must take it. */
export function awaitedOf({ summary, figures }: LoadedCycle, language: Language) {
  if (!summary.next) return undefined;
  const { step, deadline } = summary.next;
  const known = figures?.next ?? stepOf(summary.process, step);
  if (!known) return { what: answerWords(language)('ownStep', { step }), who: null, deadline, internal: true };
  const types = known.types ?? {};
  const type = figures?.standard ? types[figures.standard] : Object.values(types)[0];
  const what = `${say(known.what, language)}${type ? ` (${type})` : ''}`;
  return { what, who: nameOfActor(summary, known.by, language), deadline, internal: known.internal === true };
}

function outlook(cycle: LoadedCycle, language: Language, now: number): string | undefined {
  const { summary, snapshot } = cycle;
  const words = answerWords(language);
  const rest = restOfTest(summary);
  if (rest) return say(rest, language);
  if (snapshot.compensations?.some(({ status }) => status === 'awaiting-approval'))
    return words(snapshot.cancelled ? 'furtherPlan' : 'cancellation');
  const awaited = awaitedOf(cycle, language);
  if (!awaited) {
    if (attention(cycle, language)) return undefined;
    return words(summary.phase === 'error' ? 'needsOperator' : 'ended');
  }
  const { what, who, deadline } = awaited;
  const step = who ? words('nextBy', { what, who: towards(who, language) }) : words('next', { what });
  if (!deadline) return `${step}.`;
  return words(Date.parse(deadline) <= now ? 'overdue' : 'due', { step, deadline: instant(deadline, language) });
}

/** A few sentences to send to whoever asked where something is. */
function answerFor(cycle: LoadedCycle, language: Language, asked: Asked, now: number): string {
  return [standing(cycle, asked, language), attention(cycle, language), outlook(cycle, language, now)]
    .filter(Boolean)
    .join(' ');
}

export const answersFor = (cycle: LoadedCycle, asked: Asked = {}): Record<Language, string> =>
  inEachLanguage((language) => answerFor(cycle, language, asked, Date.now()));
