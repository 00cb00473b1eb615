import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { SearchForm } from '@/components/search/search-form';
import { SearchView } from '@/components/search/search-view';
import { searchWords } from '@/components/search/words';
import { Placeholder } from '@/components/ui/notice';
import { href } from '@/components/url';
import { text } from '@/server/api/validation';
import { LONGEST_SEARCH, search } from '@/server/queries/search';

const filters = z.object({ q: text(LONGEST_SEARCH).optional() });

export default consolePage({ path: '/search', filters }, async ({ services, language, filters: { q } }) => {
  if (!q) {
    const t = searchWords(language);
    return (
      <Placeholder page icon="search" title={t('emptyTitle')} action={<SearchForm />}>
        {t('examples')}
      </Placeholder>
    );
  }
  const query = { q, limit: PAGE_SIZE };
  return <SearchView q={q} snapshot={snapshot(href('/search', query), await search(services, query))} />;
});
