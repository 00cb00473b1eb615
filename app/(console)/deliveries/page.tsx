import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { DeliveryList } from '@/components/deliveries/delivery-list';
import { href } from '@/components/url';
import { deliveryFilters } from '@/server/api/deliveries';
import { destinationsOf } from '@/server/outbox/routes';
import { listDeliveries } from '@/server/queries/deliveries';

const filters = listFilters(deliveryFilters);

export default consolePage({ path: '/deliveries', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const narrowed = filters.destination || filters.cycle || filters.id;
  const count = narrowed ? 0 : await services.prisma.delivery.count({ where: { status: 'failed' } });
  return (
    <DeliveryList
      snapshot={snapshot(href('/deliveries', query), await listDeliveries(services, query))}
      filters={filters}
      destinations={[...destinationsOf(services.settings.current()).keys()]}
      failed={{ count, countedAt: new Date().toISOString() }}
    />
  );
});
