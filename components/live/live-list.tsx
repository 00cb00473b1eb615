import { type ReactNode, useState } from 'react';
import type { Page } from '@/server/queries/views';
import { counted } from '../format';
import { Pager } from '../ui/pager';
import type { Filters } from '../url';
import type { Snapshot } from './api';
import { Staleness } from './staleness';
import { steadyRows } from './steady-rows';
import { useLive } from './use-live';

export interface ListProps<Row> {
  snapshot: Snapshot<Page<Row>>;
  filters: Filters;
}

/** Holds a page still while it is read, and offers the newer one. */
export function useSteadyPage<Row extends { id: string }>(snapshot: Snapshot<Page<Row>>, noun: string) {
  const live = useLive(snapshot);
  const [held, setHeld] = useState({ snapshot, page: snapshot.data });
  const catchUp = () => setHeld({ snapshot, page: live.data });
  const nothingToDisturb = held.page.items.length === 0 && live.data.items.length > 0;
  if (held.snapshot !== snapshot || nothingToDisturb) catchUp();

  const { rows, added, gone } = steadyRows(held.page.items, live.data.items);
  const news = (
    <div aria-live="polite" className="relative">
      {added + gone > 0 && (
        <button
          type="button"
          onClick={catchUp}
          className="button button-primary absolute -top-4 left-1/2 z-2 h-6 -translate-x-1/2 rounded-full text-xs"
        >
          {added > 0 ? `Show ${counted(added, `new ${noun}`)}` : `Remove ${counted(gone, noun)} no longer listed`}
        </button>
      )}
    </div>
  );
  return { live, rows, next: held.page.next, news };
}

interface LiveListProps<Row> extends ListProps<Row> {
  noun: string;
  empty: ReactNode;
  children(rows: Row[]): ReactNode;
}

export function LiveList<Row extends { id: string }>({ snapshot, filters, noun, empty, children }: LiveListProps<Row>) {
  const { live, rows, next, news } = useSteadyPage(snapshot, noun);
  return (
    <>
      <Staleness of={[live]} />
      <div className="card">
        {news}
        {rows.length > 0 ? children(rows) : empty}
      </div>
      <Pager filters={filters} shown={counted(rows.length, noun)} next={next} />
    </>
  );
}
