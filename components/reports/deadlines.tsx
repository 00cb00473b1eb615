import type { ReactNode } from 'react';
import { processTitle } from '@/server/processes/vocabularies';
import { type Deadlines, HORIZONS, type Horizons } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { stepWords } from '../cycles/words';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { type Live, useLive } from '../live/use-live';
import { useClock } from '../time/clock';
import { Link } from '../ui/link';
import { href } from '../url';
import { Grid } from './grid';
import { Count, Panel, Quiet } from './parts';

const words = defineWords({
  title: ['Deadlines', 'Échéances'],
  process: ['Process', 'Processus'],
  step: ['Awaited', 'Étape attendue'],
  errors: ['Error to resolve', 'Erreur à résoudre'],
  all: ['All', 'Toutes'],
  overdue: ['Overdue', 'En retard'],
  today: ['Today', 'Ce jour'],
  week: ['This week', 'Cette semaine'],
  nextWeek: ['Next week', 'Semaine suivante'],
  zone: ['{zone} time', 'Heure {zone}'],
  none: [
    'Nothing is overdue, or due before the end of next week.',
    'Aucun retard, et aucune échéance d’ici la fin de la semaine prochaine.',
  ],
});

/** Old enough to be fetched again at once. */
const STALE_MS = 60_000;

export const inZone = (path: string, zone: string): string =>
  `${path}${path.includes('?') ? '&' : '?'}zone=${encodeURIComponent(zone)}`;

/** The server draws them in UTC, since only the browser knows the reader's zone. */
export function useDeadlines(snapshot: Snapshot<Deadlines>): Live<Deadlines> {
  const { zone } = useClock();
  const path = inZone(snapshot.path, zone);
  return useLive(zone === snapshot.data.zone ? snapshot : { ...snapshot, path, takenAt: snapshot.takenAt - STALE_MS });
}

/** One process is told step by step. Several get a row each, which leads to its steps. */
export function DeadlinesPanel({
  deadlines: { items, processes, total, zone },
  tools,
}: {
  deadlines: Deadlines;
  tools?: ReactNode;
}) {
  const [t, language] = [useWords(words), useLanguage()];
  const cellsOf = (figures: Horizons, name: string, look = '') =>
    HORIZONS.map((horizon) => (
      <Count
        key={horizon}
        figure={figures[horizon]}
        what={`${name}, ${t(horizon)}`}
        className={`${look} ${horizon === 'overdue' ? 'font-medium text-late' : ''}`}
      />
    ));
  const mixed = processes.length > 1;
  const rows = mixed
    ? processes.map(({ process, ...figures }) => {
        const title = processTitle(process, language);
        const name = (
          <Link key={process} href={href('/reports', { process })} className="hover:underline">
            {title}
          </Link>
        );
        return { key: process, name, cells: cellsOf(figures, title) };
      })
    : items.map(({ process, state, step, ...figures }) => {
        const awaited = step ? stepWords(process, step, language) : (state ?? t('errors'));
        const name = (
          <>
            {awaited} <span className="text-xs text-muted max-sm:block sm:ml-1">{step && state}</span>
          </>
        );
        return { key: `${state}`, name, cells: cellsOf(figures, `${awaited}, ${processTitle(process, language)}`) };
      });
  const all = {
    key: '',
    name: <span className="font-semibold">{t('all')}</span>,
    cells: cellsOf(total, t('all'), 'text-lg font-semibold'),
  };
  return (
    <Panel title={t('title')} note={t('zone', { zone: zone.replaceAll('_', ' ') })} tools={tools}>
      {rows.length > 0 ? (
        <Grid
          label={t('title')}
          headings={[t(mixed ? 'process' : 'step'), ...HORIZONS.map((each) => t(each))]}
          rows={[all, ...rows]}
        />
      ) : (
        <Quiet>{t('none')}</Quiet>
      )}
    </Panel>
  );
}
