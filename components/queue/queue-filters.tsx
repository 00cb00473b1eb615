import { processTitle } from '@/server/processes/vocabularies';
import type { QueueChoices } from '@/server/queries/queue/counts';
import { QUEUE_KINDS, type QueueCounts } from '@/server/queries/queue/views';
import { defineWords, say } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import { FilterChips } from '../ui/filter-chips';
import { FilterSelect } from '../ui/filter-select';
import { Link } from '../ui/link';
import { type Filters, refine } from '../url';
import { CountTabs } from './count-tabs';
import { KINDS, queueReason } from './words';

const words = defineWords({
  kinds: ['Kinds', 'Types'],
  all: ['All', 'Tout'],
  mine: ['Mine', 'À moi'],
  process: ['Process', 'Processus'],
  partner: ['Partner', 'Partenaire'],
  reason: ['Reason', 'Motif'],
  currency: ['Currency', 'Devise'],
  assigned: ['Assignment', 'Attribution'],
  assignee: ['Assigned to', 'Attribué à'],
  somebodys: ['Assigned', 'Attribués'],
  nobodys: ['Unassigned', 'Non attribués'],
  sort: ['Order', 'Tri'],
  priority: ['Oldest and dearest first', 'Par ancienneté et montant'],
  oldest: ['Oldest first', 'Plus anciens d’abord'],
  newest: ['Newest first', 'Plus récents d’abord'],
  amount: ['Dearest first, by currency', 'Plus coûteux d’abord, par devise'],
});

interface Props {
  filters: Filters;
  /** Under every filter but the kind. */
  counts: QueueCounts;
  choices: QueueChoices;
}

export function QueueFilters({ filters, counts, choices }: Props) {
  const [t, language, format] = [useWords(words), useLanguage(), useFormat()];
  const { processes, partners, reasons, currencies } = choices;
  const select = (name: 'process' | 'partner' | 'reason' | 'currency' | 'assigned', options: [string, string][]) =>
    (options.length > 1 || filters[name] !== undefined) && (
      <FilterSelect name={name} label={t(name)} options={options} filters={filters} />
    );
  const tabs = QUEUE_KINDS.map((kind) => ({
    value: kind,
    label: say(KINDS[kind].all, language),
    count: counts.kinds[kind],
  }));
  return (
    <div className="grid grid-cols-1 gap-3">
      <CountTabs
        label={t('kinds')}
        path="/queue"
        name="kind"
        filters={filters}
        tabs={[{ label: t('all'), count: counts.total }, ...tabs]}
      />
      <div className="-m-1 flex items-center gap-2 p-1 max-sm:overflow-x-auto max-sm:*:shrink-0 sm:flex-wrap">
        <Link
          href={refine('/queue', filters, { mine: filters.mine ? undefined : true })}
          aria-current={filters.mine ? true : undefined}
          className="button aria-[current]:border-accent aria-[current]:bg-running-soft aria-[current]:text-accent"
        >
          {t('mine')} <span className="font-normal tabular-nums">{format.count(counts.mine)}</span>
        </Link>
        {select(
          'process',
          processes.map((process) => [process, processTitle(process, language)]),
        )}
        {select('partner', partners)}
        {select(
          'reason',
          reasons.map((reason) => [reason, queueReason(reason, processes, language)]),
        )}
        {select(
          'currency',
          currencies.map((currency) => [currency, currency]),
        )}
        {select('assigned', [
          ['false', t('nobodys')],
          ['true', t('somebodys')],
        ])}
        <FilterChips
          filters={filters}
          except={['kind', 'mine', 'process', 'partner', 'reason', 'currency', 'assigned']}
          label={() => t('assignee')}
          values={{}}
        />
        <span className="grow max-sm:hidden" />
        <FilterSelect
          name="sort"
          label={t('sort')}
          none={t('priority')}
          options={{ oldest: t('oldest'), newest: t('newest'), amount: t('amount') }}
          filters={filters}
        />
      </div>
    </div>
  );
}
