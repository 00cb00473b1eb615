import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../../runtime/services';
import { DEFAULT_LIMIT, numberCursor, olderThan, type Paging, pageById, pageOf } from '../paging';
import { allOf, isUuid, select } from '../select';
import type { Page } from '../views';
import type { Bulk, BulkItem } from './views';

type Instants = 'until' | 'startedAt' | 'finishedAt';

async function loadBulks(services: Services, where: Sql, limit: number): Promise<Bulk[]> {
  const rows = await select<Omit<Bulk, Instants | 'status'> & Record<Instants, Date | null>>(
    services,
    sql`SELECT bulk.id, action, name AS by, reason, until, assignee, started_at AS "startedAt",
               finished_at AS "finishedAt", total, done, skipped
        FROM bulk JOIN actor ON actor.id = actor_id WHERE ${where} ORDER BY bulk.id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => ({
    ...row,
    status: row.finishedAt ? 'finished' : row.startedAt ? 'running' : 'selected',
    until: row.until?.toISOString() ?? null,
    startedAt: row.startedAt?.toISOString() ?? null,
    finishedAt: row.finishedAt?.toISOString() ?? null,
  }));
}

export async function getBulk(services: Services, id: string): Promise<Bulk | null> {
  return isUuid(id) ? ((await loadBulks(services, sql`bulk.id = ${id}`, 1))[0] ?? null) : null;
}

/** Those that were started, newest first. */
export async function listBulks(services: Services, { after, limit = DEFAULT_LIMIT }: Paging): Promise<Page<Bulk>> {
  const where = allOf(sql`started_at IS NOT NULL`, olderThan(sql`bulk.id`, after));
  return pageById(await loadBulks(services, where, limit + 1), limit);
}

export async function listBulkItems(
  services: Services,
  id: string,
  { status, among, after, limit = DEFAULT_LIMIT }: Paging & { status?: BulkItem['status']; among?: string[] } = {},
): Promise<Page<BulkItem>> {
  const where = allOf(
    sql`bulk_id = ${id}`,
    status !== undefined && sql`status = ${status}`,
    among !== undefined && sql`id = ANY(${among}::uuid[])`,
    after !== undefined && sql`position > ${numberCursor(after)}`,
  );
  const rows = await select<BulkItem & { result: string | null }>(
    services,
    sql`SELECT position, id, subject, kind, name, amount, currency, status, result FROM bulk_item
        WHERE ${where} ORDER BY position LIMIT ${limit + 1}`,
  );
  const items = rows.map(({ result, ...item }): BulkItem => ({ ...item, ...JSON.parse(result ?? '{}') }));
  return pageOf(items, limit, ({ position }) => String(position));
}
