// A session is a row, so that ending it counts at once in every process. The cookie only names it.
import { randomUUID } from 'node:crypto';
import type { Services } from '../runtime/services';
import { type Principal, parseRole } from './roles';
import { type Writing, writerOf } from './writing';

export const SESSION_SECONDS = 12 * 60 * 60;

export async function openSession({ db }: Services, actorId: number): Promise<string> {
  const id = randomUUID();
  await db.query('DELETE FROM session WHERE ends_at <= now()');
  await db.query(`INSERT INTO session VALUES ($1, $2, now() + interval '${SESSION_SECONDS} seconds')`, [id, actorId]);
  return id;
}

export async function principalOfSession({ db }: Services, id: string): Promise<Principal | null> {
  const { rows } = await db.query<{ actorId: number; name: string; role: string }>(
    `SELECT actor_id AS "actorId", name, role FROM session JOIN account USING (actor_id) JOIN actor ON actor.id = actor_id
     WHERE session.id = $1 AND ends_at > now() AND disabled_at IS NULL`,
    [id],
  );
  return rows[0] ? { ...rows[0], role: parseRole(rows[0].role) } : null;
}

export async function endSession({ db }: Services, id: string): Promise<void> {
  await db.query('DELETE FROM session WHERE id = $1', [id]);
}

export async function endSessionsOf(services: Writing, actorId: number): Promise<void> {
  await writerOf(services).query('DELETE FROM session WHERE actor_id = $1', [actorId]);
}
