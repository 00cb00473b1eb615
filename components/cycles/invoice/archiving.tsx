import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../../language';
import { Section } from '../../ui/layout';
import type { PanelProps } from '../panels';

const words = defineWords({
  title: ['Archive', 'Archive'],
  original: ['Original file', 'Fichier d’origine'],
  history: ['History', 'Historique'],
  kept: ['In {vault} until {day}', 'Dans {vault} jusqu’au {day}'],
  later: ['Its history is archived when it ends.', 'Son historique sera archivé à la clôture.'],
  none: ['Nothing of it is in the archive yet.', 'Rien n’est encore archivé.'],
});

export function Archiving({ cycle: { archived, test, state } }: PanelProps) {
  const [t, format] = [useWords(words), useFormat()];
  if (test && archived.length === 0) return null;
  return (
    <Section title={t('title')}>
      <ul className="divide-y text-[0.8125rem] leading-5 *:px-4 *:py-2.5">
        {archived.map(({ kind, name, vault, retainUntil }) => (
          <li key={name}>
            <p className="font-medium">{t(kind)}</p>
            <p className="text-muted">{t('kept', { vault, day: format.day(retainUntil.slice(0, 10)) })}</p>
            <p title={name} className="reference truncate text-muted">
              {name}
            </p>
          </li>
        ))}
        {state !== 'Archived' && <li className="text-muted">{t(archived.length > 0 ? 'later' : 'none')}</li>}
      </ul>
    </Section>
  );
}
