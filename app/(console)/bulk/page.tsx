import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { BulkList } from '@/components/queue/bulk/bulk-list';
import { href } from '@/components/url';
import { listBulks } from '@/server/queries/queue/bulk';

const filters = listFilters({});

export default consolePage({ path: '/bulk', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return <BulkList snapshot={snapshot(href('/bulk', query), await listBulks(services, query))} filters={filters} />;
});
