'use client';

import type { InboxItem } from '@/server/queries/inbox-views';
import { say } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { STATUS_WORDS } from '../queue/words';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { Badge, TestBadge } from '../ui/badge';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { InboxActions } from './inbox-actions';
import { Reasons } from './reasons';
import { WaitingParts } from './waiting-parts';
import { inboxWords } from './words';

function Item({ item }: { item: InboxItem }) {
  const [t, language] = [useWords(inboxWords), useLanguage()];
  const { id, kind, name, status, sender, receiver, senderName, receiverName, original } = item;
  return (
    <li aria-label={name} data-row className="grid grid-cols-1 gap-2 px-4 py-3">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h2 className="reference min-w-0 font-medium wrap-anywhere">
              {kind === 'event' ? name : <Link href={`/${kind}s/${id}`}>{name}</Link>}
            </h2>
            <Badge tone={status === 'held' || status === 'conflicting' ? 'late' : 'error'}>
              {say(STATUS_WORDS[status], language)}
            </Badge>
            {item.overdue && <Badge tone="error">{t('overdue')}</Badge>}
            <TestBadge test={item.test} />
          </div>
          <p className="mt-0.5 text-xs text-muted wrap-anywhere">
            {t(kind)}
            {sender && ` ${t('from', { name: senderName ?? sender })}`}
            {receiver && ` ${t('to', { name: receiverName ?? receiver })}`} · <Timestamp at={item.since} />
            {item.backfill && ` · ${t('backfilled')}`}
          </p>
        </div>
        {useMay('resolve') && (
          <div className="flex gap-2">
            <InboxActions item={item} />
          </div>
        )}
      </div>
      <Reasons reasons={item.reasons} />
      {original && (
        <p>
          <Link href={`/documents/${original}`}>{t('original')}</Link>
        </p>
      )}
      <WaitingParts owner={item} />
    </li>
  );
}

export function InboxList(list: ListProps<InboxItem>) {
  const t = useWords(inboxWords);
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')} />
      <LiveList {...list} empty={<Placeholder icon="check" tone="done" title={t('none')} />}>
        {(items) => (
          <ul aria-label={t('title')} className="divide-y">
            {items.map((item) => (
              <Item key={item.id} item={item} />
            ))}
          </ul>
        )}
      </LiveList>
    </>
  );
}
