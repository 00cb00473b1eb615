import type { ReactNode } from 'react';
import type { Age, Ageing } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Grid } from './grid';
import { Count, Panel, Quiet } from './parts';
import { reportWords } from './words';

const words = defineWords({
  title: ['Ageing', 'Ancienneté'],
  note: ['Days in the current state', 'Jours dans l’état actuel'],
  days: ['{state}, {band} days', '{state}, {band} jours'],
  none: ['No cycle is open.', 'Aucun cycle n’est en cours.'],
});

const bandOf = ({ least, most }: Age): string =>
  most === null ? `${least}+` : most === least ? `${least}` : `${least}–\u2060${most}`;

export function AgeingPanel({ items, tools }: { items: Ageing[]; tools: ReactNode }) {
  const [t, common] = [useWords(words), useWords(reportWords)];
  const greatest = Math.max(...items.flatMap(({ ages }) => ages.map(({ count }) => count)));
  const rows = items.map(({ state, phase, ages }) => ({
    key: state,
    name: <span className={phase === 'error' ? 'text-error' : undefined}>{state}</span>,
    cells: ages.map((age) => (
      <span
        key={age.least}
        className="-mx-0.5 -my-0.5 block rounded px-0.5 py-0.5 sm:-mx-1.5 sm:min-w-10 sm:px-1.5"
        style={{
          background: `color-mix(in oklab, var(--color-${phase}) ${Math.round(30 * Math.sqrt(age.count / greatest))}%, transparent)`,
        }}
      >
        <Count figure={age} what={t('days', { state, band: bandOf(age) })} className="w-full" />
      </span>
    )),
  }));
  return (
    <Panel title={t('title')} note={t('note')} tools={tools}>
      {items[0] ? (
        <Grid label={t('title')} headings={[common('state'), ...items[0].ages.map(bandOf)]} rows={rows} />
      ) : (
        <Quiet>{t('none')}</Quiet>
      )}
    </Panel>
  );
}
