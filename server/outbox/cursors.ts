import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Services } from '../runtime/services';
import type { Settings } from '../runtime/settings';
import { advanceOutbox } from '../store/positions';
import { destinationsOf, SHORTCUT } from './routes';

/** Follows the feed for what only profiles name, such as their own webhooks. */
export const PARTNERS = "partners' own";

/** The feed's cursor past all of a commit is its position followed by this. */
export const END_OF_COMMIT = '-999999999-0';

export function cursorNames(settings: Settings): string[] {
  return [...destinationsOf(settings).keys(), ...(settings.us.identifiers.length > 0 ? [PARTNERS] : [])];
}

const OPEN = `
  INSERT INTO feed_cursor (name, cursor, position)
  SELECT $1, start || '${END_OF_COMMIT}', start
  FROM (SELECT coalesce(min(position) FILTER (WHERE recorded_at >= $2) - 1, max(position), 0) AS start FROM outbox) o
  ON CONFLICT DO NOTHING`;

/**
 * Gives each new destination a cursor at the moment it was configured. Every process calls this before it emits
 * anything, and the worker again when the settings change.
 */
export async function openCursors(
  { db, dataDir }: Pick<Services, 'db' | 'dataDir'>,
  settings: Settings,
): Promise<void> {
  const names = cursorNames(settings);
  if (names.length === 0) return;
  const { rows } = await db.query<{ name: string }>('SELECT name FROM feed_cursor');
  for (const name of names.filter((each) => !rows.some((row) => row.name === each))) {
    // Unlike mtime, ctime is not carried over by a copy, which would send the past.
    const since = name === SHORTCUT ? new Date() : statSync(join(dataDir, 'edicycle.yaml')).ctime;
    await advanceOutbox(db);
    await db.query(OPEN, [name, since]);
  }
}

/** A destination that is removed and later put back starts from then. */
export async function closeOtherCursors({ db }: Services, settings: Settings): Promise<void> {
  await db.query('DELETE FROM feed_cursor WHERE name <> ALL($1)', [cursorNames(settings)]);
}
