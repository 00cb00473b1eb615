'use client';

import { dismissHeldEventAction } from '@/app/actions';
import type { HeldEvent } from '@/server/queries/views';
import { Candidates } from '../cycles/cycle-links';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Clipped, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { href } from '../url';

const COLUMNS: Column<HeldEvent>[] = [
  {
    title: 'Cites',
    cell: ({ cites }) => <Subject href={href('/search', { q: cites })} name={cites} />,
  },
  { title: 'Event', cell: ({ event }) => <Clipped text={event} /> },
  { title: 'Held', cell: ({ since }) => <Timestamp at={since} /> },
  {
    title: 'Why',
    prose: true,
    cell: ({ reason, candidates }) => (
      <>
        {reason}
        <Candidates ids={candidates} />
      </>
    ),
  },
];

export function DismissHeldEvent({ id, name }: { id: string; name: string }) {
  return (
    <ActionDialog
      label="Dismiss"
      title={`Dismiss ${name}`}
      asks="Reason"
      action={(reason) => dismissHeldEventAction({ hold: id, reason })}
    >
      The event is dropped, and will not be applied if its cycle appears later.
    </ActionDialog>
  );
}

const DISMISS: Column<HeldEvent> = {
  title: 'Action',
  figure: true,
  cell: ({ id, event, cites }) => <DismissHeldEvent id={id} name={`${event} for ${cites}`} />,
};

export function HeldEventTable({ events }: { events: HeldEvent[] }) {
  const columns = useMay('resolve') ? [...COLUMNS, DISMISS] : COLUMNS;
  return <Table label="Held events" columns={columns} rows={events} rowKey={({ id }) => id} />;
}
