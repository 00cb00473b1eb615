import { type ReactNode, useState } from 'react';
import type { Page } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Pager } from '../ui/pager';
import type { Filters } from '../url';
import type { Snapshot } from './api';
import { ListTools } from './list-tools';
import { Staleness } from './staleness';
import { steadyRows } from './steady-rows';
import { useLive } from './use-live';

const words = defineWords({
  added: [
    'Show {count, plural, one {# new row} other {# new rows}}',
    'Afficher {count, plural, one {# nouvelle ligne} other {# nouvelles lignes}}',
  ],
  gone: [
    'Remove {count, plural, one {# row} other {# rows}} no longer listed',
    'Retirer {count, plural, one {# ligne sortie} other {# lignes sorties}} de la liste',
  ],
});

export interface ListProps<Row> {
  snapshot: Snapshot<Page<Row>>;
  filters: Filters;
}

/** Holds a page still while it is read, and offers the newer one. */
export function useSteadyPage<Row extends { id: string }>(snapshot: Snapshot<Page<Row>>) {
  const t = useWords(words);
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
          {added > 0 ? t('added', { count: added }) : t('gone', { count: gone })}
        </button>
      )}
    </div>
  );
  return { live, rows, next: held.page.next, news };
}

interface LiveListProps<Row> extends ListProps<Row> {
  /** What stands above it, such as its length. */
  summary?: ReactNode;
  empty: ReactNode;
  children(rows: Row[]): ReactNode;
}

export function LiveList<Row extends { id: string }>({
  snapshot,
  filters,
  summary,
  empty,
  children,
}: LiveListProps<Row>) {
  const { live, rows, next, news } = useSteadyPage(snapshot);
  return (
    <>
      <Staleness of={[live]} />
      {rows.length > 0 && (
        <ListTools path={snapshot.path} filters={filters}>
          {summary}
        </ListTools>
      )}
      <div className="card">
        {news}
        {rows.length > 0 ? children(rows) : empty}
      </div>
      <Pager filters={filters} shown={rows.length} next={next} />
    </>
  );
}
