import { consolePage, listFilters, snapshot } from '@/app/console-page';
import { InboxList } from '@/components/inbox/inbox-list';
import { href } from '@/components/url';
import { listInbox } from '@/server/queries/inbox';

/** Half the other lists', since each item shows its suggestions, which take hundreds of look-ups. */
const PAGE_SIZE = 25;

const filters = listFilters({});

export default consolePage({ path: '/inbox', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return <InboxList snapshot={snapshot(href('/inbox', query), await listInbox(services, query))} filters={filters} />;
});
