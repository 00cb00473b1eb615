import { PLAIN_DETAILS } from '@/server/processes/purchase-order/plain-details';
import { capitalised, nounOf, reasonWords, stepOf, vocabularyOf } from '@/server/processes/vocabularies';
import type { CycleSummary, EscalationView } from '@/server/queries/views';
import { type Language, say } from '@/server/words';
import { formatsOf } from '../format';

const toldIn = (cycle: CycleSummary, language: Language) => (language === 'fr' ? cycle.french : cycle);

/** A detail is kept in English, and is left out where it repeats the cause that the page gives in full. */
export function escalationWords(
  cycle: CycleSummary,
  { reason, detail }: EscalationView,
  language: Language,
): string | null {
  const clause = reasonWords(cycle.process, reason, language);
  if (!clause) return detail;
  if (!detail || detail === cycle.progress) return `${capitalised(clause)}.`;
  if (language === 'en') return detail;
  // What was owed when it was raised is kept only in the detail.
  const [, amount, currency] = /^(-?\d+(?:\.\d+)?)(?: (\S+))? is outstanding$/.exec(detail) ?? [];
  if (amount) return `${capitalised(clause)}. Reste dû\u00a0: ${formatsOf(language).money(amount, currency ?? null)}.`;
  return detail === PLAIN_DETAILS[reason]
    ? `${capitalised(clause)}.`
    : `${capitalised(clause)} («\u00a0${detail}\u00a0»).`;
}

/** A user's own steps keep their names. */
export function stepWords(process: string, step: string, language: Language): string {
  const words = stepOf(process, step);
  return words ? say(words.label, language) : step;
}

/** The progress that fits a cell, such as `4 of 10 shipped`. */
export function cycleProgress(cycle: CycleSummary, language: Language): string | null {
  return vocabularyOf(cycle.process).progressIsCause ? null : toldIn(cycle, language).progress;
}

/** What is too long for a cell: why it stands where it does, and its open escalations. */
export function cycleNote(cycle: CycleSummary, language: Language): string | null {
  const { progress, trouble } = toldIn(cycle, language);
  const cause = vocabularyOf(cycle.process).progressIsCause && progress && capitalised(progress);
  return [cause, trouble].filter(Boolean).join(say(['; ', '\u00a0; '], language)) || null;
}

export function kindOf(cycle: Pick<CycleSummary, 'process' | 'nature'>, language: Language): string {
  return say(nounOf(cycle).name, language);
}

export function cycleName({ process, key, qualifier }: Pick<CycleSummary, 'process' | 'key' | 'qualifier'>): string {
  return qualifier && vocabularyOf(process).qualifier !== 'hidden' ? `${key} / ${qualifier}` : key;
}
