'use client';

import type { SearchResult } from '@/server/queries/views';
import { Answer } from '../cycles/answer';
import { CycleTable } from '../cycles/cycle-table';
import { DocumentTable } from '../documents/document-table';
import { HeldEventTable } from '../held-events/held-event-table';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { PageHeading, Section } from '../ui/layout';

function answerTo(q: string, { items, documents, heldEvents }: SearchResult): string {
  if (items[0]) return items[0].answer;
  if (documents.length + heldEvents.length === 0) return `Nothing has arrived under the reference ${q}.`;
  return `No cycle has the reference ${q}. Something has arrived under it, and is not applied to any cycle.`;
}

export function SearchView({ q, snapshot }: { q: string; snapshot: Snapshot<SearchResult> }) {
  const live = useLive(snapshot);
  const { items, next, documents, heldEvents } = live.data;
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading
        title={`Where is ${q}?`}
        subtitle={items.length > 1 && 'Several cycles match. The answer is for the first of them.'}
      />
      <section aria-label="Answer" className="card">
        <Answer text={answerTo(q, live.data)} />
      </section>
      {items.length > 0 && (
        <Section
          title="Cycles"
          aside={next && 'These are the best matches. Type more of the reference to narrow them.'}
        >
          <CycleTable cycles={items} />
        </Section>
      )}
      {documents.length > 0 && (
        <Section title="Documents that are not applied">
          <DocumentTable documents={documents} />
        </Section>
      )}
      {heldEvents.length > 0 && (
        <Section title="Events that are not applied">
          <HeldEventTable events={heldEvents} />
        </Section>
      )}
    </>
  );
}
