'use client';

import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { localZone, useClock } from './clock';

const words = defineWords({
  exact: ['Show exact times', 'Afficher les heures exactes'],
  zone: ['Time zone', 'Fuseau horaire'],
});

/** Lists the browser's zones, so it must not be rendered on the server. */
export function TimeSettings() {
  const { zone, exact, prefer } = useClock();
  const t = useWords(words);
  const zones = new Set([localZone(), 'UTC', zone, ...Intl.supportedValuesOf('timeZone')]);
  return (
    <>
      <label className="flex items-center gap-2">
        <input type="checkbox" checked={exact} onChange={(event) => prefer({ exact: event.target.checked })} />
        {t('exact')}
      </label>
      <label className="grid gap-1">
        <span className="text-xs text-muted">{t('zone')}</span>
        <select value={zone} onChange={(event) => prefer({ zone: event.target.value })} className="field w-full">
          {[...zones].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    </>
  );
}
