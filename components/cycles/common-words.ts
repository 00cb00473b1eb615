import { defineWords, type Language, type Phrase, say } from '@/server/words';

export const commonWords = defineWords({
  reason: ['Reason', 'Motif'],
  note: ['Note', 'Note'],
  retry: ['Retry', 'Réessayer'],
  about: ['{action}: {name}', '{action} : {name}'],
});

/** The name may be a user's own, such as `constructor`. */
export function lookUp(phrases: Record<string, Phrase> | undefined, name: string, language: Language) {
  const phrase = phrases && Object.hasOwn(phrases, name) ? phrases[name] : undefined;
  return phrase && say(phrase, language);
}
