// Cycles, documents, parties and instants, as a sentence names them.
import { nounOf, vocabularyOf } from '../processes/vocabularies';
import type { StepWords } from '../processes/vocabulary';
import { type Language, say } from '../words';
import { answerWords } from './answer-words';
import type { CycleSummary, DocumentSummary } from './views';

const DAYS = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
  fr: new Intl.DateTimeFormat('fr-FR', { dateStyle: 'long', timeZone: 'UTC' }),
};

/** In UTC, since the text is read elsewhere than it is written. */
export function instant(iso: string, language: Language): string {
  const day = DAYS[language].format(new Date(iso));
  const time = iso.split('T')[1]?.slice(0, 5) ?? '';
  return answerWords(language)('instant', { day: language === 'fr' ? day.replace(/^1 /, '1er ') : day, time });
}

/** French contracts "à le" and "à les". */
export const towards = (name: string, language: Language): string =>
  language === 'fr' ? `à ${name}`.replace(/^à le /, 'au ').replace(/^à les /, 'aux ') : name;

/** A noun such as `CTC invoice` keeps its capitals. */
const uncapitalised = (noun: string) =>
  noun.replace(/^\p{Lu}(?=\p{Ll}+(?![\p{L}]))/u, (letter) => letter.toLowerCase());

/** Without an article, and without a capital. */
export function titleOfCycle(cycle: CycleSummary, language: Language): string {
  const noun = uncapitalised(say(nounOf(cycle).name, language));
  const label = vocabularyOf(cycle.process).qualifier;
  const qualifier =
    cycle.qualifier && label !== 'hidden' ? ` (${label ? `${say(label, language)} ` : ''}${cycle.qualifier})` : '';
  if (language === 'en') return `${cycle.test ? 'test ' : ''}${noun} ${cycle.key}${qualifier}`;
  return `${noun}${cycle.test ? ' de test' : ''} ${cycle.key}${qualifier}`;
}

export function nameOfCycle(cycle: CycleSummary, language: Language): string {
  const title = titleOfCycle(cycle, language);
  if (language === 'en') return title;
  if (/^[aeéiou]/i.test(title)) return `l’${title}`;
  return `${nounOf(cycle).feminine ? 'la' : 'le'} ${title}`;
}

export type NamedDocument = Pick<DocumentSummary, 'kind' | 'type' | 'number' | 'nature'>;

export function nameOfDocument({ kind, nature, type, number }: NamedDocument, language: Language): string {
  const selector = (nature?.endsWith('-note') ? nature : kind).replace(/-(\w)/g, (_, letter: string) =>
    letter.toUpperCase(),
  );
  return [answerWords(language)('document', { kind: selector }), number, `(${type})`].filter(Boolean).join(' ');
}

/** A party by its name, so that the sentence holds whoever reads it. */
export function nameOfActor(cycle: CycleSummary, by: StepWords['by'], language: Language): string {
  if (typeof by !== 'string') return say(by, language);
  const role = by === 'us' ? cycle.side : by;
  const [name, identifier] = [cycle[`${role}Name`], cycle[role]];
  if (name) return name;
  const words = answerWords(language);
  return identifier ? `${words(role)} (${identifier})` : words(by);
}
