'use client';

import type { QueueCounts } from '@/server/queries/queue/views';
import type { CycleSummary, Page } from '@/server/queries/views';
import type { Deadlines, Report, Risks, Silence, StateFigure } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { CycleTable } from '../cycles/cycle-table';
import { useWords } from '../language';
import type { Snapshot } from '../live/api';
import { useSteadyPage } from '../live/live-list';
import { useLive } from '../live/use-live';
import { DeadlinesPanel, useDeadlines } from '../reports/deadlines';
import { CountedAt, Lag, Panel } from '../reports/parts';
import { RisksPanel, SilencePanel } from '../reports/watch';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { NeedsAttention } from './attention';
import { Distributions } from './distributions';
import { FirstFile } from './first-file';

const words = defineWords({
  title: ['Overview', 'Vue d’ensemble'],
  noSide: [
    'Orders are tracked as if you were the buyer, since no party is marked as yours.',
    'Les commandes sont suivies comme si vous étiez l’acheteur, car aucune partie n’est désignée comme la vôtre.',
  ],
  saySide: ['Say which parties are you', 'Indiquer quelles parties sont les vôtres'],
  latest: ['Latest cycles', 'Derniers cycles'],
  all: ['All cycles', 'Tous les cycles'],
});

interface OverviewProps {
  attention: Snapshot<QueueCounts>;
  deadlines: Snapshot<Deadlines>;
  risks: Snapshot<Risks>;
  silent: Snapshot<Report<Silence>>;
  states: Snapshot<Report<StateFigure>>;
  latest: Snapshot<Page<CycleSummary>>;
  /** Whether the settings list any identifier of our own. */
  sideKnown: boolean;
}

export function Overview(props: OverviewProps) {
  const t = useWords(words);
  const attention = useLive(props.attention);
  const deadlines = useDeadlines(props.deadlines);
  const [risks, silent, states] = [useLive(props.risks), useLive(props.silent), useLive(props.states)];
  const latest = useSteadyPage(props.latest);
  const reports = [deadlines, risks, silent, states];
  const empty = latest.rows.length === 0;
  const watching = risks.data.count + silent.data.items.length > 0;
  const all = (
    <Link href="/cycles" className="link py-1 text-xs">
      {t('all')}
    </Link>
  );
  return (
    <>
      <Lag of={reports} others={[attention, latest.live]} />
      <PageHeading title={t('title')} beside={<CountedAt of={reports} />} />
      {!(empty && attention.data.total === 0) && <NeedsAttention counts={attention.data} />}
      {empty ? (
        <FirstFile />
      ) : (
        <>
          {!props.sideKnown && (
            <p className="text-muted">
              {t('noSide')} <Link href="/parties">{t('saySide')}</Link>
            </p>
          )}
          <div className={`grid gap-5 ${watching ? 'xl:grid-cols-[7fr_5fr]' : ''}`}>
            <DeadlinesPanel deadlines={deadlines.data} />
            {watching && (
              <div className="grid min-w-0 gap-5">
                {risks.data.count > 0 && <RisksPanel risks={risks.data} />}
                {silent.data.items.length > 0 && <SilencePanel silent={silent.data} most={2} />}
              </div>
            )}
          </div>
          <Distributions figures={states.data.items} />
          <Panel title={t('latest')} tools={all}>
            {latest.news}
            <CycleTable cycles={latest.rows} />
          </Panel>
        </>
      )}
    </>
  );
}
