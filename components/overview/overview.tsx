'use client';

import type { Attention, CycleSummary, Page, StateCount } from '@/server/queries/views';
import { CycleTable } from '../cycles/cycle-table';
import { counted, sentenceCase } from '../format';
import type { Snapshot } from '../live/api';
import { useSteadyPage } from '../live/live-list';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { Timestamp } from '../time/timestamp';
import { PageHeading, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { isAllClear, NeedsAttention } from './attention';
import { FirstFile } from './first-file';
import { StateChart } from './state-chart';

interface OverviewProps {
  attention: Snapshot<Attention>;
  states: Snapshot<{ items: StateCount[] }>;
  latest: Snapshot<Page<CycleSummary>>;
  /** The states of each process, in order. */
  processes: Record<string, string[]>;
  /** Whether the settings list any identifier of our own. */
  sideKnown: boolean;
}

/** Empty states keep their rows, so that a bar is always found in the same place. */
function countsOf(process: string, states: string[], items: StateCount[]): StateCount[] {
  const counts = new Map(
    states.map((state): [string, StateCount] => [state, { process, state, count: 0, phase: 'running' }]),
  );
  for (const item of items) if (item.process === process) counts.set(item.state, item);
  return [...counts.values()];
}

function Distributions({ items, processes }: Pick<OverviewProps, 'processes'> & { items: StateCount[] }) {
  const charts = [...new Set(items.map(({ process }) => process))].map((process) => {
    const counts = countsOf(process, processes[process] ?? [], items);
    return { process, counts, total: counts.reduce((sum, { count }) => sum + count, 0) };
  });
  if (charts.length === 0) return <p className="text-muted">There are only test cycles, which charts leave out.</p>;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(28rem,100%),1fr))] gap-5">
      {charts.map(({ process, counts, total }) => (
        <Section
          key={process}
          title={`${sentenceCase(process)} states`}
          aside={`${counted(total, 'cycle')}, tests left out`}
        >
          <StateChart counts={counts} />
        </Section>
      ))}
    </div>
  );
}

export function Overview(props: OverviewProps) {
  const attention = useLive(props.attention);
  const states = useLive(props.states);
  const latest = useSteadyPage(props.latest, 'cycle');
  const empty = latest.rows.length === 0;
  return (
    <>
      <Staleness of={[attention, states, latest.live]} />
      <PageHeading title="Overview">
        <span className="text-xs text-muted">
          Counted <Timestamp at={new Date(Math.min(attention.updatedAt, states.updatedAt)).toISOString()} />
        </span>
      </PageHeading>
      {!(empty && isAllClear(attention.data)) && <NeedsAttention attention={attention.data} />}
      {empty ? (
        <FirstFile />
      ) : (
        <>
          {!props.sideKnown && (
            <p className="text-muted">
              Orders are tracked as if you were the buyer, since no party is marked as yours.{' '}
              <Link href="/parties">Say which parties are you</Link>
            </p>
          )}
          <Distributions items={states.data.items} processes={props.processes} />
          <Section title="Latest cycles" aside={<Link href="/cycles">All cycles</Link>}>
            {latest.news}
            <CycleTable cycles={latest.rows} />
          </Section>
        </>
      )}
    </>
  );
}
