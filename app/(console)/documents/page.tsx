import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { DocumentList } from '@/components/documents/document-list';
import { sentenceCase } from '@/components/format';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { flag, text } from '@/server/api/validation';
import { DOCUMENT_STATUSES } from '@/server/queries/document-statuses';
import { listDocuments } from '@/server/queries/documents';

const status = z.enum(DOCUMENT_STATUSES);
const filters = z.object({ status, refused: flag, after: text(200) }).partial();

export default consolePage({ path: '/documents', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title="Documents">
        <FilterSelect
          name="status"
          label="Status"
          options={Object.fromEntries(status.options.map((option) => [option, sentenceCase(option)]))}
          filters={filters}
        />
        <FilterSelect
          name="refused"
          label="Receiver’s answer"
          options={{ true: 'Refused by its receiver', false: 'Not refused' }}
          filters={filters}
        />
      </PageHeading>
      <DocumentList
        snapshot={snapshot(href('/documents', query), await listDocuments(services, query))}
        filters={filters}
      />
    </>
  );
});
