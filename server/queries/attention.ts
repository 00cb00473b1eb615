import sql from 'sql-template-tag';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { Services } from '../runtime/services';
import { AWAITS_APPROVAL, statesIn } from './cycles';
import { HELD_IDS, hasStatus, IS_REFUSED } from './documents';
import { AWAITS_DISMISSAL } from './interchanges';
import { select } from './select';
import type { Attention } from './views';

/** Each count reads an index that holds only what needs a person, so settled work costs nothing. */
export async function attention(services: Services): Promise<Attention> {
  const failures = await statesIn(services, { process: INBOUND_INVOICE, phase: 'error' });
  const [counts] = await select<Attention>(
    services,
    sql`SELECT (SELECT count(*)::int FROM cycle WHERE escalated) AS "escalatedCycles",
               (SELECT count(*)::int FROM cycle WHERE ${AWAITS_APPROVAL}) AS approvals,
               (SELECT coalesce(sum(count), 0)::int FROM ${failures}, LATERAL (
                  SELECT count(*) FROM cycle WHERE state = run.name AND definition_id = run.version AND NOT test) failed
               ) AS "failedInvoices",
               (SELECT count(*)::int FROM (${HELD_IDS}) held) AS "heldDocuments",
               (SELECT count(*)::int FROM document d WHERE ${hasStatus('rejected')}) AS "rejectedDocuments",
               (SELECT count(*)::int FROM document d WHERE ${IS_REFUSED}) AS "refusedDocuments",
               (SELECT count(*)::int FROM interchange i WHERE ${AWAITS_DISMISSAL}) AS "unreadableFiles",
               (SELECT count(*)::int FROM hold WHERE idempotency_key IS NOT NULL) AS "heldEvents",
               (SELECT count(*)::int FROM delivery WHERE status = 'failed') AS "failedDeliveries",
               (SELECT count(*)::int FROM delivery WHERE status = 'parked') AS "parkedDeliveries"`,
  );
  if (!counts) throw new Error('The counts query gave no row.');
  return counts;
}
