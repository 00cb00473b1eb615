'use client';

import { createContext, type ReactNode, use } from 'react';
import type { Language } from '@/server/words';
import { type Formats, formatsOf } from './format';

const LanguageContext = createContext<Language>('en');

export function LanguageProvider({ language, children }: { language: Language; children: ReactNode }) {
  return <LanguageContext value={language}>{children}</LanguageContext>;
}

export const useLanguage = (): Language => use(LanguageContext);

/** The translator of what `defineWords` gave, in the reader's language. */
export function useWords<Translator>(words: (language: Language) => Translator): Translator {
  return words(useLanguage());
}

export const useFormat = (): Formats => formatsOf(useLanguage());
