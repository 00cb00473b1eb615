'use client';

import { retryFailedDeliveriesAction } from '@/app/actions';
import type { Delivery } from '@/server/queries/deliveries';
import { formatCount } from '../format';
import { type ListProps, LiveList } from '../live/live-list';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { NoMatch } from '../ui/no-match';
import { Placeholder } from '../ui/notice';
import { isFiltered } from '../url';
import { DeliveryTable } from './delivery-table';

export function DeliveryList(list: ListProps<Delivery>) {
  const empty = isFiltered(list.filters) ? (
    <NoMatch title="No delivery matches these filters" path="/deliveries" />
  ) : (
    <Placeholder icon="upload" title="Nothing has been sent">
      Messages stay in the feed until they have somewhere to go. Add one under “destinations” in edicycle.yaml.
    </Placeholder>
  );
  return (
    <LiveList {...list} noun="message" empty={empty}>
      {(deliveries) => <DeliveryTable deliveries={deliveries} />}
    </LiveList>
  );
}

export function RetryAllFailed({ count, countedAt }: { count: number; countedAt: string }) {
  return (
    useMay('resolve') &&
    count > 1 && (
      <ActionDialog
        label="Retry all failed"
        title={`Retry ${formatCount(count)} failed deliveries`}
        action={() => retryFailedDeliveriesAction({ failedBefore: countedAt })}
      >
        All that had failed when this page was loaded are tried again, at every destination.
      </ActionDialog>
    )
  );
}
