// What may go wrong soon, though no deadline has said so yet.
import type { Report, Risks, Silence } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { NextStep } from '../cycles/status';
import { cycleName } from '../cycles/words';
import { useFormat, useLanguage, useWords } from '../language';
import { Subject } from '../ui/cells';
import { Link } from '../ui/link';
import { Panel, Quiet } from './parts';
import { reportWords } from './words';

const words = defineWords({
  silent: ['Unusually silent', 'Silences inhabituels'],
  noSilence: ['Every partner is keeping its usual rhythm.', 'Chaque partenaire garde son rythme habituel.'],
  unknown: ['This will be known once all events are counted.', 'À déterminer une fois tous les événements comptés.'],
  silentFor: ['silent for {days, number} days', 'silencieux depuis {days, number} jours'],
  rhythm: [
    'Last heard on {day}. It usually sends {usualGap, plural, one {every day} other {every # days}}, and seldom waits more than {longestGap, plural, one {a day} other {# days}}.',
    'Dernier envoi le {day}. Il envoie d’ordinaire {usualGap, plural, one {chaque jour} other {tous les # jours}}, et attend rarement plus {longestGap, plural, one {d’un jour} other {de # jours}}.',
  ],
  others: [
    '{count, plural, one {# more partner} other {# more partners}}',
    '{count, plural, one {# autre partenaire} other {# autres partenaires}}',
  ],
});

export function RisksPanel({ risks: { items, count, list } }: { risks: Risks }) {
  const [t, language] = [useWords(reportWords), useLanguage()];
  const all = count > 0 && (
    <Link href={list} data-count={count} className="link py-1 text-xs">
      {t('cycles', { count })}
    </Link>
  );
  return (
    <Panel title={t('atRisk')} tools={all}>
      {items.length === 0 && <Quiet>{t('noRisk')}</Quiet>}
      <ul className="divide-y text-[0.8125rem] empty:hidden">
        {items.map((cycle) => (
          <li key={cycle.id} className="px-4 py-2">
            <div className="flex flex-wrap justify-between gap-x-4">
              <Subject href={`/cycles/${cycle.id}`} name={cycleName(cycle)} />
              <span>
                <NextStep cycle={cycle} />
              </span>
            </div>
            <p className="mt-0.5 text-xs text-muted wrap-anywhere">{cycle.risk.reason[language]}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** With `most`, the rest are left to the scorecards' page. */
export function SilencePanel({
  silent: { items: partners, behind },
  most = partners.length,
}: {
  silent: Report<Silence>;
  most?: number;
}) {
  const [t, format] = [useWords(words), useFormat()];
  const rest = partners.length > most && (
    <Link href="/scorecards" className="link py-1 text-xs">
      {t('others', { count: partners.length - most })}
    </Link>
  );
  return (
    <Panel title={t('silent')} tools={rest}>
      {partners.length === 0 && <Quiet>{t(behind ? 'unknown' : 'noSilence')}</Quiet>}
      <ul className="max-h-80 divide-y overflow-y-auto text-[0.8125rem] empty:hidden">
        {partners.slice(0, most).map(({ partner, name, list, days, lastHeard, usualGap, longestGap }) => (
          <li key={partner} className="px-4 py-2">
            <div className="flex flex-wrap justify-between gap-x-4">
              <Link href={list} className="link font-medium wrap-anywhere">
                {name ?? partner}
              </Link>
              <span className="font-medium text-late">{t('silentFor', { days })}</span>
            </div>
            <p className="mt-0.5 text-xs text-muted">
              {t('rhythm', { day: format.day(lastHeard), usualGap, longestGap })}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
