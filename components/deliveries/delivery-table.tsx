'use client';

import type { Delivery } from '@/server/queries/deliveries';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Clipped, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { DeliveryActions, isUndecided } from './delivery-actions';
import { deliveryWords, STATUS_TONES } from './words';

const words = defineWords({
  retrying: ['Retrying', 'Nouvel essai'],
  queued: ['After an earlier message', 'Après un message antérieur'],
  message: ['Message', 'Message'],
  partner: ['Partner', 'Partenaire'],
  when: ['When', 'Quand'],
  action: ['Action', 'Action'],
  attempts: [
    '{count, plural, one {# attempt} other {# attempts}}.',
    '{count, plural, one {# tentative} other {# tentatives}}.',
  ],
  succeeded: ['The last succeeded.', 'La dernière a réussi.'],
});

function Status({ delivery: { status, attempts } }: { delivery: Delivery }) {
  const [t, shared] = [useWords(words), useWords(deliveryWords)];
  if (status === 'pending' && attempts.length > 0) return <Badge tone="late">{t('retrying')}</Badge>;
  return <Badge tone={STATUS_TONES[status]}>{shared(status)}</Badge>;
}

function When({ delivery: { status, settledAt, nextAttemptAt, createdAt } }: { delivery: Delivery }) {
  const t = useWords(words);
  if (status === 'pending' && !nextAttemptAt) return <span className="text-muted">{t('queued')}</span>;
  return <Timestamp at={nextAttemptAt ?? settledAt ?? createdAt} />;
}

function Attempts({ delivery: { note, attempts } }: { delivery: Delivery }) {
  const [t, shared] = [useWords(words), useWords(deliveryWords)];
  return (
    <>
      {note}
      <details>
        <summary className="cursor-pointer">
          {t('attempts', { count: attempts.length })} {attempts.at(-1)?.error ?? t('succeeded')}
        </summary>
        <ol className="mt-1 grid gap-0.5 pl-4">
          {attempts.map(({ at, error }) => (
            <li key={at}>
              <Timestamp at={at} /> · {error ?? shared('delivered')}
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}

const noteOf = (delivery: Delivery) =>
  delivery.attempts.some(({ error }) => error) ? <Attempts delivery={delivery} /> : delivery.note;

export function DeliveryTable({ deliveries, ofOneCycle }: { deliveries: Delivery[]; ofOneCycle?: boolean }) {
  const [t, shared, mayResolve] = [useWords(words), useWords(deliveryWords), useMay('resolve')];
  const columns: Column<Delivery>[] = [
    {
      title: shared('cycle'),
      cell: ({ cycle, key }) => !ofOneCycle && key && <Subject href={`/cycles/${cycle}`} name={key} />,
    },
    {
      title: t('message'),
      prose: true,
      cell: ({ type, about }) => (
        <>
          <span className="reference">{type}</span> <span className="text-muted">{about}</span>
        </>
      ),
    },
    { title: shared('status'), cell: (delivery) => <Status delivery={delivery} /> },
    { title: shared('destination'), cell: ({ destination }) => <Clipped text={destination} /> },
    { title: t('partner'), cell: ({ partner, partnerName }) => partner && <Clipped text={partnerName ?? partner} /> },
    { title: t('when'), cell: (delivery) => <When delivery={delivery} /> },
    {
      title: t('action'),
      figure: true,
      cell: (delivery) =>
        mayResolve &&
        isUndecided(delivery) && (
          <span className="inline-flex gap-2 text-left whitespace-normal">
            <DeliveryActions delivery={delivery} />
          </span>
        ),
    },
  ];
  return <Table label={shared('title')} columns={columns} rows={deliveries} rowKey={({ id }) => id} note={noteOf} />;
}
