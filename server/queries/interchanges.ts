import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { allOf, holds, isUuid, select } from './select';
import type { InterchangeSummary, Page } from './views';

type InterchangeRow = Omit<InterchangeSummary, 'receivedAt' | 'problems'> & { receivedAt: Date; problems: string };

export const IS_UNREADABLE = sql`i.document_count = 0`;
export const AWAITS_DISMISSAL = sql`${IS_UNREADABLE} AND i.dismissal IS NULL`;

/** Loads the newest files that meet a condition on `interchange i`. */
export async function loadInterchanges(services: Services, where: Sql, limit: number): Promise<InterchangeSummary[]> {
  const rows = await select<InterchangeRow>(
    services,
    sql`SELECT i.id, i.name, i.size, i.standard, i.received_at AS "receivedAt", a.name AS by,
               i.document_count AS "documentCount", i.problems, i.backfill, i.dismissal
        FROM interchange i JOIN actor a ON a.id = i.actor_id WHERE ${where} ORDER BY i.id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => ({ ...row, receivedAt: row.receivedAt.toISOString(), problems: JSON.parse(row.problems) }));
}

export async function listInterchanges(
  services: Services,
  { unreadable, after, limit = DEFAULT_LIMIT }: Paging & { unreadable?: boolean } = {},
): Promise<Page<InterchangeSummary>> {
  const where = allOf(holds(unreadable, unreadable ? AWAITS_DISMISSAL : IS_UNREADABLE), olderThan(sql`i.id`, after));
  return pageById(await loadInterchanges(services, where, limit + 1), limit);
}

export async function getInterchange(services: Services, id: string): Promise<InterchangeSummary | null> {
  return isUuid(id) ? ((await loadInterchanges(services, sql`i.id = ${id}`, 1))[0] ?? null) : null;
}
