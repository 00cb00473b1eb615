'use client';

import { dismissHeldEventAction } from '@/app/actions';
import type { HeldEvent } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { Candidates } from '../cycles/cycle-links';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Clipped, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { href } from '../url';

const words = defineWords({
  title: ['Held events', 'Événements en attente'],
  cites: ['Cites', 'Référence citée'],
  event: ['Event', 'Événement'],
  held: ['Held', 'Depuis'],
  why: ['Why', 'Pourquoi'],
  action: ['Action', 'Action'],
  name: ['{event} for {cites}', '{event} pour {cites}'],
  dismiss: ['Dismiss', 'Écarter'],
  reason: ['Reason', 'Motif'],
  dismissing: [
    'The event is dropped, and will not be applied if its cycle appears later.',
    'L’événement est abandonné, et ne sera pas appliqué si son cycle apparaît plus tard.',
  ],
});

export function DismissHeldEvent({ id, name }: { id: string; name: string }) {
  const t = useWords(words);
  return (
    <ActionDialog
      label={t('dismiss')}
      title={`${t('dismiss')} ${name}`}
      asks={t('reason')}
      action={(reason) => dismissHeldEventAction({ hold: id, reason })}
    >
      {t('dismissing')}
    </ActionDialog>
  );
}

export function HeldEventTable({ events }: { events: HeldEvent[] }) {
  const [t, mayResolve] = [useWords(words), useMay('resolve')];
  const columns: Column<HeldEvent>[] = [
    { title: t('cites'), cell: ({ cites }) => <Subject href={href('/search', { q: cites })} name={cites} /> },
    { title: t('event'), cell: ({ event }) => <Clipped text={event} /> },
    { title: t('held'), cell: ({ since }) => <Timestamp at={since} /> },
    {
      title: t('why'),
      prose: true,
      cell: ({ reason, candidates }) => (
        <>
          {reason}
          <Candidates ids={candidates} />
        </>
      ),
    },
    {
      title: t('action'),
      figure: true,
      cell: ({ id, event, cites }) => mayResolve && <DismissHeldEvent id={id} name={t('name', { event, cites })} />,
    },
  ];
  return <Table label={t('title')} columns={columns} rows={events} rowKey={({ id }) => id} />;
}
