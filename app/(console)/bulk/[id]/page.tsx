import { notFound } from 'next/navigation';
import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { BulkView } from '@/components/queue/bulk/bulk-view';
import { href } from '@/components/url';
import { bulkItemsQuery } from '@/server/api/queue';
import { getBulk, listBulkItems } from '@/server/queries/queue/bulk';

const filters = z.object(bulkItemsQuery).pick({ status: true, after: true });

export default consolePage({ path: '/bulk/{id}', filters }, async ({ services, id, filters }) => {
  const bulk = (await getBulk(services, id)) ?? notFound();
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <BulkView
      progress={snapshot(`/bulk/${bulk.id}`, bulk)}
      snapshot={snapshot(href(`/bulk/${bulk.id}/items`, query), await listBulkItems(services, bulk.id, query))}
      filters={filters}
    />
  );
});
