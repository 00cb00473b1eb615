import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { DocumentList } from '@/components/documents/document-list';
import { documentWords, termWords } from '@/components/documents/words';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { documentFilters } from '@/server/api/reads';
import { DOCUMENT_STATUSES } from '@/server/queries/document-statuses';
import { listDocuments } from '@/server/queries/documents';
import { defineWords } from '@/server/words';

const words = defineWords({
  refused: ['Refused by its receiver', 'Refusé par son destinataire'],
  notRefused: ['Not refused', 'Non refusé'],
});

const filters = listFilters(documentFilters);

export default consolePage({ path: '/documents', filters }, async ({ services, filters, language }) => {
  const [t, shared] = [words(language), documentWords(language)];
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title={shared('documents')}>
        <FilterSelect
          name="status"
          label={shared('status')}
          options={Object.fromEntries(DOCUMENT_STATUSES.map((option) => [option, termWords(option, language)]))}
          filters={filters}
        />
        <FilterSelect
          name="refused"
          label={shared('answer')}
          options={{ true: t('refused'), false: t('notRefused') }}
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
