import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { HeldEventList } from '@/components/held-events/held-event-list';
import { href } from '@/components/url';
import { listHeldEvents } from '@/server/queries/held-events';

const filters = listFilters({});

export default consolePage({ path: '/held-events', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const page = await listHeldEvents(services, query);
  return <HeldEventList snapshot={snapshot(href('/held-events', query), page)} filters={filters} />;
});
