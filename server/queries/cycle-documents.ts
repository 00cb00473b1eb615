// Which documents are a cycle's own, and which only cite it.
import sql from 'sql-template-tag';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { Services } from '../runtime/services';
import { searchTerm } from '../store/references';
import type { Happening } from './cycle-history';
import { hasStatus, IS_SET_ASIDE, loadDocuments } from './documents';
import { select } from './select';
import type { CycleSummary, DocumentSummary } from './views';

/** A number such as `1` may be cited by any amount of other partners' documents. */
const MOST_UNAPPLIED = 200;

export type OwnDocument = Pick<DocumentSummary, 'id' | 'kind' | 'interchange'>;

/** The history also tells of a document that conflicts with one of the cycle's own. */
export function loadOwnDocuments(services: Services, { process }: CycleSummary, happenings: Happening[]) {
  const reached = new Set(
    happenings.flatMap(({ effect, document }) => (effect.status !== 'rejected' && document) || []),
  );
  return select<OwnDocument>(
    services,
    sql`SELECT id, kind, interchange_id AS interchange
        FROM unnest(${[...reached]}::uuid[]) WITH ORDINALITY AS reached (id, rank) JOIN document d USING (id)
        WHERE (${process === INBOUND_INVOICE} OR NOT (${hasStatus('rejected')}))
          AND NOT (original_id IS NOT NULL AND ${hasStatus('held')})
        ORDER BY rank`,
  );
}

export async function loadUnapplied(services: Services, cycle: CycleSummary, its: OwnDocument[]) {
  const own = its.map(({ id }) => id);
  const term = searchTerm(cycle.key);
  const documents = await loadDocuments(
    services,
    sql`SELECT id FROM document d WHERE ${IS_SET_ASIDE} AND id <> ALL(${own}::uuid[]) AND id = ANY(ARRAY(
          SELECT document_id FROM hold WHERE candidates @> ARRAY[${cycle.id}::uuid]
          UNION SELECT document_id FROM history WHERE cycle_id = ${cycle.id}
          UNION SELECT document_id FROM reference WHERE term = ${term}
          UNION SELECT id FROM document WHERE original_id = ANY(${own}::uuid[])))
        ORDER BY id DESC LIMIT ${MOST_UNAPPLIED}`,
  );
  // An invoice whose own number happens to be this order's does not cite the order.
  return documents
    .filter(
      ({ candidates, cycles, original, orderNumbers }) =>
        [...candidates, ...cycles].includes(cycle.id) ||
        (original !== null && own.includes(original)) ||
        orderNumbers.some((number) => searchTerm(number) === term),
    )
    .reverse();
}
