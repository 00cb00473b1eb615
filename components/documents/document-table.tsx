'use client';

import type { DocumentSummary } from '@/server/queries/views';
import { formatDay, formatMoney } from '../format';
import { Timestamp } from '../time/timestamp';
import { PartyName, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { Acknowledgment, DocumentStatus } from './status';
import { documentName, kindWords } from './words';

const COLUMNS: Column<DocumentSummary>[] = [
  {
    title: 'Document',
    cell: (document) => (
      <Subject href={`/documents/${document.id}`} name={documentName(document)} test={document.test} />
    ),
  },
  { title: 'Status', cell: ({ status }) => <DocumentStatus status={status} /> },
  { title: 'Kind', cell: kindWords },
  { title: 'From', cell: ({ sender }) => <PartyName text={sender} className="reference" /> },
  { title: 'To', cell: ({ receiver }) => <PartyName text={receiver} className="reference" /> },
  { title: 'Total', figure: true, cell: ({ total, currency }) => total && formatMoney(total, currency) },
  { title: 'Dated', cell: ({ date }) => date && <span className="whitespace-nowrap">{formatDay(date)}</span> },
  { title: 'Received', cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
  { title: 'Receiver’s answer', cell: ({ answer }) => answer && <Acknowledgment answer={answer} /> },
];

function noteOf({ reason, reasons, answer, fileName }: DocumentSummary): string {
  const parts = [
    ...reasons,
    answer?.reason && `Its receiver says: ${answer.reason}`,
    reason && fileName && `In ${fileName}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function DocumentTable({ documents }: { documents: DocumentSummary[] }) {
  return <Table label="Documents" columns={COLUMNS} rows={documents} rowKey={({ id }) => id} note={noteOf} />;
}
