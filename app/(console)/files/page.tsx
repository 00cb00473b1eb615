import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { FileList } from '@/components/files/file-list';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { flag, text } from '@/server/api/validation';
import { listInterchanges } from '@/server/queries/interchanges';

const filters = z.object({ unreadable: flag, after: text(200) }).partial();

export default consolePage({ path: '/files', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title="Files">
        <FilterSelect
          name="unreadable"
          label="Files"
          options={{ true: 'Unreadable', false: 'Readable' }}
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
