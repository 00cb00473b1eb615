import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { HeldEventList } from '@/components/held-events/held-event-list';
import { href } from '@/components/url';
import { text } from '@/server/api/validation';
import { listHeldEvents } from '@/server/queries/held-events';

const filters = z.object({ after: text(200).optional() });

export default consolePage({ path: '/held-events', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const page = await listHeldEvents(services, query);
  return <HeldEventList snapshot={snapshot(href('/held-events', query), page)} filters={filters} />;
});
