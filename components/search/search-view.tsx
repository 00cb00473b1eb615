'use client';

import type { InterchangeSummary, SearchResult } from '@/server/queries/views';
import { Answer } from '../cycles/answer';
import { CycleTable } from '../cycles/cycle-table';
import { DocumentTable } from '../documents/document-table';
import { HeldEventTable } from '../held-events/held-event-table';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { Timestamp } from '../time/timestamp';
import { PageHeading, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { SearchForm } from './search-form';
import { caveatOn, searchWords } from './words';

function UnreadableFiles({ files }: { files: InterchangeSummary[] }) {
  const t = useWords(searchWords);
  const columns: Column<InterchangeSummary>[] = [
    {
      title: t('file'),
      prose: true,
      cell: ({ id, name }) => <Link href={`/files/${id}`}>{name ?? t('unnamed')}</Link>,
    },
    { title: t('received'), cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
  ];
  return (
    <Table
      label={t('files')}
      columns={columns}
      rows={files}
      rowKey={({ id }) => id}
      note={({ problems }) => problems[0]?.message}
    />
  );
}

export function SearchView({ q, snapshot }: { q: string; snapshot: Snapshot<SearchResult> }) {
  const t = useWords(searchWords);
  const live = useLive(snapshot);
  const caveat = caveatOn(live.data, useLanguage());
  const { items, next, documents, heldEvents, unreadableFiles, answers, absence } = live.data;
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading title={t('title', { q })}>
        <SearchForm q={q} />
      </PageHeading>
      <section aria-label={t('answer')} className="card">
        <Answer answers={answers} aside={caveat || undefined} />
      </section>
      {items.length > 0 && (
        <Section title={t('cycles')} aside={next && t('narrow')}>
          <CycleTable cycles={items} />
        </Section>
      )}
      {documents.length > 0 && (
        <Section title={t('documents')}>
          <DocumentTable documents={documents} />
        </Section>
      )}
      {heldEvents.length > 0 && (
        <Section title={t('events')}>
          <HeldEventTable events={heldEvents} />
        </Section>
      )}
      {unreadableFiles.length > 0 && (
        <Section title={t('files')}>
          <UnreadableFiles files={unreadableFiles} />
        </Section>
      )}
      {absence && (
        <details className="card">
          <summary className="rounded-lg px-4 py-2.5 text-muted wrap-anywhere hover:text-ink">
            {t('absence', { q })}
          </summary>
          <Answer answers={absence.answers} />
        </details>
      )}
    </>
  );
}
