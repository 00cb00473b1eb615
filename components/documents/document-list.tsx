'use client';

import type { DocumentSummary } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { NoMatch } from '../ui/no-match';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { DocumentTable } from './document-table';

const words = defineWords({
  noMatch: ['No document matches these filters', 'Aucun document ne correspond à ces filtres'],
  none: ['No documents yet', 'Aucun document pour l’instant'],
  how: [
    'Each order, response, shipment and invoice read is listed here.',
    'Chaque commande, réponse, expédition et facture lue figure ici.',
  ],
});

export function DocumentList(list: ListProps<DocumentSummary>) {
  const t = useWords(words);
  const empty = isFiltered(list.filters) ? (
    <NoMatch title={t('noMatch')} path="/documents" />
  ) : (
    <NothingYet title={t('none')}>{t('how')}</NothingYet>
  );
  return (
    <LiveList {...list} empty={empty}>
      {(documents) => <DocumentTable documents={documents} />}
    </LiveList>
  );
}
