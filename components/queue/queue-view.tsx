'use client';

import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { QueueChoices } from '@/server/queries/queue/counts';
import type { QueueFilter } from '@/server/queries/queue/source';
import { DAYS_A_DIGIT, type QueueCounts, type QueueItem } from '@/server/queries/queue/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import type { Snapshot } from '../live/api';
import { type ListProps, LiveList } from '../live/live-list';
import { useLive } from '../live/use-live';
import { useMay } from '../shell/providers';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { NoMatch } from '../ui/no-match';
import { Placeholder } from '../ui/notice';
import { BulkBar } from './bulk/bulk-bar';
import { type Selection, useMembers, useSelection } from './bulk/use-selection';
import { type People, PeopleContext } from './fields';
import { BADGE_KEY } from './queue-badge';
import { QueueFilters } from './queue-filters';
import { COLUMNS, QueueRow } from './queue-row';

const words = defineWords({
  title: ['Work queue', 'File de travail'],
  bulks: ['Past bulk actions', 'Actions groupées passées'],
  priority: [
    'Each digit of an amount counts as {days, number} more days of waiting, in its own currency: nothing is converted.',
    'Chaque chiffre d’un montant vaut {days, number} jours d’attente de plus, dans sa propre devise : rien n’est converti.',
  ],
  clear: ['All clear', 'Tout est traité'],
  clearWhy: [
    'Approvals, errors, escalations, unmatched documents and failed deliveries will appear here.',
    'Les approbations, erreurs, escalades, documents non rapprochés et envois en échec apparaîtront ici.',
  ],
  noMatch: ['Nothing in the queue matches', 'Rien ne correspond dans la file'],
  page: ['Select this page', 'Sélectionner cette page'],
  item: ['What is wrong', 'Ce qui ne va pas'],
  amount: ['Amount', 'Montant'],
  since: ['Since', 'Depuis'],
  assignee: ['Assignee', 'Responsable'],
});

function Rows({ items, selection }: { items: QueueItem[]; selection: Selection }) {
  const [t, mayResolve] = [useWords(words), useMay('resolve')];
  const members = useMembers(selection, items);
  const tickable = items.filter(({ id }) => members?.has(id) ?? true);
  const allTicked = tickable.length > 0 && tickable.every(({ id }) => selection.has(id));
  return (
    <>
      <div
        className={`${COLUMNS} sticky top-0 z-1 items-center rounded-t-lg border-b bg-surface py-2 text-xs font-medium text-muted`}
      >
        <span className="flex">
          {mayResolve && (
            <input
              type="checkbox"
              aria-label={t('page')}
              checked={allTicked}
              onChange={() => selection.tick(tickable, !allTicked)}
              className="size-4 accent-accent"
            />
          )}
        </span>
        <span>{t('item')}</span>
        <span className="text-right max-lg:hidden">{t('amount')}</span>
        <span className="text-right max-lg:hidden">{t('since')}</span>
        <span className="pl-2 max-lg:hidden">{t('assignee')}</span>
      </div>
      <ul aria-label={t('title')} className="divide-y">
        {items.map((item) => (
          <QueueRow
            key={item.id}
            item={item}
            ticked={tickable.includes(item) ? selection.has(item.id) : undefined}
            onTick={() => selection.tick([item], !selection.has(item.id))}
          />
        ))}
      </ul>
    </>
  );
}

interface WorkProps extends ListProps<QueueItem> {
  filter: QueueFilter;
  matching: number;
}

/** The selection lasts from page to page, and ends when the filter changes. */
function Work({ filter, matching, ...list }: WorkProps) {
  const t = useWords(words);
  const selection = useSelection(filter);
  const empty =
    Object.keys(filter).length > 0 || list.filters.after ? (
      <NoMatch title={t('noMatch')} path="/queue" />
    ) : (
      <Placeholder icon="check" tone="done" title={t('clear')}>
        {t('clearWhy')}
      </Placeholder>
    );
  const order = !list.filters.sort && (
    <span className="text-xs max-sm:hidden">{t('priority', { days: DAYS_A_DIGIT })}</span>
  );
  return (
    <>
      <LiveList {...list} summary={order} empty={empty}>
        {(items) => <Rows items={items} selection={selection} />}
      </LiveList>
      <BulkBar selection={selection} matching={matching} />
    </>
  );
}

interface QueueProps extends Omit<WorkProps, 'matching'> {
  counts: Snapshot<QueueCounts>;
  choices: QueueChoices;
  people: People;
}

export function QueueView({ counts, choices, people, ...work }: QueueProps) {
  const t = useWords(words);
  const { data } = useLive(counts);
  const client = useQueryClient();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the menu's badge is to follow this count
  useEffect(() => void client.invalidateQueries({ queryKey: BADGE_KEY }), [data.total]);
  const { filter, filters } = work;
  return (
    <PeopleContext value={people}>
      <div className="grid grid-cols-1 gap-1">
        <PageHeading title={t('title')}>
          <Link href="/bulk" className="button button-quiet">
            {t('bulks')}
          </Link>
        </PageHeading>
        <QueueFilters filters={filters} counts={data} choices={choices} />
      </div>
      <Work key={JSON.stringify(filter)} {...work} matching={filter.kind ? data.kinds[filter.kind] : data.total} />
    </PeopleContext>
  );
}
