'use client';

import type { Diagram } from '@/server/diagram';
import { processTitle } from '@/server/processes/vocabularies';
import type { Ageing, Deadlines, Duration, Period, Report, StateFigure, Timeline } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { useLive } from '../live/use-live';
import { ExportLink } from '../ui/export-link';
import { PageHeading } from '../ui/layout';
import { Tabs } from '../ui/tabs';
import { useRefine } from '../ui/use-refine';
import { type Filters, href } from '../url';
import { AgeingPanel } from './ageing';
import { DeadlinesPanel, inZone, useDeadlines } from './deadlines';
import { OverTime } from './over-time';
import { Choice, CountedAt, Lag, Panel } from './parts';
import { StateChart } from './state-chart';
import { TimeInState } from './time-in-state';
import { reportWords } from './words';

const words = defineWords({
  asOf: ['As of', 'À la date du'],
  backToNow: ['Back to now', 'Revenir au présent'],
  byCount: ['Cycles by state', 'Cycles par état'],
  byMoney: ['Money by state', 'Montants par état'],
  currency: ['Currency', 'Devise'],
  now: ['Now, without tests', 'À présent, hors tests'],
  past: ['At the end of {day}, in UTC', 'Le {day} en fin de journée, en UTC'],
  unpriced: [
    '{currency} · {count, plural, one {# cycle has} other {# cycles have}} no currency',
    '{currency} · {count, plural, one {# cycle} other {# cycles}} sans devise',
  ],
});

interface ProcessReportProps {
  process: string;
  processes: string[];
  diagram: Diagram;
  filters: Filters;
  states: Snapshot<Report<StateFigure>>;
  timeline: Snapshot<Timeline>;
  ageing: Snapshot<Report<Ageing>>;
  deadlines: Snapshot<Deadlines>;
  durations: Snapshot<Report<Duration, Period>>;
}

/** The most used first. */
function currenciesOf(states: StateFigure[]): string[] {
  const uses = new Map<string, number>();
  for (const { currency, count } of states.flatMap(({ money }) => money))
    uses.set(currency, (uses.get(currency) ?? 0) + count);
  return [...uses].sort((a, b) => b[1] - a[1]).map(([currency]) => currency);
}

function DayField({ filters, today }: { filters: Filters; today: string }) {
  const [t, refine] = [useWords(words), useRefine(filters)];
  return (
    <form className="flex items-center gap-2" onSubmit={(event) => event.preventDefault()}>
      <label className="flex items-center gap-2 text-muted">
        {t('asOf')}
        <input
          type="date"
          min="1970-01-01"
          max={today}
          defaultValue={String(filters.day ?? '')}
          // A year that is still being typed is out of range.
          onChange={({ target }) => target.validity.valid && refine({ day: target.value })}
          // Back and Forward change the address without the field.
          ref={(field) => {
            if (field && field !== document.activeElement) field.value = String(filters.day ?? '');
          }}
          className={`field ${filters.day ? 'border-accent text-ink' : ''}`}
        />
      </label>
      {filters.day && (
        <button type="button" className="button" onClick={() => refine({ day: undefined })}>
          {t('backToNow')}
        </button>
      )}
    </form>
  );
}

export function ProcessReport({ process, processes, diagram, filters, ...snapshots }: ProcessReportProps) {
  const [t, common, format, language] = [useWords(words), useWords(reportWords), useFormat(), useLanguage()];
  const states = useLive(snapshots.states);
  const timeline = useLive(snapshots.timeline);
  const ageing = useLive(snapshots.ageing);
  const deadlines = useDeadlines(snapshots.deadlines);
  const durations = useLive(snapshots.durations);
  const all = [states, timeline, ageing, deadlines, durations];

  // An error state has a bar only while a cycle is in it. The others keep their places.
  const shown = states.data.items.filter(({ phase, count }) => phase !== 'error' || count > 0);
  const currencies = currenciesOf(shown);
  const currency = currencies.find((each) => each === filters.currency) ?? currencies[0];
  const unpriced = shown.reduce(
    (sum, { count, money }) => money.reduce((left, each) => left - each.count, sum + count),
    0,
  );
  return (
    <>
      <Lag of={all} />
      <PageHeading title={common('reports')} beside={<CountedAt of={all} />}>
        <DayField filters={filters} today={new Date(snapshots.states.takenAt).toISOString().slice(0, 10)} />
      </PageHeading>
      <Tabs
        label={common('process')}
        tabs={processes.map((each) => ({
          href: href('/reports', { ...filters, process: each, currency: undefined, measure: undefined }),
          current: each === process,
          label: processTitle(each, language),
        }))}
      />
      <div className={`grid gap-5 ${currency ? 'lg:grid-cols-2' : ''}`}>
        <Panel
          title={t('byCount')}
          note={filters.day ? t('past', { day: format.day(String(filters.day)) }) : t('now')}
          tools={<ExportLink path={snapshots.states.path} />}
        >
          <StateChart states={shown} />
        </Panel>
        {currency && (
          <Panel
            title={t('byMoney')}
            note={unpriced > 0 ? t('unpriced', { currency, count: unpriced }) : currency}
            tools={
              <Choice
                label={t('currency')}
                name="currency"
                chosen={currency}
                options={currencies.map((each) => [each, each])}
                filters={filters}
              />
            }
          >
            <StateChart states={shown} currency={currency} />
          </Panel>
        )}
      </div>
      <OverTime timeline={timeline.data} states={states.data.items} currencies={currencies} filters={filters} />
      {!filters.day && (
        <>
          <div className="grid gap-5 xl:grid-cols-2">
            <AgeingPanel items={ageing.data.items} tools={<ExportLink path={snapshots.ageing.path} />} />
            <DeadlinesPanel
              deadlines={deadlines.data}
              tools={<ExportLink path={inZone(snapshots.deadlines.path, deadlines.data.zone)} />}
            />
          </div>
          <TimeInState
            report={durations.data}
            diagram={diagram}
            filters={filters}
            tools={<ExportLink path={snapshots.durations.path} />}
          />
        </>
      )}
    </>
  );
}
