'use client';

import type { DocumentSummary } from '@/server/queries/views';
import { type ListProps, LiveList } from '../live/live-list';
import { NoMatch } from '../ui/no-match';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { DocumentTable } from './document-table';

export function DocumentList(list: ListProps<DocumentSummary>) {
  const empty = isFiltered(list.filters) ? (
    <NoMatch title="No document matches these filters" path="/documents" />
  ) : (
    <NothingYet title="No documents yet">Each order, response, shipment and invoice read is listed here.</NothingYet>
  );
  return (
    <LiveList {...list} noun="document" empty={empty}>
      {(documents) => <DocumentTable documents={documents} />}
    </LiveList>
  );
}
