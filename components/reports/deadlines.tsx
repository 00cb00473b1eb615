import { processTitle } from '@/server/processes/vocabularies';
import { type Deadlines, HORIZONS, type Horizons } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { stepWords } from '../cycles/words';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { type Live, useLive } from '../live/use-live';
import { useClock } from '../time/clock';
import { Grid } from './grid';
import { Count, Panel, Quiet } from './parts';

const words = defineWords({
  title: ['Deadlines', 'Échéances'],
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

/** The server draws them in UTC, since only the browser knows the reader's zone. */
export function useDeadlines(snapshot: Snapshot<Deadlines>): Live<Deadlines> {
  const { zone } = useClock();
  const path = `${snapshot.path}${snapshot.path.includes('?') ? '&' : '?'}zone=${encodeURIComponent(zone)}`;
  return useLive(zone === snapshot.data.zone ? snapshot : { ...snapshot, path, takenAt: snapshot.takenAt - STALE_MS });
}

export function DeadlinesPanel({ deadlines: { items, total, zone } }: { deadlines: Deadlines }) {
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
  const mixed = new Set(items.map(({ process }) => process)).size > 1;
  const rows = items.map((item) => {
    const { process, state, step } = item;
    const awaited = step ? stepWords(process, step, language) : (state ?? t('errors'));
    const place = mixed ? processTitle(process, language) : step && state;
    const ambiguous =
      step && mixed && items.some((other) => other !== item && other.process === process && other.step === step);
    const name = (
      <>
        {awaited} <span className="text-xs text-muted max-sm:block sm:ml-1">{ambiguous ? state : place}</span>
      </>
    );
    return { key: `${state} ${process}`, name, cells: cellsOf(item, `${awaited}, ${processTitle(process, language)}`) };
  });
  const all = {
    key: '',
    name: <span className="font-semibold">{t('all')}</span>,
    cells: cellsOf(total, t('all'), 'text-lg font-semibold'),
  };
  return (
    <Panel title={t('title')} note={t('zone', { zone: zone.replaceAll('_', ' ') })}>
      {rows.length > 0 ? (
        <Grid label={t('title')} headings={[t('step'), ...HORIZONS.map((each) => t(each))]} rows={[all, ...rows]} />
      ) : (
        <Quiet>{t('none')}</Quiet>
      )}
    </Panel>
  );
}
