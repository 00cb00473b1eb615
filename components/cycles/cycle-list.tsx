'use client';

import type { CycleSummary } from '@/server/queries/views';
import { type ListProps, LiveList } from '../live/live-list';
import { NoMatch } from '../ui/no-match';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { CycleTable } from './cycle-table';

export function CycleList(list: ListProps<CycleSummary>) {
  const empty = isFiltered(list.filters) ? (
    <NoMatch title="No cycle matches these filters" path="/cycles" />
  ) : (
    <NothingYet title="No cycles yet">A cycle starts when an order or an invoice arrives.</NothingYet>
  );
  return (
    <LiveList {...list} noun="cycle" empty={empty}>
      {(cycles) => <CycleTable cycles={cycles} />}
    </LiveList>
  );
}
