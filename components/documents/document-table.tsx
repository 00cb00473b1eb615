'use client';

import type { DocumentSummary } from '@/server/queries/views';
import { formatDay, formatMoney } from '../format';
import { Timestamp } from '../time/timestamp';
import { TestBadge } from '../ui/badge';
import { Link } from '../ui/link';
import { Clipped, type Column, Table } from '../ui/table';
import { Acknowledgment, DocumentStatus } from './status';
import { documentName, kindWords } from './words';

const COLUMNS: Column<DocumentSummary>[] = [
  {
    title: 'Document',
    cell: (document) => (
      <span className="lg:whitespace-nowrap">
        <Link href={`/documents/${document.id}`}>
          <Clipped text={documentName(document)} className="reference font-medium" />
        </Link>{' '}
        <TestBadge test={document.test} />
      </span>
    ),
  },
  { title: 'Status', cell: ({ status }) => <DocumentStatus status={status} /> },
  { title: 'Kind', cell: ({ kind }) => kindWords(kind) },
  { title: 'From', cell: ({ sender }) => <Clipped text={sender} className="reference" /> },
  { title: 'To', cell: ({ receiver }) => <Clipped text={receiver} className="reference" /> },
  { title: 'Total', figure: true, cell: ({ total, currency }) => total && formatMoney(total, currency) },
  { title: 'Dated', cell: ({ date }) => date && <span className="whitespace-nowrap">{formatDay(date)}</span> },
  { title: 'Received', cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
  { title: 'Receiver’s answer', cell: ({ answer }) => answer && <Acknowledgment answer={answer} /> },
];

function noteOf({ reason, answer }: DocumentSummary): string {
  return [reason, answer?.reason && `Its receiver says: ${answer.reason}`].filter(Boolean).join(' ');
}

export function DocumentTable({ documents }: { documents: DocumentSummary[] }) {
  return <Table label="Documents" columns={COLUMNS} rows={documents} rowKey={({ id }) => id} note={noteOf} />;
}
