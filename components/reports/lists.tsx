'use client';

import type { Counted, Risks } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { CycleTable } from '../cycles/cycle-table';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { LiveList } from '../live/live-list';
import { useLive } from '../live/use-live';
import { Timestamp } from '../time/timestamp';
import { Callout, Placeholder } from '../ui/notice';
import type { Filters } from '../url';
import { Behind } from './parts';
import { reportWords } from './words';

const words = defineWords({
  none: ['No cycle is behind this figure', 'Aucun cycle ne correspond à ce chiffre'],
  horizon: [
    'Only the nearest deadlines were examined, up to',
    'Seules les échéances les plus proches ont été examinées, jusqu’au',
  ],
});

function Tally({ count }: { count: number }) {
  return <span data-tally={count}>{useWords(reportWords)('cycles', { count })}</span>;
}

export function CountedList({ snapshot, filters }: { snapshot: Snapshot<Counted>; filters: Filters }) {
  const report = useLive(snapshot).data;
  const empty = <Placeholder icon="search" title={useWords(words)('none')} />;
  return (
    <>
      <Behind report={report} />
      <LiveList snapshot={snapshot} filters={filters} summary={<Tally count={report.count} />} empty={empty}>
        {(cycles) => <CycleTable cycles={cycles} />}
      </LiveList>
    </>
  );
}

export function RiskList({ snapshot, filters }: { snapshot: Snapshot<Risks>; filters: Filters }) {
  const [t, common, language] = [useWords(words), useWords(reportWords), useLanguage()];
  const report = useLive(snapshot).data;
  return (
    <>
      <Behind report={report} />
      {report.horizon && (
        <Callout tone="running">
          {t('horizon')} <Timestamp at={report.horizon} exact />.
        </Callout>
      )}
      <LiveList
        snapshot={snapshot}
        filters={filters}
        summary={<Tally count={report.count} />}
        empty={<Placeholder icon="check" tone="done" title={common('noRisk')} />}
      >
        {(cycles) => <CycleTable cycles={cycles} why={({ risk }) => risk.reason[language]} />}
      </LiveList>
    </>
  );
}
