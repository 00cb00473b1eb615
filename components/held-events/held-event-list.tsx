'use client';

import type { HeldEvent } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { HeldEventTable } from './held-event-table';

const words = defineWords({
  title: ['Held events', 'Événements en attente'],
  subtitle: [
    'Events sent through the API that wait for the cycle they cite.',
    'Les événements reçus par l’API qui attendent le cycle qu’ils citent.',
  ],
  attach: ['Attach them in the inbox', 'Les rattacher depuis « En attente »'],
  none: ['No event is waiting', 'Aucun événement en attente'],
});

export function HeldEventList(list: ListProps<HeldEvent>) {
  const t = useWords(words);
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        {list.snapshot.data.items.length > 0 && (
          <Link href="/inbox" className="button">
            {t('attach')}
          </Link>
        )}
      </PageHeading>
      <LiveList {...list} empty={<Placeholder icon="check" tone="done" title={t('none')} />}>
        {(events) => <HeldEventTable events={events} />}
      </LiveList>
    </>
  );
}
