import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { allOf, select } from './select';
import type { HeldEvent, Page } from './views';

/** Loads the newest held events that meet a condition on `hold`. */
export async function loadHeldEvents(services: Services, where: Sql | false, limit: number): Promise<HeldEvent[]> {
  const rows = await select<Omit<HeldEvent, 'since'> & { since: Date }>(
    services,
    sql`SELECT id, event, cites, since, reason, candidates FROM hold
        WHERE ${allOf(sql`idempotency_key IS NOT NULL`, where)} ORDER BY id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => ({ ...row, since: row.since.toISOString() }));
}

export async function listHeldEvents(
  services: Services,
  { after, limit = DEFAULT_LIMIT }: Paging = {},
): Promise<Page<HeldEvent>> {
  return pageById(await loadHeldEvents(services, olderThan(sql`id`, after), limit + 1), limit);
}
