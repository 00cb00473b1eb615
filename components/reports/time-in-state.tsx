import type { ReactNode } from 'react';
import type { Diagram } from '@/server/diagram';
import type { Duration, Percentile, Period, Report } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { StateDiagram, type StateMark } from '../diagram/state-diagram';
import { useFormat, useLanguage, useWords } from '../language';
import { Link } from '../ui/link';
import type { Filters } from '../url';
import { formatDuration } from './duration';
import { Grid } from './grid';
import { Count, Panel, Quiet } from './parts';
import { PeriodChoice } from './period';
import { reportWords } from './words';

const words = defineWords({
  title: ['Time in each state', 'Temps passé dans chaque état'],
  note: ['Cycles that have left it since {day}', 'Cycles qui en sont sortis depuis le {day}'],
  median: ['Median', 'Médiane'],
  p90: ['90th percentile', '90ᵉ centile'],
  sample: ['Cycles', 'Cycles'],
  key: [
    'Median · 90th percentile. The stronger the colour, the longer the median.',
    'Médiane · 90ᵉ centile. Plus la couleur est soutenue, plus la médiane est longue.',
  ],
  mark: [
    'median and 90th percentile of {count, plural, one {# cycle} other {# cycles}}',
    'médiane et 90ᵉ centile de {count, plural, one {# cycle} other {# cycles}}',
  ],
  atLeast: ['{state}, {time} or more', '{state}, {time} ou plus'],
  none: ['No cycle has left a state in this period.', 'Aucun cycle n’a changé d’état sur cette période.'],
});

export function TimeInState({
  report,
  diagram,
  filters,
  tools,
}: {
  report: Report<Duration, Period>;
  diagram: Diagram;
  filters: Filters;
  tools: ReactNode;
}) {
  const [t, common, format, language] = [useWords(words), useWords(reportWords), useFormat(), useLanguage()];
  const timeOf = ({ seconds }: Percentile) => formatDuration(seconds, language);
  const longest = Math.max(1, ...report.items.map(({ median }) => median.seconds));
  const marks = report.items.map(({ state, count, list, median, p90 }): [string, StateMark] => [
    state,
    // The root keeps hours apart from seconds on a scale that reaches weeks.
    {
      label: `${timeOf(median)} · ${timeOf(p90)}`,
      heat: Math.sqrt(median.seconds / longest),
      href: list,
      description: t('mark', { count }),
    },
  ]);
  function slower(state: string, percentile: Percentile) {
    const description = common('figure', {
      what: t('atLeast', { state, time: timeOf(percentile) }),
      count: percentile.count,
    });
    return (
      <Link
        href={percentile.list}
        title={description}
        aria-label={description}
        data-count={percentile.count}
        className="inline-block hover:underline"
      >
        {timeOf(percentile)}
      </Link>
    );
  }
  const widest = Math.max(1, ...report.items.map(({ p90 }) => p90.seconds));
  // For the mouse: the keyboard has the same links in the figures beside it.
  const bar = ({ seconds, list }: Percentile, colour: string) => (
    <Link
      href={list}
      aria-hidden
      tabIndex={-1}
      className={`absolute inset-y-0 rounded-xs ${colour}`}
      style={{ width: `${(100 * seconds) / widest}%` }}
    />
  );
  const rows = report.items.map((item) => ({
    key: item.state,
    name: (
      <span className="flex items-center gap-4">
        <span className="shrink-0 sm:w-44">{item.state}</span>
        <span className="relative h-2.5 w-[32vw] max-w-xl max-md:hidden">
          {bar(item.p90, 'bg-running/25')}
          {bar(item.median, 'bg-running')}
        </span>
      </span>
    ),
    cells: [
      slower(item.state, item.median),
      slower(item.state, item.p90),
      <Count key="sample" figure={item} what={item.state} />,
    ],
  }));
  return (
    <Panel
      title={t('title')}
      note={t('note', { day: format.day(report.from) })}
      tools={
        <>
          <PeriodChoice filters={filters} />
          {tools}
        </>
      }
    >
      <StateDiagram diagram={diagram} label={t('title')} marks={Object.fromEntries(marks)} />
      {rows.length > 0 ? (
        <>
          <p className="px-4 pb-3 text-center text-xs text-muted">{t('key')}</p>
          <div className="border-t">
            <Grid label={t('title')} headings={[common('state'), t('median'), t('p90'), t('sample')]} rows={rows} />
          </div>
        </>
      ) : (
        <Quiet>{t('none')}</Quiet>
      )}
    </Panel>
  );
}
