'use client';

import { useRouter } from 'next/navigation';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { PREFERENCES, type Preferences } from './preferences';

const words = defineWords({
  language: ['Language', 'Langue'],
  en: ['English', 'English'],
  fr: ['Français', 'Français'],
  theme: ['Theme', 'Thème'],
  system: ['Automatic', 'Automatique'],
  light: ['Light', 'Clair'],
  dark: ['Dark', 'Sombre'],
  density: ['Rows', 'Lignes'],
  normal: ['Normal', 'Normales'],
  compact: ['Compact', 'Compactes'],
});

const YEAR_SECONDS = 365 * 86_400;

export function PreferenceField({ name, value }: { name: keyof Preferences; value: string }) {
  const t = useWords(words);
  const router = useRouter();

  function choose(chosen: string) {
    // biome-ignore lint/suspicious/noDocumentCookie: browsers keep the Cookie Store API from pages on plain HTTP
    document.cookie = `edicycle.${name}=${chosen}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    router.refresh();
  }

  return (
    <fieldset>
      <legend className="mb-1 text-xs text-muted">{t(name)}</legend>
      <div className="flex rounded-md bg-sunken p-0.5">
        {PREFERENCES[name].map((option) => (
          <label
            key={option}
            className="relative flex-1 rounded px-3 py-1 text-center text-muted outline-accent has-checked:bg-surface has-checked:text-ink has-checked:shadow-sm has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              defaultChecked={option === value}
              onChange={() => choose(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {t(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
