import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { RawText } from '@/app/raw-text';
import { DocumentView } from '@/components/documents/document-view';
import { getDocument } from '@/server/queries/documents';

export default consolePage({ path: '/documents/{id}' }, async ({ services, principal, id }) => {
  const document = (await getDocument(services, id)) ?? notFound();
  return (
    <>
      <DocumentView snapshot={snapshot(`/documents/${id}`, document)} />
      <RawText file={document.interchange} envelope={document.model.interchange} principal={principal} />
    </>
  );
});
