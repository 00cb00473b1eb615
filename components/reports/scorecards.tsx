'use client';

import { processTitle } from '@/server/processes/vocabularies';
import type { Period, Report, Risks, Score, Scorecard, Silence } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { stepWords } from '../cycles/words';
import { useFormat, useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { useLive } from '../live/use-live';
import { Badge } from '../ui/badge';
import { ExportLink } from '../ui/export-link';
import { FilterSelect } from '../ui/filter-select';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Pager } from '../ui/pager';
import { type Column, Table } from '../ui/table';
import { type Filters, href } from '../url';
import { CountedAt, Lag, Panel, Quiet } from './parts';
import { PeriodChoice } from './period';
import { ScoreCell } from './score';
import { RisksPanel, SilencePanel } from './watch';
import { reportWords } from './words';

const words = defineWords({
  title: ['On-time and rejection rates', 'Taux de ponctualité et de rejet'],
  partner: ['Partner', 'Partenaire'],
  us: ['Us', 'Nous'],
  silent: ['Silent', 'Silencieux'],
  onTime: ['{step} on time', '{step} à l’heure'],
  rejected: ['{process} rejected', 'Rejets : {process}'],
  none: [
    'No partner’s step was taken or fell due in this period.',
    'Aucune étape de partenaire n’a eu lieu ou n’est échue sur cette période.',
  ],
  rule: [
    'A step that is overdue and still missing counts as late. Rates of fewer than ten cycles are grey.',
    'Une étape échue et toujours manquante compte comme un retard. Les taux sur moins de dix cycles sont en gris.',
  ],
  hidden: [
    '{count, plural, one {# more rate shows} other {# more rates show}} once you choose a process.',
    '{count, plural, one {# autre taux apparaît} other {# autres taux apparaissent}} en choisissant un processus.',
  ],
});

const MOST_RATES = 6;

const keyOf = ({ process, state }: Score) => `${state ?? ''} ${process}`;

/** One score for each column. Those of the fewest cycles may be left out. */
function ratesOf(cards: Scorecard[], most: number): { rates: Score[]; hidden: number } {
  const samples = new Map<string, Score>();
  for (const score of cards.flatMap(({ scores }) => scores)) {
    samples.set(keyOf(score), { ...score, count: score.count + (samples.get(keyOf(score))?.count ?? 0) });
  }
  const kept = [...samples.values()].sort((a, b) => b.count - a.count).slice(0, most);
  return { rates: kept.sort((a, b) => a.rank - b.rank), hidden: samples.size - kept.length };
}

interface ScorecardsProps {
  processes: string[];
  filters: Filters;
  cards: Snapshot<Report<Scorecard, Period>>;
  silent: Snapshot<Report<Silence>>;
  risks: Snapshot<Risks>;
}

export function Scorecards({ processes, filters, ...snapshots }: ScorecardsProps) {
  const [t, common, format, language] = [useWords(words), useWords(reportWords), useFormat(), useLanguage()];
  const [cards, silent, risks] = [useLive(snapshots.cards), useLive(snapshots.silent), useLive(snapshots.risks)];
  const { items, from, next } = cards.data;
  const { rates, hidden } = ratesOf(items, filters.process ? Number.POSITIVE_INFINITY : MOST_RATES);
  const shown = new Set(rates.map(keyOf));
  const rated = items.filter(({ scores }) => scores.some((score) => shown.has(keyOf(score))));

  const nameOf = ({ process, step }: Score) =>
    step
      ? t('onTime', { step: stepWords(process, step, language) })
      : t('rejected', { process: processTitle(process, language) });
  const columns: Column<Scorecard>[] = [
    {
      title: t('partner'),
      prose: true,
      cell: ({ partner, name, ours }) => (
        <span className="flex flex-wrap items-center gap-x-2 lg:min-w-36">
          <Link href={href('/cycles', { partner, test: false })} className="link font-medium">
            {name ?? partner}
          </Link>
          {ours && <Badge tone="plain">{t('us')}</Badge>}
          {silent.data.items.some((each) => each.partner === partner) && <Badge tone="late">{t('silent')}</Badge>}
        </span>
      ),
    },
    ...rates.map((rate) => {
      const namesake = rates.some((other) => other !== rate && nameOf(other) === nameOf(rate));
      const place = filters.process ? rate.state : `${rate.state}, ${processTitle(rate.process, language)}`;
      const title = namesake ? `${nameOf(rate)} (${place})` : nameOf(rate);
      function cell({ partner, name, scores }: Scorecard) {
        const score = scores.find((each) => keyOf(each) === keyOf(rate));
        return score && <ScoreCell score={score} what={`${name ?? partner}, ${title}`} />;
      }
      return { title, figure: true, cell };
    }),
  ];
  const tools = (
    <>
      <FilterSelect
        name="process"
        label={common('process')}
        options={processes.map((each): [string, string] => [each, processTitle(each, language)])}
        filters={filters}
      />
      <PeriodChoice filters={filters} />
      {items.length > 0 && <ExportLink path={snapshots.cards.path} />}
    </>
  );
  return (
    <>
      <Lag of={[cards, silent, risks]} />
      <PageHeading title={common('scorecards')} beside={<CountedAt of={[cards, silent, risks]} />} />
      <div className="grid gap-5 lg:grid-cols-2">
        <RisksPanel risks={risks.data} />
        <SilencePanel silent={silent.data} />
      </div>
      <Panel title={t('title')} note={common('since', { day: format.day(from) })} tools={tools}>
        {items.length === 0 ? (
          <Quiet>{t('none')}</Quiet>
        ) : (
          <>
            <div className="[&_th[data-figure]]:whitespace-normal">
              <Table label={t('title')} columns={columns} rows={rated} rowKey={({ partner }) => partner} />
            </div>
            <p className="border-t px-4 py-2 text-xs text-muted">
              {t('rule')} {hidden > 0 && t('hidden', { count: hidden })}
            </p>
          </>
        )}
      </Panel>
      <Pager shown={items.length} filters={filters} next={next} />
    </>
  );
}
