import { notFound } from 'next/navigation';
import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { DocumentList } from '@/components/documents/document-list';
import { ProblemSection } from '@/components/documents/problems';
import { Download, RawText } from '@/components/documents/raw-text';
import { standardName } from '@/components/documents/words';
import { DismissFile } from '@/components/files/dismiss-file';
import { FileStatus } from '@/components/files/status';
import { fileWords } from '@/components/files/words';
import { formatsOf } from '@/components/format';
import { Timestamp } from '@/components/time/timestamp';
import { Facts, PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { getFileSource, SHOWN_OF_FILE, sourceFilter } from '@/server/queries/document-page';
import { listDocuments } from '@/server/queries/documents';
import { getInterchange } from '@/server/queries/interchanges';

const filters = listFilters(sourceFilter.shape);

export default consolePage({ path: '/files/{id}', filters }, async ({ services, language, id, filters }) => {
  const [t, { bytes }] = [fileWords(language), formatsOf(language)];
  const file = (await getInterchange(services, id)) ?? notFound();
  const { after } = filters;
  const query = { after, interchange: id, limit: PAGE_SIZE };
  const [documents, { source, problems, cut }] = await Promise.all([
    listDocuments(services, query),
    getFileSource(services, file, filters),
  ]);
  const facts = {
    [t('standard')]: file.standard && standardName(file.standard),
    [t('size')]: bytes(file.size),
    [t('received')]: <Timestamp at={file.receivedAt} exact />,
    [t('by')]: file.by,
    [t('dismissal')]: file.dismissal,
  };
  const [name, path] = [file.name ?? t('unnamed'), `/files/${id}`];
  return (
    <>
      <PageHeading title={name} beside={<FileStatus file={file} />}>
        {file.documentCount === 0 && !file.dismissal && <DismissFile id={file.id} name={name} />}
        <Download file={id} />
      </PageHeading>
      <div className="card">
        <Facts facts={facts} />
      </div>
      <ProblemSection problems={problems} count={file.problems.length} source={source} path={path} />
      {file.documentCount !== 0 && (
        <DocumentList snapshot={snapshot(href('/documents', query), documents)} filters={{ after }} />
      )}
      <RawText source={source} path={path} filters={filters}>
        {cut && t('cut', { shown: bytes(SHOWN_OF_FILE), size: bytes(file.size) })}
      </RawText>
    </>
  );
});
