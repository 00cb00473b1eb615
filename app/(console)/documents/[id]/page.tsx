import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { DocumentView } from '@/components/documents/document-view';
import { href } from '@/components/url';
import { documentPageFilter, getDocumentPage } from '@/server/queries/document-page';

export default consolePage(
  { path: '/documents/{id}', filters: documentPageFilter },
  async ({ services, id, filters }) => {
    const document = (await getDocumentPage(services, id, filters)) ?? notFound();
    return <DocumentView snapshot={snapshot(href(`/documents/${id}/page`, filters), document)} filters={filters} />;
  },
);
