'use client';

import { settleInvoiceAction } from '@/app/ctc-actions';
import type { CtcDetails } from '@/server/processes/ctc-invoice/figures';
import type { Amendment } from '@/server/processes/ctc-invoice/invoice';
import type { PanelProps } from '../cycles/panels';
import { useFormat, useWords } from '../language';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { TONES } from '../ui/badge';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { Settlement } from './settlement';
import { StatusTable } from './status-table';
import { ctcWords } from './words';

export function Actions({ cycle }: PanelProps) {
  const t = useWords(ctcWords);
  const { money, ways } = cycle.details as CtcDetails;
  if (!useMay('resolve')) return null;
  const proposed = {
    collected: money?.balance && (Number(money.paid) + Number(money.writtenOff) + Number(money.balance)).toFixed(2),
    'write-off': money?.balance,
  };
  return ways.map((way) => (
    <ActionDialog
      key={way}
      label={t(`${way}Action`)}
      title={`${t(`${way}Action`)} · ${cycle.key}`}
      asks={t('reason')}
      seen={cycle.version}
      fields={
        way !== 'answer' && (
          <label className="grid gap-1">
            <span className="font-medium">
              {t(`${way}Amount`)} {cycle.currency && `(${cycle.currency})`}
            </span>
            <input name="amount" required inputMode="decimal" defaultValue={proposed[way] ?? ''} className="field" />
          </label>
        )
      }
      action={(reason, form, seen) =>
        settleInvoiceAction({ cycle: cycle.id, way, reason, seen, amount: form.get('amount')?.toString() })
      }
    >
      {t(`${way}Effect`)}
    </ActionDialog>
  ));
}

export function Alert({ cycle: { findings = [] } }: PanelProps) {
  const t = useWords(ctcWords);
  if (findings.length === 0) return null;
  return (
    <section aria-label={t('invalid')} className="card overflow-hidden">
      <h2 className={`px-4 py-2.5 font-semibold ${TONES.error}`}>{t('invalid')}</h2>
      <ul className="grid gap-1.5 px-4 py-3 wrap-anywhere">
        {findings.map(({ code, message }) => (
          <li key={`${code} ${message}`}>
            {message} <span className="reference whitespace-nowrap text-muted">· {code}</span>
          </li>
        ))}
      </ul>
      <p className="border-t px-4 py-3 text-muted">{t('invalidWayOut')}</p>
    </section>
  );
}

function Amendments({ amendments, currency }: { amendments: Amendment[]; currency: string | null }) {
  const [t, format] = [useWords(ctcWords), useFormat()];
  const columns: Column<Amendment>[] = [
    {
      title: t('number'),
      cell: ({ number, document }) =>
        document ? (
          <Link href={`/documents/${document}`} className="link reference">
            {number}
          </Link>
        ) : (
          number
        ),
    },
    { title: t('date'), cell: ({ date }) => date && format.day(date) },
    { title: t('effect'), cell: ({ kind, voided }) => t(voided ? 'voided' : kind) },
    {
      title: t('amount'),
      figure: true,
      cell: (row) => row.amount && format.money(row.amount, row.currency ?? currency),
    },
  ];
  return (
    <Section title={t('amendments')}>
      <Table label={t('amendments')} columns={columns} rows={amendments} rowKey={(_, index) => index} />
    </Section>
  );
}

export function Body({ cycle: { details, currency } }: PanelProps) {
  const t = useWords(ctcWords);
  const { mandate, money, dueDate, statuses, amendments } = details as CtcDetails;
  const unasked = mandate === 'none' && statuses.length > 0;
  return (
    <>
      {money && <Settlement money={money} dueDate={dueDate} currency={currency} />}
      <Section title={t('statuses')} aside={!unasked && t(mandate)}>
        {statuses.length > 0 ? (
          <StatusTable statuses={statuses} currency={currency} />
        ) : (
          <p className="px-4 py-3 text-muted">{t(mandate === 'none' ? 'noneAwaited' : 'noneYet')}</p>
        )}
      </Section>
      {amendments.length > 0 && <Amendments amendments={amendments} currency={currency} />}
    </>
  );
}
