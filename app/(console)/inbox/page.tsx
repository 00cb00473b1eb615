import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { InboxList } from '@/components/inbox/inbox-list';
import { href } from '@/components/url';
import { listInbox } from '@/server/queries/inbox';

const filters = listFilters({});

export default consolePage({ path: '/inbox', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return <InboxList snapshot={snapshot(href('/inbox', query), await listInbox(services, query))} filters={filters} />;
});
