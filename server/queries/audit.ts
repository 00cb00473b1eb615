import sql from 'sql-template-tag';
import type { AuditKind } from '../auth/audit';
import type { Services } from '../runtime/services';
import { badCursor, DEFAULT_LIMIT, type Paging, pageById } from './paging';
import { allOf, isUuid, select } from './select';
import type { Page } from './views';

export interface AuditItem {
  id: string;
  at: string;
  by: string;
  byKind: 'user' | 'token' | 'system';
  action: string;
  kind: AuditKind | null;
  subject: string;
  /** The subject as people know it: a cycle's number, a file's name. */
  name: string | null;
  detail: string | null;
  reason: string | null;
  /** The bulk action that it was a part of. */
  bulk: string | null;
}

interface AuditFilter extends Paging {
  by?: string;
  action?: string;
  kind?: AuditKind;
  /** An id, a user's or a token's name, a partner's identifier, or a cycle's or a document's number. */
  subject?: string;
  from?: string;
  to?: string;
}

const MOST_NAMESAKES = 200;
const UUID = '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$';

async function subjectsCalled(services: Services, text: string): Promise<string[]> {
  if (isUuid(text)) return [text.toLowerCase()];
  const rows = await select<{ id: string }>(
    services,
    sql`SELECT id FROM cycle WHERE key = ANY(${[text, text.toUpperCase()]}::text[])
        UNION ALL SELECT id FROM document WHERE number = ANY(${[text, text.toUpperCase()]}::text[]) LIMIT ${MOST_NAMESAKES}`,
  );
  return [text, ...rows.map(({ id }) => id)];
}

const NAME = sql`CASE entry.kind
  WHEN 'cycle' THEN (SELECT key FROM cycle WHERE id = about)
  WHEN 'document' THEN (SELECT concat_ws(' ', type, number) FROM document WHERE id = about)
  WHEN 'file' THEN (SELECT name FROM interchange WHERE id = about)
  WHEN 'delivery' THEN (SELECT coalesce(d.about, type) || ' → ' || destination FROM delivery d WHERE id = named.about)
  WHEN 'partner' THEN (SELECT name FROM party WHERE identifier = subject) END`;

export async function listAudit(services: Services, filter: AuditFilter = {}): Promise<Page<AuditItem>> {
  const { by, action, kind, subject, from, to, after, limit = DEFAULT_LIMIT } = filter;
  if (after !== undefined && !/^\d{1,18}$/.test(after)) throw badCursor();
  // Looked up beforehand, so that the planner knows whether the actor has ten entries or half of them all.
  const actors = by === undefined ? [] : await services.prisma.actor.findMany({ where: { name: by } });
  const subjects = subject === undefined ? [] : await subjectsCalled(services, subject);
  const where = allOf(
    by !== undefined && sql`actor_id = ANY(${actors.map(({ id }) => id)}::int[])`,
    action !== undefined && sql`action = ${action}`,
    kind !== undefined && sql`kind = ${kind}`,
    subject !== undefined && sql`subject = ANY(${subjects}::text[])`,
    from !== undefined && sql`at >= ${new Date(from)}`,
    to !== undefined && sql`at < ${new Date(to)}`,
    after !== undefined && sql`id < ${after}::bigint`,
  );
  const rows = await select<Omit<AuditItem, 'at'> & { at: Date }>(
    services,
    sql`SELECT entry.id, at, actor.name AS by, actor.kind AS "byKind", action, entry.kind, subject, ${NAME} AS name,
               coalesce((SELECT key FROM cycle WHERE id = named.target), detail) AS detail, reason, bulk_id AS bulk
        FROM (SELECT * FROM audit WHERE ${where} ORDER BY id DESC LIMIT ${limit + 1}) entry
        JOIN actor ON actor.id = actor_id,
        LATERAL (SELECT substring(subject FROM ${UUID})::uuid AS about, substring(detail FROM ${UUID})::uuid AS target) named
        ORDER BY entry.id DESC`,
  );
  return pageById(
    rows.map((row) => ({ ...row, at: row.at.toISOString() })),
    limit,
  );
}

/** Steps from each action to the next in the index, and so reads one row for each. */
export async function auditChoices(services: Services): Promise<{ actions: string[]; actors: string[] }> {
  const [choices] = await select<{ actions: string[]; actors: string[] }>(
    services,
    sql`WITH RECURSIVE step (action) AS (
          SELECT min(action) FROM audit
          UNION ALL SELECT (SELECT min(action) FROM audit WHERE action > step.action) FROM step WHERE action IS NOT NULL)
        SELECT ARRAY(SELECT action FROM step WHERE action IS NOT NULL) AS actions,
               ARRAY(SELECT DISTINCT name FROM actor,
                       LATERAL (SELECT FROM audit WHERE actor_id = actor.id ORDER BY actor_id, id LIMIT 1) acted
                     ORDER BY name) AS actors`,
  );
  return choices ?? { actions: [], actors: [] };
}
