'use client';

import type { Delivery } from '@/server/queries/deliveries';
import { counted } from '../format';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Clipped, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { DeliveryActions, isUndecided } from './delivery-actions';
import { STATUS_TONES, STATUS_WORDS } from './words';

function Status({ delivery: { status, attempts } }: { delivery: Delivery }) {
  if (status === 'pending' && attempts.length > 0) return <Badge tone="late">Retrying</Badge>;
  return <Badge tone={STATUS_TONES[status]}>{STATUS_WORDS[status]}</Badge>;
}

function When({ delivery: { status, settledAt, nextAttemptAt, createdAt } }: { delivery: Delivery }) {
  if (status === 'pending' && !nextAttemptAt) return <span className="text-muted">After an earlier message</span>;
  return <Timestamp at={nextAttemptAt ?? settledAt ?? createdAt} />;
}

const CYCLE: Column<Delivery> = {
  title: 'Cycle',
  cell: ({ cycle, key }) => key && <Subject href={`/cycles/${cycle}`} name={key} />,
};

const COLUMNS: Column<Delivery>[] = [
  {
    title: 'Message',
    prose: true,
    cell: ({ type, about }) => (
      <>
        <span className="reference">{type}</span> <span className="text-muted">{about}</span>
      </>
    ),
  },
  { title: 'Status', cell: (delivery) => <Status delivery={delivery} /> },
  { title: 'Destination', cell: ({ destination }) => <Clipped text={destination} /> },
  { title: 'Partner', cell: ({ partner }) => partner && <Clipped text={partner} className="reference" /> },
  { title: 'When', cell: (delivery) => <When delivery={delivery} /> },
];

const ACTIONS: Column<Delivery> = {
  title: 'Action',
  figure: true,
  cell: (delivery) => isUndecided(delivery) && <DeliveryActions delivery={delivery} />,
};

function noteOf({ note, attempts }: Delivery) {
  if (!attempts.some(({ error }) => error)) return note;
  return (
    <>
      {note}
      <details>
        <summary className="cursor-pointer">
          {counted(attempts.length, 'attempt')}. {attempts.at(-1)?.error ?? 'The last succeeded.'}
        </summary>
        <ol className="mt-1 grid gap-0.5 pl-4">
          {attempts.map(({ at, error }) => (
            <li key={at}>
              <Timestamp at={at} />: {error ?? 'Delivered.'}
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}

export function DeliveryTable({ deliveries, ofOneCycle }: { deliveries: Delivery[]; ofOneCycle?: boolean }) {
  const columns = [...(ofOneCycle ? [] : [CYCLE]), ...COLUMNS, ...(useMay('resolve') ? [ACTIONS] : [])];
  return <Table label="Deliveries" columns={columns} rows={deliveries} rowKey={({ id }) => id} note={noteOf} />;
}
