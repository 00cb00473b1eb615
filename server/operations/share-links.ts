import { randomBytes } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import { z } from 'zod';
import { Refusal } from '../auth/refusal';
import { digestOfLink, OPEN_LINK } from '../queries/share-links';
import { DAY } from '../time';
import { idOf, notFound, operation } from './operation';

const LONGEST_DAYS = 90;
const MOST_OPEN = 20;
const DAYS = `must be a whole number from 1 to ${LONGEST_DAYS}`;

export const linkTerms = z.strictObject({ days: z.int(DAYS).min(1, DAYS).max(LONGEST_DAYS, DAYS) });

export interface NewLink {
  id: string;
  /** Only this answer ever holds it. A path, where the installation does not know its own address. */
  url: string;
  expiresAt: string;
}

export const createShareLink = operation<{ cycle: string; days: number }, NewLink>(
  {
    action: 'share link',
    permission: 'request',
    kind: 'cycle',
    subject: ({ cycle }) => cycle,
    detail: ({ days }) => `${days}d`,
  },
  async ({ transaction }, { actorId }, { cycle, days }) => {
    const { rows } = await transaction.query<{ open: number }>(
      `SELECT (SELECT count(*)::int FROM share_link WHERE cycle_id = c.id AND ${OPEN_LINK}) AS open FROM cycle c WHERE id = $1`,
      [idOf('cycle', cycle)],
    );
    if (!rows[0]) throw notFound('cycle', cycle);
    if (rows[0].open >= MOST_OPEN)
      throw new Refusal(409, `A cycle has at most ${MOST_OPEN} open links. Revoke one first.`);
    const [id, token] = [timeOrderedId(), randomBytes(24).toString('base64url')];
    const expiresAt = new Date(Date.now() + days * DAY).toISOString();
    transaction.send('INSERT INTO share_link (id, cycle_id, hash, actor_id, expires_at) VALUES ($1, $2, $3, $4, $5)', [
      id,
      cycle,
      digestOfLink(token),
      actorId,
      expiresAt,
    ]);
    const path = `/status/${token}`;
    const site = process.env.NEXTAUTH_URL;
    return { id, url: site ? new URL(path, site).href : path, expiresAt };
  },
);

export const revokeShareLink = operation<{ cycle: string; link: string }>(
  {
    action: 'revoke link',
    permission: 'request',
    kind: 'cycle',
    subject: ({ cycle }) => cycle,
    detail: ({ link }) => link,
  },
  async ({ transaction }, _, { cycle, link }) => {
    const { rows } = await transaction.query(
      `UPDATE share_link SET revoked_at = now() WHERE id = $1 AND cycle_id = $2 AND ${OPEN_LINK} RETURNING id`,
      [idOf('link', link), idOf('cycle', cycle)],
    );
    if (rows.length === 0) throw notFound('open link', link);
  },
);
