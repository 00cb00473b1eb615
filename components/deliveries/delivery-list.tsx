'use client';

import { retryFailedDeliveriesAction } from '@/app/actions';
import type { Delivery } from '@/server/queries/deliveries';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { FilterChips } from '../ui/filter-chips';
import { FilterSelect } from '../ui/filter-select';
import { PageHeading } from '../ui/layout';
import { NoMatch } from '../ui/no-match';
import { Placeholder } from '../ui/notice';
import { isFiltered } from '../url';
import { DeliveryTable } from './delivery-table';
import { deliveryWords } from './words';

const words = defineWords({
  subtitle: [
    'Messages on their way to Kafka, webhooks, mail and gateways.',
    'Les messages en route vers Kafka, les webhooks, la messagerie et les passerelles.',
  ],
  one: ['Delivery', 'Envoi'],
  noMatch: ['No delivery matches these filters', 'Aucun envoi ne correspond à ces filtres'],
  none: ['Nothing has been sent', 'Rien n’a été envoyé'],
  how: [
    'Messages stay in the feed until they have somewhere to go. Add one under “destinations” in edicycle.yaml.',
    'Les messages restent dans le flux tant qu’ils n’ont pas de destination. Ajoutez-en une sous « destinations » dans edicycle.yaml.',
  ],
  retry: ['Retry all failed', 'Réessayer tous les échecs'],
  retryTitle: ['Retry {count, number} failed deliveries', 'Réessayer {count, number} envois en échec'],
  retrying: [
    'All that had failed when this page was loaded are tried again, at every destination.',
    'Tous ceux qui étaient en échec au chargement de cette page sont retentés, vers toutes les destinations.',
  ],
});

const STATUSES = ['failed', 'parked', 'pending', 'delivered', 'dropped', 'withdrawn'] as const;

interface DeliveryListProps extends ListProps<Delivery> {
  destinations: string[];
  failed: { count: number; countedAt: string };
}

export function DeliveryList({ destinations, failed: { count, countedAt }, ...list }: DeliveryListProps) {
  const [t, shared] = [useWords(words), useWords(deliveryWords)];
  const { filters } = list;
  const empty = isFiltered(filters) ? (
    <NoMatch title={t('noMatch')} path="/deliveries" />
  ) : (
    <Placeholder icon="send" title={t('none')}>
      {t('how')}
    </Placeholder>
  );
  const [first] = list.snapshot.data.items;
  return (
    <>
      <PageHeading title={shared('title')} subtitle={t('subtitle')}>
        <FilterChips
          filters={filters}
          except={['status', 'destination']}
          label={(name) => (name === 'id' ? t('one') : shared('cycle'))}
          values={first ? { [first.id]: first.type, [first.cycle ?? '']: first.key ?? '' } : {}}
        />
        <FilterSelect
          name="status"
          label={shared('status')}
          options={STATUSES.map((status) => [status, shared(status)])}
          filters={filters}
        />
        <FilterSelect
          name="destination"
          label={shared('destination')}
          options={destinations.map((name) => [name, name])}
          filters={filters}
        />
        {useMay('resolve') && count > 1 && (
          <ActionDialog
            label={t('retry')}
            title={t('retryTitle', { count })}
            action={() => retryFailedDeliveriesAction({ failedBefore: countedAt })}
          >
            {t('retrying')}
          </ActionDialog>
        )}
      </PageHeading>
      <LiveList {...list} empty={empty}>
        {(deliveries) => <DeliveryTable deliveries={deliveries} />}
      </LiveList>
    </>
  );
}
