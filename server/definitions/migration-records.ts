import sql from 'sql-template-tag';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import type { MigrationRecord } from './views';

const MOST_LISTED = 50;

type Row = Omit<MigrationRecord, 'status' | 'startedAt' | 'finishedAt'> & { startedAt: Date; finishedAt: Date | null };

/** Newest first. */
export async function listMigrations(services: Services, process: string): Promise<MigrationRecord[]> {
  const rows = await select<Row>(
    services,
    sql`SELECT m.id, from_versions AS "from", to_version AS "to", states::json, actor.name AS by, reason,
               greatest(total, moved + stayed) AS total, moved, stayed, started_at AS "startedAt", finished_at AS "finishedAt"
        FROM cycle_migration m JOIN actor ON actor.id = actor_id
        WHERE process = ${process} ORDER BY m.id DESC LIMIT ${MOST_LISTED}`,
  );
  return rows.map(({ startedAt, finishedAt, ...row }) => ({
    ...row,
    status: finishedAt ? 'done' : 'running',
    startedAt: startedAt.toISOString(),
    finishedAt: finishedAt?.toISOString() ?? null,
  }));
}
