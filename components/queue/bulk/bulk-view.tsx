'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { stopBulkAction } from '@/app/(console)/queue/actions';
import type { Bulk, BulkItem } from '@/server/queries/queue/views';
import { defineWords, say } from '@/server/words';
import { ChangeLine } from '../../audit/what-changed';
import { SUBJECT_WORDS } from '../../audit/words';
import { useFormat, useLanguage, useWords } from '../../language';
import type { Snapshot } from '../../live/api';
import { type ListProps, LiveList } from '../../live/live-list';
import { useLive } from '../../live/use-live';
import { useMay } from '../../shell/providers';
import { Timestamp } from '../../time/timestamp';
import { ActionDialog } from '../../ui/action-dialog';
import { Badge } from '../../ui/badge';
import { Subject } from '../../ui/cells';
import { Facts, PageHeading } from '../../ui/layout';
import { Link } from '../../ui/link';
import { Placeholder } from '../../ui/notice';
import { type Column, Table } from '../../ui/table';
import { CountTabs } from '../count-tabs';
import { addressOf } from '../words';
import { BulkStatus, useBulkTitle } from './bulk-list';
import { bulkWords } from './words';

const words = defineWords({
  progress: ['Progress', 'Avancement'],
  tally: [
    '{done, number} done, {skipped, number} skipped, of {total, number}',
    '{done, plural, one {# fait} other {# faits}}, {skipped, plural, one {# ignoré} other {# ignorés}}, sur {total, number}',
  ],
  leave: [
    'A worker is doing this: you can leave the page.',
    'Le traitement se fait en arrière-plan : vous pouvez quitter la page.',
  ],
  until: ['New deadline', 'Nouvelle échéance'],
  assignee: ['Assignee', 'Responsable'],
  stop: ['Stop', 'Arrêter'],
  stopTitle: ['Stop this bulk action', 'Arrêter cette action groupée'],
  stopping: ['What is done stays done, and the rest is skipped.', 'Ce qui est fait le reste, et le reste est ignoré.'],
  results: ['Results', 'Résultats'],
  all: ['All', 'Tout'],
  none: ['No item has this result', 'Aucun élément n’a ce résultat'],
  item: ['Item', 'Élément'],
  kind: ['Kind', 'Type'],
  amount: ['Amount', 'Montant'],
  result: ['Result', 'Résultat'],
  detail: ['Detail', 'Détail'],
  failedAgain: ['It failed again: {state}', 'Nouvel échec : {state}'],
  state: ['In the state {state}', 'À l’état {state}'],
  changed: ['It changed after it was selected:', 'Modifié après la sélection :'],
  gone: ['It had left the queue.', 'Il avait quitté la file.'],
  'not-applicable': ['It cannot take this action.', 'Il ne se prête pas à cette action.'],
  'later-already': ['Its deadline is already later.', 'Son échéance est déjà plus lointaine.'],
  refused: ['It was refused:', 'Refusé :'],
  'author-disabled': [
    'The bulk action was stopped, since its author’s account or token no longer works.',
    'L’action groupée a été arrêtée, car le compte ou le jeton de son auteur n’est plus valide.',
  ],
  stopped: ['The bulk action was stopped.', 'L’action groupée a été arrêtée.'],
});

const WHILE_RUNNING_MS = 500;
const TONES = { pending: 'cancelled', done: 'done', skipped: 'late' } as const;

function Results({ items }: { items: BulkItem[] }) {
  const [t, shared, language, format] = [useWords(words), useWords(bulkWords), useLanguage(), useFormat()];
  const columns: Column<BulkItem>[] = [
    { title: t('item'), cell: ({ subject, id, name }) => <Subject href={addressOf(subject, id)} name={name} /> },
    { title: t('kind'), cell: ({ subject }) => say(SUBJECT_WORDS[subject], language) },
    { title: t('amount'), figure: true, cell: ({ amount, currency }) => amount && format.money(amount, currency) },
    { title: t('result'), cell: ({ status }) => <Badge tone={TONES[status]}>{shared(status)}</Badge> },
    {
      title: t('detail'),
      prose: true,
      cell: ({ cause, message, changes: [change] = [], state, failedAgain }) =>
        cause ? (
          <>
            {t(cause)} {message} {change && <ChangeLine change={change} />}
          </>
        ) : (
          state && (
            <span className={failedAgain ? 'text-error' : 'text-muted'}>
              {t(failedAgain ? 'failedAgain' : 'state', { state })}
            </span>
          )
        ),
    },
  ];
  return <Table label={t('results')} columns={columns} rows={items} rowKey={({ id }) => id} />;
}

export function BulkView({ progress, ...list }: ListProps<BulkItem> & { progress: Snapshot<Bulk> }) {
  const [t, shared, titleOf, router] = [useWords(words), useWords(bulkWords), useBulkTitle(), useRouter()];
  const bulk = useLive(progress, progress.data.status === 'running' ? WHILE_RUNNING_MS : undefined).data;
  const { id, status, total, done, skipped, by, reason, startedAt, until, assignee } = bulk;
  const outdated = status !== progress.data.status;
  useEffect(() => void (outdated && router.refresh()), [outdated, router]);
  const mayStop = useMay('resolve') && status === 'running';
  const counts = { done, skipped, pending: total - done - skipped };
  const tabs = (['done', 'skipped', 'pending'] as const).map((value) => ({
    value,
    label: shared(value),
    count: counts[value],
  }));
  return (
    <>
      <PageHeading title={titleOf(bulk)} beside={<BulkStatus bulk={bulk} />}>
        {mayStop && (
          <ActionDialog label={t('stop')} title={t('stopTitle')} action={() => stopBulkAction({ bulk: id })}>
            {t('stopping')}
          </ActionDialog>
        )}
        <Link href="/queue" className="button">
          {shared('queue')}
        </Link>
      </PageHeading>
      <div className="card">
        <div className="grid gap-2 border-b px-4 py-3">
          <p role="status" className="font-medium tabular-nums">
            {t('tally', { done, skipped, total })}{' '}
            {status === 'running' && <span className="ml-2 font-normal text-muted">{t('leave')}</span>}
          </p>
          <div
            role="progressbar"
            aria-label={t('progress')}
            aria-valuemax={total}
            aria-valuenow={done + skipped}
            className="flex h-1.5 overflow-hidden rounded-full bg-line *:transition-[width]"
          >
            <div className="bg-done" style={{ width: `${(100 * done) / (total || 1)}%` }} />
            <div className="bg-late" style={{ width: `${(100 * skipped) / (total || 1)}%` }} />
          </div>
        </div>
        <Facts
          facts={{
            [shared('by')]: by,
            [shared('started')]: startedAt && <Timestamp at={startedAt} />,
            [t('until')]: until && <Timestamp at={until} exact />,
            [t('assignee')]: assignee,
            [shared('reason')]: reason,
          }}
        />
      </div>
      <CountTabs
        label={t('results')}
        path={`/bulk/${id}`}
        name="status"
        filters={list.filters}
        tabs={[{ label: t('all'), count: total }, ...tabs]}
      />
      <LiveList {...list} empty={<Placeholder icon="check" title={t('none')} />}>
        {(items) => <Results items={items} />}
      </LiveList>
    </>
  );
}
