import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { FileList } from '@/components/files/file-list';
import { fileWords } from '@/components/files/words';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { fileFilters } from '@/server/api/reads';
import { listInterchanges } from '@/server/queries/interchanges';

const filters = listFilters(fileFilters);

export default consolePage({ path: '/files', filters }, async ({ services, filters, language }) => {
  const t = fileWords(language);
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title={t('files')}>
        <FilterSelect
          name="unreadable"
          label={t('files')}
          options={{ true: t('unreadable'), false: t('readable') }}
          filters={filters}
        />
      </PageHeading>
      <FileList
        snapshot={snapshot(href('/interchanges', query), await listInterchanges(services, query))}
        filters={filters}
      />
    </>
  );
});
