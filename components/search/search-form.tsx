'use client';

import Form from 'next/form';
import { useWords } from '../language';
import { searchWords } from './words';

export function SearchForm({ q }: { q?: string }) {
  const t = useWords(searchWords);
  return (
    <Form action="/search" prefetch={false} className="flex w-[min(24rem,100vw-4rem)] gap-2">
      <input
        key={q}
        name="q"
        defaultValue={q}
        required
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="search"
        aria-label={t('placeholder')}
        placeholder={t('placeholder')}
        className="field min-w-0 flex-1"
      />
      <button type="submit" className="button">
        {t('search')}
      </button>
    </Form>
  );
}
