'use client';

import type { InvoiceStatus, StatusAmounts, StatusMeaning } from '@/server/documents/model';
import type { Status } from '@/server/processes/ctc-invoice/invoice';
import { useFormat, useWords } from '../language';
import { Badge, type Tone } from '../ui/badge';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { amountWords, ctcWords, meaningWords } from './words';

type Row = InvoiceStatus & Pick<Status, 'document' | 'superseded' | 'technical'> & { at?: string };

const TONES: Partial<Record<StatusMeaning, Tone>> = {
  approved: 'done',
  paid: 'done',
  collected: 'done',
  'partly-approved': 'late',
  disputed: 'late',
  suspended: 'late',
  refused: 'error',
  rejected: 'error',
  cancelled: 'cancelled',
  other: 'plain',
};

function Explanation({ reasons, actions }: Pick<Row, 'reasons' | 'actions'>) {
  const t = useWords(ctcWords);
  const asked = actions.map(({ code, text }) => ({
    code: undefined,
    text: t('requested', { action: text ?? code ?? '' }),
  }));
  return (
    <ul className="grid gap-0.5 wrap-anywhere">
      {[...reasons, ...asked].map(({ code, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: reasons have no id, and never change order
        <li key={index}>
          {text} {code && <span className="reference whitespace-nowrap text-muted">{code}</span>}
        </li>
      ))}
    </ul>
  );
}

/** An invoice's statuses, or those of one message. Their times are on their senders' clocks, which name no zone. */
export function StatusTable({ statuses, currency }: { statuses: Row[]; currency?: string | null }) {
  const [t, meaning, figure, format] = [useWords(ctcWords), useWords(meaningWords), useWords(amountWords), useFormat()];
  const columns: Column<Row>[] = [
    { title: t('invoice'), cell: ({ invoice }) => invoice && <span className="reference">{invoice}</span> },
    {
      title: t('status'),
      cell: (row) => (
        <span className="flex flex-wrap gap-1">
          <Badge tone={row.superseded ? 'cancelled' : (TONES[row.meaning] ?? 'running')}>{meaning(row.meaning)}</Badge>
          {row.technical && <Badge tone="plain">{t('envelope')}</Badge>}
          {row.superseded && <Badge tone="plain">{t('superseded')}</Badge>}
        </span>
      ),
    },
    {
      title: t('code'),
      cell: ({ code, document }) =>
        document ? (
          <Link href={`/documents/${document}`} className="link reference">
            {code}
          </Link>
        ) : (
          <span className="reference">{code}</span>
        ),
    },
    {
      title: t('set'),
      cell({ stamp, at }) {
        const day = (stamp ?? at)?.slice(0, 10);
        return day && `${format.day(day)} ${stamp?.slice(11, 16) ?? ''}`;
      },
    },
    {
      title: t('amounts'),
      prose: true,
      cell: (row) =>
        (Object.entries(row.amounts ?? {}) as [keyof StatusAmounts, string][])
          .map(([name, amount]) => figure(name, { amount: format.money(amount, row.currency ?? currency ?? null) }))
          .join(' · '),
    },
  ];
  return (
    <Table
      label={t('statuses')}
      columns={columns}
      rows={statuses}
      rowKey={(_, index) => index}
      note={(row) => row.reasons.length + row.actions.length > 0 && <Explanation {...row} />}
    />
  );
}
