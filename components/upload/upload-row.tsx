import { memo } from 'react';
import { CycleLinks } from '../cycles/cycle-links';
import { Problems } from '../documents/problems';
import { DocumentStatus } from '../documents/status';
import { documentName } from '../documents/words';
import { useWords } from '../language';
import { Badge } from '../ui/badge';
import { Link } from '../ui/link';
import type { Upload } from './queue';
import type { Sent, SentDocument } from './send';
import { uploadWords } from './words';

const MOST_DOCUMENTS = 20;
const MOST_PROBLEMS = 3;

function DocumentRow({ document }: { document: SentDocument }) {
  return (
    <li data-row className="grid gap-1">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <DocumentStatus status={document.status} />
        <Link href={`/documents/${document.id}`} className="link reference font-medium">
          {documentName(document)}
        </Link>
        <CycleLinks ids={document.cycles} />
      </div>
      {/* A rejection's reason is its first error, which follows. */}
      {document.reason && !(document.status === 'rejected' && document.problems.length > 0) && (
        <p className="text-muted">{document.reason}</p>
      )}
      <Problems problems={document.problems} most={MOST_PROBLEMS} />
    </li>
  );
}

function Result({ sent: { id, documents, problems, failure } }: { sent: Sent }) {
  const t = useWords(uploadWords);
  if (failure) {
    return (
      <p>
        <Badge tone="error">{t('unsent')}</Badge> {failure}
      </p>
    );
  }
  return (
    <>
      {documents.length === 0 ? (
        <p>
          <Badge tone="error">{t('unreadable')}</Badge> {t('noDocument')}
        </p>
      ) : (
        <ul className="grid gap-2">
          {documents.slice(0, MOST_DOCUMENTS).map((document) => (
            <DocumentRow key={document.id} document={document} />
          ))}
        </ul>
      )}
      {documents.length > MOST_DOCUMENTS && (
        <Link href={`/files/${id}`}>{t('seeAll', { count: documents.length })}</Link>
      )}
      <Problems problems={problems} most={MOST_PROBLEMS} />
    </>
  );
}

export const UploadRow = memo(function UploadRow({ upload: { name, progress, sent } }: { upload: Upload }) {
  const t = useWords(uploadWords);
  const underWay = progress < 1 ? t('sending', { share: progress }) : t('reading');
  return (
    <li className="grid gap-x-6 gap-y-1 px-4 py-2.5 text-[0.8125rem] leading-5 wrap-anywhere md:grid-cols-[18rem_1fr]">
      <div className="font-medium">
        {sent?.id ? (
          <Link href={`/files/${sent.id}`} className="hover:underline">
            {name}
          </Link>
        ) : (
          name
        )}
      </div>
      <div className="grid gap-1.5">
        {sent ? <Result sent={sent} /> : <span className="text-muted">{progress > 0 ? underWay : t('waiting')}</span>}
      </div>
    </li>
  );
});
