'use client';

import type { CycleSummary, Tally } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import type { Snapshot } from '../live/api';
import { type ListProps, LiveList } from '../live/live-list';
import { useLive } from '../live/use-live';
import { NoMatch } from '../ui/no-match';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { CycleTable } from './cycle-table';

const words = defineWords({
  noMatch: ['No cycle matches these filters', 'Aucun cycle ne répond à ces filtres'],
  none: ['No cycles yet', 'Aucun cycle pour l’instant'],
  how: [
    'A cycle starts when an order or an invoice arrives.',
    'Un cycle commence à l’arrivée d’une commande ou d’une facture.',
  ],
  count: ['{count, plural, one {# cycle} other {# cycles}}', '{count, plural, one {# cycle} other {# cycles}}'],
  more: ['More than {count, number} cycles', 'Plus de {count, number} cycles'],
});

export function CycleList({ tally, ...list }: ListProps<CycleSummary> & { tally: Snapshot<Tally> }) {
  const t = useWords(words);
  const { count, more } = useLive(tally).data;
  const empty = isFiltered(list.filters) ? (
    <NoMatch title={t('noMatch')} path="/cycles" />
  ) : (
    <NothingYet title={t('none')}>{t('how')}</NothingYet>
  );
  return (
    <LiveList {...list} summary={<span data-tally={count}>{t(more ? 'more' : 'count', { count })}</span>} empty={empty}>
      {(cycles) => <CycleTable cycles={cycles} filters={list.filters} />}
    </LiveList>
  );
}
