import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { DeliveryList, RetryAllFailed } from '@/components/deliveries/delivery-list';
import { STATUS_WORDS } from '@/components/deliveries/words';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { deliveryFilters } from '@/server/api/deliveries';
import { text } from '@/server/api/validation';
import { destinationsOf } from '@/server/outbox/routes';
import { attention } from '@/server/queries/attention';
import { listDeliveries } from '@/server/queries/deliveries';

const filters = z.object({ ...deliveryFilters, after: text(200).optional() });

export default consolePage({ path: '/deliveries', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const names = [...destinationsOf(services.settings.current()).keys()];
  const destinations = Object.fromEntries(names.map((name) => [name, name]));
  const failed = filters.destination || filters.cycle ? 0 : (await attention(services)).failedDeliveries;
  return (
    <>
      <PageHeading title="Deliveries" subtitle="Messages on their way to Kafka, webhooks, mail and gateways.">
        <FilterSelect name="status" label="Status" options={STATUS_WORDS} filters={filters} />
        <FilterSelect name="destination" label="Destination" options={destinations} filters={filters} />
        <RetryAllFailed count={failed} countedAt={new Date().toISOString()} />
      </PageHeading>
      <DeliveryList
        snapshot={snapshot(href('/deliveries', query), await listDeliveries(services, query))}
        filters={filters}
      />
    </>
  );
});
