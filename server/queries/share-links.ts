import { hash } from 'node:crypto';
import sql, { raw } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { allOf, select } from './select';
import type { Page } from './views';

export interface ShareLinkView {
  id: string;
  status: 'open' | 'expired' | 'revoked';
  by: string;
  createdAt: string;
  expiresAt: string;
  revokedAt: string | null;
}

type Row = Pick<ShareLinkView, 'id' | 'status' | 'by'> & { createdAt: Date; expiresAt: Date; revokedAt: Date | null };

export const OPEN_LINK = 'revoked_at IS NULL AND expires_at > now()';

/** A token is 192 random bits, so a fast hash keeps it safe. */
export const digestOfLink = (token: string): string => hash('sha256', token);

export async function listShareLinks(
  services: Services,
  cycle: string,
  { after, limit = DEFAULT_LIMIT }: Paging = {},
): Promise<Page<ShareLinkView>> {
  const rows = await select<Row>(
    services,
    sql`SELECT l.id, a.name AS by, created_at AS "createdAt", expires_at AS "expiresAt", revoked_at AS "revokedAt",
               CASE WHEN ${raw(OPEN_LINK)} THEN 'open' WHEN revoked_at IS NULL THEN 'expired' ELSE 'revoked' END AS status
        FROM share_link l JOIN actor a ON a.id = l.actor_id
        WHERE ${allOf(sql`cycle_id = ${cycle}`, olderThan(sql`l.id`, after))} ORDER BY l.id DESC LIMIT ${limit + 1}`,
  );
  const links = rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
    revokedAt: row.revokedAt?.toISOString() ?? null,
  }));
  return pageById(links, limit);
}

export async function openLink(services: Services, token: string) {
  const [link] = await select<{ cycle: string; expiresAt: Date }>(
    services,
    sql`SELECT cycle_id AS cycle, expires_at AS "expiresAt" FROM share_link WHERE hash = ${digestOfLink(token)} AND ${raw(OPEN_LINK)}`,
  );
  return link;
}
