'use client';

import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { DestinationHealth, HealthCheck, Lag, SystemHealth } from '@/server/queries/system-health';
import { useFormat, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Facts, PageHeading, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { healthWords } from './health-words';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function useAge() {
  const { locale } = useFormat();
  return (seconds: number) => {
    const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1];
    return Math.round(seconds / size).toLocaleString(locale, { style: 'unit', unit });
  };
}

function Checks({ health }: { health: SystemHealth }) {
  const [t, age] = [useWords(healthWords), useAge()];
  const { faults, workers, destinations, archive, mistakes } = health;
  const lag = ({ waiting, seconds }: Lag) => ({ count: waiting, age: age(seconds) });
  const sum = (field: 'waiting' | 'failed') => sumBy(destinations, (each) => each[field]);
  const findings: [HealthCheck, ReactNode, errors?: string[]][] = [
    ['workers', t('running', { count: workers.filter(({ alive }) => alive).length })],
    ['deadlines', t('late', lag(health.deadlines))],
    ['outbox', t('behind', lag(health.outbox))],
    [
      'destinations',
      destinations.length > 0
        ? t('undelivered', { waiting: sum('waiting'), failed: sum('failed') })
        : t('noDestination'),
    ],
    [
      'archive',
      <>
        {t('unarchived', lag(archive))} {archive.sealedAt && t('sealed')}{' '}
        {archive.sealedAt && <Timestamp at={archive.sealedAt} />}
      </>,
      archive.error ? [archive.error] : [],
    ],
    ['configuration', t(mistakes.length > 0 ? 'unsound' : 'sound'), mistakes],
  ];
  return (
    <ul aria-label={t('checks')} className="card divide-y">
      {findings.map(([check, finding, errors = []]) => {
        const failing = faults.includes(check);
        return (
          <li
            key={check}
            className="grid grid-cols-[1fr_auto] gap-x-4 gap-y-0.5 px-4 py-2.5 sm:grid-cols-[13rem_6rem_1fr]"
          >
            <span className="font-medium">{t(check)}</span>
            <span>
              <Badge tone={failing ? 'error' : 'done'} icon={failing ? 'alert' : 'check'}>
                {t(failing ? 'fault' : 'ok')}
              </Badge>
            </span>
            <div className={`min-w-0 max-sm:col-span-2 ${failing ? '' : 'text-muted'}`}>
              {finding}
              {errors.map((error) => (
                <p key={error} className="reference text-error wrap-anywhere">
                  {error}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Destinations({ destinations }: Pick<SystemHealth, 'destinations'>) {
  const [t, age, format] = [useWords(healthWords), useAge(), useFormat()];
  const counted = (field: 'waiting' | 'failed' | 'parked', status: string): Column<DestinationHealth> => ({
    title: t(field),
    figure: true,
    cell: (each) =>
      each[field] > 0 ? (
        <Link href={href('/deliveries', { destination: each.name, status })}>{format.count(each[field])}</Link>
      ) : (
        '0'
      ),
  });
  const columns: Column<DestinationHealth>[] = [
    {
      title: t('destination'),
      cell: ({ name }) => <Link href={href('/deliveries', { destination: name })}>{name}</Link>,
    },
    { title: t('feed'), figure: true, cell: ({ feedSeconds }) => age(feedSeconds) },
    counted('waiting', 'pending'),
    { title: t('oldest'), figure: true, cell: ({ waiting, seconds }) => waiting > 0 && age(seconds) },
    counted('failed', 'failed'),
    counted('parked', 'parked'),
  ];
  return <Table label={t('destinations')} columns={columns} rows={destinations} rowKey={({ name }) => name} />;
}

function Workers({ workers }: Pick<SystemHealth, 'workers'>) {
  const t = useWords(healthWords);
  const columns: Column<(typeof workers)[number]>[] = [
    { title: t('host'), cell: ({ host }) => <span className="reference">{host}</span> },
    { title: t('pid'), cell: ({ pid }) => <span className="reference">{pid}</span> },
    {
      title: t('status'),
      cell: ({ alive }) => <Badge tone={alive ? 'done' : 'late'}>{t(alive ? 'alive' : 'silent')}</Badge>,
    },
    { title: t('started'), cell: ({ startedAt }) => <Timestamp at={startedAt} /> },
    { title: t('seen'), cell: ({ seenAt }) => <Timestamp at={seenAt} /> },
  ];
  return <Table label={t('workers')} columns={columns} rows={workers} rowKey={({ id }) => id} />;
}

export function HealthView({ snapshot }: { snapshot: Snapshot<SystemHealth> }) {
  const [t, format] = [useWords(healthWords), useFormat()];
  const live = useLive(snapshot);
  const { faults, workers, destinations, database } = live.data;
  const verdict = (
    <Badge tone={faults.length > 0 ? 'error' : 'done'}>
      {faults.length > 0 ? t('faults', { count: faults.length }) : t('well')}
    </Badge>
  );
  const sizes = database.tables.map(({ name, bytes }) => [name, format.bytes(bytes)]);
  return (
    <>
      <PageHeading title={t('title')} beside={!live.failure && verdict}>
        <span className="text-xs text-muted">
          {t('measured')} <Timestamp at={new Date(live.updatedAt).toISOString()} exact />
        </span>
      </PageHeading>
      <Staleness of={[live]} />
      <Checks health={live.data} />
      {destinations.length > 0 && (
        <Section title={t('destinations')}>
          <Destinations destinations={destinations} />
        </Section>
      )}
      {workers.length > 0 && (
        <Section title={t('workers')}>
          <Workers workers={workers} />
        </Section>
      )}
      <Section title={t('database')} aside={`PostgreSQL ${database.version}`}>
        <Facts facts={{ [t('total')]: format.bytes(database.bytes), ...Object.fromEntries(sizes) }} />
      </Section>
    </>
  );
}
