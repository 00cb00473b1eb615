'use client';

import type { InboxItem } from '@/server/queries/inbox-views';
import { Decisions } from '../documents/decisions';
import { DismissFile } from '../files/dismiss-file';
import { sentenceCase } from '../format';
import { DismissHeldEvent } from '../held-events/held-event-table';
import { type ListProps, LiveList } from '../live/live-list';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { Badge, TestBadge } from '../ui/badge';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { Reasons } from './reasons';
import { WaitingParts } from './waiting-parts';

function Actions({ item }: { item: InboxItem }) {
  if (item.kind === 'file') return <DismissFile id={item.id} name={item.name} />;
  return item.kind === 'event' ? <DismissHeldEvent id={item.id} name={item.name} /> : <Decisions {...item} />;
}

function Item({ item }: { item: InboxItem }) {
  const { id, kind, name, status, sender, receiver, original } = item;
  return (
    <li aria-label={name} data-row className="grid grid-cols-1 gap-2 px-4 py-3">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h2 className="reference min-w-0 font-medium wrap-anywhere">
              {kind === 'event' ? name : <Link href={`/${kind}s/${id}`}>{name}</Link>}
            </h2>
            <Badge tone={status === 'held' || status === 'conflicting' ? 'late' : 'error'}>
              {sentenceCase(status)}
            </Badge>
            {item.overdue && <Badge tone="error">Overdue</Badge>}
            <TestBadge test={item.test} />
          </div>
          <p className="mt-0.5 text-xs text-muted wrap-anywhere">
            {sentenceCase(kind)}
            {sender && ` from ${sender}`}
            {receiver && ` to ${receiver}`} · <Timestamp at={item.since} />
            {item.backfill && ' · back-filled'}
          </p>
        </div>
        {useMay('resolve') && (
          <div className="flex gap-2">
            <Actions item={item} />
          </div>
        )}
      </div>
      <Reasons reasons={item.reasons} />
      {original && (
        <p>
          <Link href={`/documents/${original}`}>Open the earlier document</Link>
        </p>
      )}
      <WaitingParts owner={item} />
    </li>
  );
}

export function InboxList(list: ListProps<InboxItem>) {
  return (
    <LiveList {...list} noun="item" empty={<Placeholder icon="check" tone="done" title="Nothing is waiting" />}>
      {(items) => (
        <ul aria-label="Inbox" className="divide-y">
          {items.map((item) => (
            <Item key={item.id} item={item} />
          ))}
        </ul>
      )}
    </LiveList>
  );
}
