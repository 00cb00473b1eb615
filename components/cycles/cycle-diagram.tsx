import { capitalised, stateWords } from '@/server/processes/vocabularies';
import { defineWords } from '@/server/words';
import { StateDiagram, type StateMark } from '../diagram/state-diagram';
import { useFormat, useLanguage, useWords } from '../language';
import { useClock } from '../time/clock';
import { formatExact } from '../time/format';
import { type Filters, refine } from '../url';
import type { PanelProps } from './panels';
import { useOverdue } from './status';

const words = defineWords({
  label: ['States', 'États'],
  overdue: ['overdue', 'en retard'],
});

/** The cycle's own definition, with the path that it took. A state that it has been in narrows the timeline. */
export function CycleDiagram({ cycle, filters }: PanelProps & { filters: Filters }) {
  const [t, language, { locale }, { zone }] = [useWords(words), useLanguage(), useFormat(), useClock()];
  const overdue = useOverdue(cycle);
  const days = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: zone });
  const marks = cycle.path.visits.map(({ state, at, times }): [string, StateMark] => {
    const meaning = stateWords({ ...cycle, state }, language);
    const late = overdue && state === cycle.state && t('overdue');
    return [
      state,
      {
        label: days.format(Date.parse(at)) + (times > 1 ? ` · ${times}×` : ''),
        description: [formatExact(Date.parse(at), zone), meaning && capitalised(meaning), late]
          .filter(Boolean)
          .join(', '),
        href: refine(`/cycles/${cycle.id}`, filters, { state: filters.state === state ? undefined : state }),
      },
    ];
  });
  return (
    <StateDiagram
      diagram={cycle.diagram}
      label={t('label')}
      current={cycle.state}
      tone={overdue && cycle.phase === 'running' ? 'late' : cycle.phase}
      taken={cycle.path.moves}
      marks={Object.fromEntries(marks)}
      selected={filters.state?.toString()}
    />
  );
}
