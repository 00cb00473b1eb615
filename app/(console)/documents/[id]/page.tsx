import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { excerptOf } from '@/app/excerpt';
import { DocumentView } from '@/components/documents/document-view';
import { RawText } from '@/components/files/raw-text';
import { may } from '@/server/auth/roles';
import { getDocument } from '@/server/queries/documents';

export default consolePage({ path: '/documents/{id}' }, async ({ services, principal, id }) => {
  const document = (await getDocument(services, id)) ?? notFound();
  const excerpt = await excerptOf(services, document.interchange);
  return (
    <>
      <DocumentView snapshot={snapshot(`/documents/${id}`, document)} />
      <RawText file={document.interchange} excerpt={excerpt} unmasked={may(principal, 'administer')} />
    </>
  );
});
