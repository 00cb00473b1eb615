// The words for any process, a user's own included. It imports no process's code, so that the browser may use it.
import { FINISH_STEP, TIMEOUT } from '../engine/reserved';
import { type Language, type Phrase, say } from '../words';
import { ctcVocabulary } from './ctc-invoice/vocabulary';
import { invoiceVocabulary } from './inbound-invoice/vocabulary';
import { visitVocabulary } from './punchout/vocabulary';
import { orderVocabulary } from './purchase-order/vocabulary';
import { stockVocabulary } from './vmi/vocabulary';
import type { Noun, StepWords, Vocabulary } from './vocabulary';

const BUILT_IN: Record<string, Vocabulary> = {
  'ctc-invoice': ctcVocabulary,
  'inbound-invoice': invoiceVocabulary,
  'purchase-order': orderVocabulary,
  punchout: visitVocabulary,
  vmi: stockVocabulary,
};

/** What the engine itself awaits or escalates, in any process. */
const COMMON_STEPS: Record<string, StepWords> = {
  [FINISH_STEP]: {
    label: ['Undoing step', 'Étape d’annulation'],
    what: ['the current step of its cancellation', 'l’étape en cours de son annulation'],
    by: 'us',
    internal: true,
  },
  [TIMEOUT]: {
    label: ['Time limit', 'Fin du délai'],
    what: ['the end of its time limit', 'la fin de son délai'],
    by: 'us',
    internal: true,
  },
};
const COMMON_REASONS: Record<string, Phrase> = {
  approval: ['a cancellation awaits approval', 'une annulation attend une approbation'],
  'step-late': ['a step of the cancellation is overdue', 'une étape de l’annulation est en retard'],
  'compensation-failed': ['a step of the cancellation has failed', 'une étape de l’annulation a échoué'],
  conflict: ['two documents conflict', 'deux documents sont en conflit'],
  'document-rejected': ['one of its documents was rejected', 'un de ses documents a été rejeté'],
  'ambiguous-credit': ['the sign of a credit note is in doubt', 'le signe d’un avoir est incertain'],
};

/** A user may name a state `constructor`. */
const entryOf = <Entry>(table: Record<string, Entry> | undefined, name: string | null | undefined) =>
  table && name && Object.hasOwn(table, name) ? table[name] : undefined;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A user's own definition is spoken of by its own names. */
export function vocabularyOf(process: string): Vocabulary {
  const known = entryOf(BUILT_IN, process);
  if (known) return known;
  const name = process.replace(/[-_]/g, ' ');
  const title = capitalised(name);
  return { title: [title, title], noun: { name: [title, `Cycle ${name}`] }, states: {}, steps: {}, reasons: {} };
}

export const processTitle = (process: string, language: Language): string => say(vocabularyOf(process).title, language);

interface Kind {
  process: string;
  nature?: string | null;
}

export function nounOf({ process, nature }: Kind): Noun {
  const { noun, natures } = vocabularyOf(process);
  return entryOf(natures, nature) ?? noun;
}

/** Makes French words agree with the cycle's noun. */
export const agreeing = (cycle: Kind, phrase: Phrase, language: Language): string =>
  say(phrase, language).replaceAll('(e)', nounOf(cycle).feminine ? 'e' : '');

/** What follows "It is". Nothing for a state of a user's own. */
export function stateWords(
  cycle: Kind & { state: string },
  language: Language,
  audience: 'is' | 'shared' = 'is',
): string | undefined {
  const words = entryOf(vocabularyOf(cycle.process).states, cycle.state);
  return words && agreeing(cycle, words[audience] ?? words.is, language);
}

export const isInternalState = (process: string, state: string): boolean =>
  entryOf(vocabularyOf(process).states, state)?.shared !== undefined;

export const stepOf = (process: string, step: string): StepWords | undefined =>
  entryOf(vocabularyOf(process).steps, step) ?? entryOf(COMMON_STEPS, step);

/** A clause without a capital. Nothing for a reason of a user's own. */
export function reasonWords(process: string, reason: string, language: Language): string | undefined {
  const phrase = entryOf(vocabularyOf(process).reasons, reason) ?? entryOf(COMMON_REASONS, reason);
  return phrase && say(phrase, language);
}

/** Why a test cycle goes no further, if it has gone as far as it can. */
export function restOfTest({ process, test, state }: Kind & { test: boolean; state: string }): Phrase | undefined {
  const { testsRest } = vocabularyOf(process);
  return test && testsRest?.state === state ? testsRest.because : undefined;
}
