'use client';

import type { HeldEvent } from '@/server/queries/views';
import { type ListProps, LiveList } from '../live/live-list';
import { Placeholder } from '../ui/notice';
import { HeldEventTable } from './held-event-table';

export function HeldEventList(list: ListProps<HeldEvent>) {
  return (
    <LiveList {...list} noun="event" empty={<Placeholder icon="check" tone="done" title="No event is waiting" />}>
      {(events) => <HeldEventTable events={events} />}
    </LiveList>
  );
}
