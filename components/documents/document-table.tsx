'use client';

import type { DocumentSummary } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { PartyName, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { Acknowledgment, DocumentStatus } from './status';
import { documentName, documentWords, kindWords } from './words';

const words = defineWords({
  document: ['Document', 'Document'],
  kind: ['Kind', 'Nature'],
  answer: ['Answer', 'Réponse'],
  file: ['In {name}', 'Dans {name}'],
});

const party = (name: string | null, identifier: string | null) => (
  <PartyName text={name ?? identifier} className={name ? '' : 'reference'} />
);

export function DocumentTable({ documents }: { documents: DocumentSummary[] }) {
  const [t, shared, format, language] = [useWords(words), useWords(documentWords), useFormat(), useLanguage()];
  const columns: Column<DocumentSummary>[] = [
    {
      title: t('document'),
      cell: (document) => (
        <Subject href={`/documents/${document.id}`} name={documentName(document)} test={document.test} />
      ),
    },
    { title: shared('status'), cell: ({ status }) => <DocumentStatus status={status} /> },
    { title: t('kind'), cell: (document) => <PartyName text={kindWords(document, language)} /> },
    { title: shared('from'), cell: ({ senderName, sender }) => party(senderName, sender) },
    { title: shared('to'), cell: ({ receiverName, receiver }) => party(receiverName, receiver) },
    { title: shared('total'), figure: true, cell: ({ total, currency }) => total && format.money(total, currency) },
    {
      title: shared('dated'),
      cell: ({ date }) => date && <span className="whitespace-nowrap">{format.day(date)}</span>,
    },
    { title: shared('received'), cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
    { title: t('answer'), cell: ({ answer }) => answer && <Acknowledgment answer={answer} /> },
  ];
  const noteOf = ({ reason, reasons, answer, fileName }: DocumentSummary) =>
    [
      ...reasons,
      answer?.reason && shared('says', { reason: answer.reason }),
      reason && fileName && t('file', { name: fileName }),
    ]
      .filter(Boolean)
      .join(' · ');
  return <Table label={shared('documents')} columns={columns} rows={documents} rowKey={({ id }) => id} note={noteOf} />;
}
