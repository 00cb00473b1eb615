import { notFound } from 'next/navigation';
import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { RawText } from '@/app/raw-text';
import { DocumentList } from '@/components/documents/document-list';
import { ProblemSection } from '@/components/documents/problems';
import { DismissFile } from '@/components/files/dismiss-file';
import { FileStatus } from '@/components/files/status';
import { formatBytes } from '@/components/format';
import { Timestamp } from '@/components/time/timestamp';
import { Facts, PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { text } from '@/server/api/validation';
import { getDocument, listDocuments } from '@/server/queries/documents';
import { getInterchange } from '@/server/queries/interchanges';

const filters = z.object({ after: text(200).optional() });

export default consolePage({ path: '/files/{id}', filters }, async ({ services, principal, id, filters }) => {
  const file = (await getInterchange(services, id)) ?? notFound();
  const query = { ...filters, interchange: id, limit: PAGE_SIZE };
  const documents = await listDocuments(services, query);
  const first = documents.items[0] && (await getDocument(services, documents.items[0].id));
  const facts = {
    Standard: file.standard?.toUpperCase(),
    Size: formatBytes(file.size),
    Received: <Timestamp at={file.receivedAt} exact />,
    By: file.by,
    'Dismissed because': file.dismissal,
  };
  const name = file.name ?? 'Unnamed file';
  return (
    <>
      <PageHeading title={name} beside={<FileStatus file={file} />}>
        {file.documentCount === 0 && !file.dismissal && <DismissFile id={file.id} name={name} />}
      </PageHeading>
      <div className="card">
        <Facts facts={facts} />
      </div>
      <ProblemSection problems={file.problems} />
      {file.documentCount !== 0 && (
        <DocumentList snapshot={snapshot(href('/documents', query), documents)} filters={filters} />
      )}
      <RawText file={id} envelope={first?.model.interchange} principal={principal} />
    </>
  );
});
