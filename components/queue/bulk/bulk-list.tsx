'use client';

import type { Bulk } from '@/server/queries/queue/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../../language';
import { type ListProps, LiveList } from '../../live/live-list';
import { Timestamp } from '../../time/timestamp';
import { Badge } from '../../ui/badge';
import { PageHeading } from '../../ui/layout';
import { Link } from '../../ui/link';
import { Placeholder } from '../../ui/notice';
import { type Column, Table } from '../../ui/table';
import { bulkWords } from './words';

const words = defineWords({
  title: ['Bulk actions', 'Actions groupées'],
  action: ['Action', 'Action'],
  selection: ['Selection of', 'Sélection de'],
  none: ['No bulk action yet', 'Aucune action groupée'],
  how: [
    'Tick rows in the work queue to retry, resolve, postpone or assign them together.',
    'Cochez des lignes de la file de travail pour les réessayer, les clore, les reporter ou les attribuer ensemble.',
  ],
});

const TONES = { selected: 'cancelled', running: 'running', finished: 'done' } as const;

export function BulkStatus({ bulk: { status } }: { bulk: Bulk }) {
  return <Badge tone={TONES[status]}>{useWords(bulkWords)(status)}</Badge>;
}

export function useBulkTitle() {
  const [t, shared] = [useWords(words), useWords(bulkWords)];
  return ({ action, total }: Bulk) =>
    shared('title', { action: action ? shared(action) : t('selection'), count: total });
}

export function BulkList(list: ListProps<Bulk>) {
  const [t, shared, format, titleOf] = [useWords(words), useWords(bulkWords), useFormat(), useBulkTitle()];
  const columns: Column<Bulk>[] = [
    { title: t('action'), cell: (bulk) => <Link href={`/bulk/${bulk.id}`}>{titleOf(bulk)}</Link> },
    { title: shared('status'), cell: (bulk) => <BulkStatus bulk={bulk} /> },
    { title: shared('done'), figure: true, cell: ({ done }) => format.count(done) },
    { title: shared('skipped'), figure: true, cell: ({ skipped }) => format.count(skipped) },
    { title: shared('by'), cell: ({ by }) => by },
    { title: shared('started'), cell: ({ startedAt }) => startedAt && <Timestamp at={startedAt} /> },
    { title: shared('reason'), prose: true, cell: ({ reason }) => reason },
  ];
  const empty = (
    <Placeholder icon="tasks" title={t('none')}>
      {t('how')}
    </Placeholder>
  );
  return (
    <>
      <PageHeading title={t('title')}>
        <Link href="/queue" className="button">
          {shared('queue')}
        </Link>
      </PageHeading>
      <LiveList {...list} empty={empty}>
        {(bulks) => <Table label={t('title')} columns={columns} rows={bulks} rowKey={({ id }) => id} />}
      </LiveList>
    </>
  );
}
