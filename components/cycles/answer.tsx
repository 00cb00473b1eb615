'use client';

import { useState } from 'react';
import { defineWords, LANGUAGES, type Language } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { CopyButton } from '../ui/copy-button';

const words = defineWords({
  copy: ['Copy the answer', 'Copier la réponse'],
  language: ['Language of the answer', 'Langue de la réponse'],
});

const NAMES = { en: 'English', fr: 'Français' };

interface AnswerProps {
  answers: Record<Language, string>;
  /** A remark beside the buttons. With one, even an empty one, they stand under the text. */
  aside?: string;
}

/** The sentences to send to whoever asked where it is, in their language, which may not be the console's. */
export function Answer({ answers, aside }: AnswerProps) {
  const t = useWords(words);
  const own = useLanguage();
  const [chosen, choose] = useState<Language>();
  const language = chosen ?? own;
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-6 gap-y-2 px-4 py-3">
      <p
        lang={language}
        className={`min-w-0 grow text-[0.9375rem] leading-relaxed wrap-anywhere ${aside === undefined ? 'basis-96' : 'basis-full'}`}
      >
        {answers[language]}
      </p>
      {aside && <div className="min-w-0 flex-1 text-xs text-muted">{aside}</div>}
      <div className="flex items-center gap-2">
        <fieldset aria-label={t('language')} className="flex h-8 rounded-md border bg-sunken p-0.5">
          {LANGUAGES.map((each) => (
            <button
              key={each}
              type="button"
              lang={each}
              aria-label={NAMES[each]}
              aria-pressed={each === language}
              onClick={() => choose(each)}
              className="rounded px-2 text-xs font-medium text-muted uppercase hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink ring-edge aria-pressed:ring-1"
            >
              {each}
            </button>
          ))}
        </fieldset>
        <span data-copy-answer>
          <CopyButton text={answers[language]} label={t('copy')} />
        </span>
      </div>
    </div>
  );
}
