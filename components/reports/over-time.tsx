import { useMemo, useState } from 'react';
import type { StateFigure, Timeline } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { Link } from '../ui/link';
import type { Filters } from '../url';
import { Choice, Panel, Quiet } from './parts';
import { type Series, TimelineChart } from './timeline-chart';

const words = defineWords({
  title: ['Over time', 'Évolution'],
  note: ['At the end of each day, in UTC', 'En fin de journée, en UTC'],
  chart: [
    'States over time. The arrow keys move between bars.',
    'Évolution des états. Les flèches passent d’une barre à l’autre.',
  ],
  measure: ['Measure', 'Mesure'],
  cycles: ['Cycles', 'Cycles'],
  span: ['Span', 'Étendue'],
  days: ['{count} days', '{count} jours'],
  year: ['A year', 'Un an'],
  finished: ['With finished', 'Avec les terminés'],
  none: ['No cycle was open on these days.', 'Aucun cycle n’était en cours à ces dates.'],
});

/** Running states go from teal to violet, in their order, and error states are reds. Neighbours differ in lightness too. */
function colourOf({ phase }: StateFigure, index: number, count: number): string {
  const along = index / Math.max(count - 1, 1);
  const [hue, chroma] = {
    running: [200 + 110 * along, 0.12],
    error: [15 + 35 * along, 0.17],
    done: [150, 0.11],
    cancelled: [260, 0.02],
  }[phase];
  return `oklch(${index % 2 ? 0.56 : 0.72} ${chroma} ${hue})`;
}

interface OverTimeProps {
  timeline: Timeline;
  states: StateFigure[];
  currencies: string[];
  filters: Filters;
}

export function OverTime({ timeline, states, currencies, filters }: OverTimeProps) {
  const [t, format] = [useWords(words), useFormat()];
  const [finished, setFinished] = useState(false);
  const [pointed, setPointed] = useState<string>();
  const { days, items, currency } = timeline;
  // The same from one refresh to the next while no figure changes, so that a focused bar is not drawn anew.
  const drawn = useMemo(() => {
    const shown = states.filter(
      ({ state, final }) => (finished || !final) && items.some((item) => item.state === state),
    );
    const series = shown.map((figure): Series => {
      const alike = shown.filter(({ phase }) => phase === figure.phase);
      return { state: figure.state, colour: colourOf(figure, alike.indexOf(figure), alike.length) };
    });
    return { timeline: { days, items, currency }, series };
  }, [states, days, items, currency, finished]);
  const day = days.find((each) => each === pointed) ?? days.at(-1) ?? '';

  const tools = (
    <>
      <label className="flex items-center gap-1.5 py-1 text-xs text-muted">
        <input type="checkbox" checked={finished} onChange={({ target }) => setFinished(target.checked)} />
        {t('finished')}
      </label>
      <Choice
        label={t('measure')}
        name="measure"
        chosen={currency ?? ''}
        options={[['', t('cycles')], ...currencies.map((each): [string, string] => [each, each])]}
        filters={filters}
      />
      <Choice
        label={t('span')}
        name="every"
        chosen={String(filters.every ?? '')}
        options={[
          ['', t('days', { count: '30' })],
          ['3', t('days', { count: '90' })],
          ['12', t('year')],
        ]}
        filters={filters}
      />
    </>
  );
  return (
    <Panel title={t('title')} note={t('note')} tools={tools}>
      {drawn.series.length === 0 ? (
        <Quiet>{t('none')}</Quiet>
      ) : (
        <div className="flex max-md:flex-col">
          <TimelineChart {...drawn} label={t('chart')} onPoint={setPointed} />
          <div className="shrink-0 p-2 text-xs md:w-64 md:border-l">
            <p className="px-2 py-1.5 font-medium">{format.day(day)}</p>
            <ul>
              {drawn.series.toReversed().map(({ state, colour }) => {
                const figure = items.find((item) => item.day === day && item.state === state);
                const row = 'flex items-center gap-2 rounded px-2 py-1';
                const content = (
                  <>
                    <span className="size-2.5 shrink-0 rounded-xs" style={{ background: colour }} />
                    <span className="mr-auto truncate">{state}</span>{' '}
                    <span className="tabular-nums">
                      {figure ? (figure.amount ? format.money(figure.amount) : format.count(figure.count)) : '–'}
                    </span>
                  </>
                );
                return (
                  <li key={state}>
                    {figure ? (
                      <Link href={figure.list} data-count={figure.count} className={`${row} hover:bg-sunken`}>
                        {content}
                      </Link>
                    ) : (
                      <span className={`${row} text-muted`}>{content}</span>
                    )}
                  </li>
                );
              })}
            </ul>
          </div>
        </div>
      )}
    </Panel>
  );
}
