import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { SearchView } from '@/components/search/search-view';
import { Placeholder } from '@/components/ui/notice';
import { href } from '@/components/url';
import { text } from '@/server/api/validation';
import { LONGEST_SEARCH, search } from '@/server/queries/search';

const filters = z.object({ q: text(LONGEST_SEARCH).optional() });

export default consolePage({ path: '/search', filters }, async ({ services, filters: { q } }) => {
  if (!q) {
    return (
      <Placeholder page icon="search" title="Search by any reference">
        Type an order, invoice or shipment number in the box above, whole or in part.
      </Placeholder>
    );
  }
  const query = { q, limit: PAGE_SIZE };
  return <SearchView q={q} snapshot={snapshot(href('/search', query), await search(services, query))} />;
});
