import { createTranslator } from 'use-intl/core';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Both languages side by side, so that neither can be missing. */
export type Phrase = readonly [english: string, french: string];

export const say = ([english, french]: Phrase, language: Language): string => (language === 'fr' ? french : english);

/** Phrases in ICU's message syntax, as a function from a language to its translator. */
export function defineWords<const Phrases extends Record<string, Phrase>>(phrases: Phrases) {
  function translatorInto(language: Language) {
    const entries = Object.entries(phrases).map(([name, phrase]) => [name, say(phrase, language)]);
    // The English phrases give the arguments their types.
    const messages = Object.fromEntries(entries) as { [Name in keyof Phrases]: Phrases[Name][0] };
    return createTranslator({ locale: language, messages, timeZone: 'UTC' });
  }
  const translators: Partial<Record<Language, ReturnType<typeof translatorInto>>> = {};
  return (language: Language) => (translators[language] ??= translatorInto(language));
}
