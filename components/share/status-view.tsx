import type { ReactNode } from 'react';
import { instant } from '@/server/queries/naming';
import type { SharedStatus } from '@/server/queries/shared-status';
import { defineWords, type Language } from '@/server/words';
import { formatsOf } from '../format';
import { Badge, TONES } from '../ui/badge';
import { Icon, type IconName } from '../ui/icon';

const words = defineWords({
  tab: ['Status', 'Suivi'],
  other: ['Français', 'English'],
  since: ['Since {at}', 'Depuis le {at}'],
  buyer: ['Buyer', 'Acheteur'],
  supplier: ['Supplier', 'Fournisseur'],
  amount: ['Amount', 'Montant'],
  next: ['Next step', 'Prochaine étape'],
  who: ['Who must act', 'Qui doit agir'],
  deadline: ['Deadline', 'Échéance'],
  overdue: ['Overdue', 'En retard'],
  earlier: ['Earlier', 'Étapes précédentes'],
  footer: [
    'As of {now}. This page stays up to date until {expiry}.',
    'Situation au {now}. Cette page reste à jour jusqu’au {expiry}.',
  ],
});

const ICONS: Record<SharedStatus['phase'], IconName> = {
  running: 'clock',
  done: 'check',
  error: 'alert',
  cancelled: 'cross',
};

function Rows({ rows }: { rows: [label: string, value: ReactNode][] }) {
  return (
    <dl className="grid grid-cols-[7.5rem_1fr] gap-x-4 gap-y-2 border-t p-5 empty:hidden">
      {rows.map(
        ([label, value]) =>
          value && (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** What a partner sees. It is drawn on the server, and links nowhere but to itself. */
export function StatusView({ status, language }: { status: SharedStatus; language: Language }) {
  const t = words(language);
  const at = (iso: string) => instant(iso, language);
  const { title, phase, detail, next, amount, currency } = status;
  const [current, ...earlier] = status.stages.toReversed();
  const other = language === 'fr' ? 'en' : 'fr';
  return (
    <main lang={language} className="mx-auto grid max-w-xl gap-4 px-4 py-6 sm:py-16">
      {/* A chat's preview of the link shows the title, so it names nothing. */}
      <title>{t('tab')}</title>
      <div className="flex items-baseline justify-between gap-4">
        <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        <a href={`?language=${other}`} lang={other} className="link py-1">
          {t('other')}
        </a>
      </div>
      <div className="card">
        <div className="flex items-start gap-3 p-5">
          <span className={`rounded-full p-2.5 ${TONES[phase]}`}>
            <Icon name={ICONS[phase]} className="size-5" />
          </span>
          <div className="min-w-0 wrap-anywhere">
            <h2 className="text-base font-semibold">{current?.words}</h2>
            <p className="text-muted">{current && t('since', { at: at(current.since) })}</p>
            {detail && <p className="mt-2">{detail}</p>}
          </div>
        </div>
        {next && (
          <Rows
            rows={[
              [t('next'), next.what],
              [t('who'), next.who],
              [
                t('deadline'),
                next.deadline && (
                  <>
                    {at(next.deadline)} {next.overdue && <Badge tone="late">{t('overdue')}</Badge>}
                  </>
                ),
              ],
            ]}
          />
        )}
        <Rows
          rows={[
            [t('buyer'), status.buyer],
            [t('supplier'), status.supplier],
            [t('amount'), amount && formatsOf(language).money(amount, currency)],
          ]}
        />
      </div>
      {earlier.length > 0 && (
        <section className="card p-5">
          <h2 className="mb-3 font-semibold">{t('earlier')}</h2>
          <ol className="grid gap-2.5">
            {earlier.map((stage, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a stage may recur within one instant
              <li key={index} className="flex justify-between gap-x-4 max-sm:flex-col">
                <span className="wrap-anywhere">{stage.words}</span>
                <time dateTime={stage.since} className="shrink-0 text-muted max-sm:text-xs">
                  {at(stage.since)}
                </time>
              </li>
            ))}
          </ol>
        </section>
      )}
      <p className="text-xs text-muted">
        {t('footer', { now: at(new Date().toISOString()), expiry: at(status.linkExpiresAt) })}
      </p>
    </main>
  );
}
