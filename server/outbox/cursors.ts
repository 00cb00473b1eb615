import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import sql from 'sql-template-tag';
import { LIVING_PEERS } from '../runtime/peers';
import type { Services } from '../runtime/services';
import type { Settings } from '../runtime/settings';
import { advanceOutbox } from '../store/positions';
import { changeDeliveries } from './lines';
import { destinationsOf, SHORTCUT } from './routes';
import type { Destination } from './settings';

/** Follows the feed for what only profiles name, such as their own webhooks. */
export const PARTNERS = "partners' own";

/** The feed's cursor past all of a commit is its position followed by this. */
export const END_OF_COMMIT = '-999999999-0';

export function cursorNames(settings: Settings): string[] {
  return [...destinationsOf(settings).keys(), ...(settings.us.identifiers.length > 0 ? [PARTNERS] : [])];
}

const OPEN = `
  INSERT INTO feed_cursor (name, cursor, position, address)
  SELECT $1, start || '${END_OF_COMMIT}', start, $3
  FROM (SELECT coalesce(min(position) FILTER (WHERE recorded_at >= $2) - 1, max(position), 0) AS start FROM outbox) o
  ON CONFLICT DO NOTHING`;

/** Where it leads, and then what it takes. */
function addressOf(destination: Destination | undefined): string | null {
  if (!destination) return null;
  const { types, partners, audience, ...place } = destination;
  const digest = (value: object) => hash('sha1', JSON.stringify(Object.entries(value).sort()));
  return `${digest(place)} ${digest({ types, partners, audience })}`;
}

const isSamePlace = (one: string | null, other: string | null) => one?.split(' ')[0] === other?.split(' ')[0];

/** What it has yet to read, and all that waits to be sent, follow it to its new name. */
function rename(db: Services['db'], from: string, to: string): Promise<unknown> {
  return changeDeliveries(
    db,
    sql`WITH renamed AS (
          UPDATE feed_cursor SET name = ${to}
          WHERE name = ${from} AND NOT EXISTS (SELECT FROM feed_cursor WHERE name = ${to}) RETURNING name)
        UPDATE delivery d SET destination = ${to}
        WHERE destination = ${from} AND status IN ('pending', 'parked', 'failed') AND EXISTS (SELECT FROM renamed)
          AND NOT EXISTS (SELECT FROM delivery WHERE event_id = d.event_id AND destination = ${to})
        RETURNING destination, line`,
  );
}

/**
 * Gives each new destination a cursor at the moment it was configured. Every process calls this before it emits
 * anything, and the worker again when the settings change. Only a server's KAFKA_BROKERS makes a destination: a
 * command may have the variable by chance.
 */
export async function openCursors(
  { db, dataDir }: Pick<Services, 'db' | 'dataDir'>,
  settings: Settings,
  { serving } = { serving: true },
): Promise<void> {
  const names = cursorNames(settings).filter((name) => serving || name !== SHORTCUT);
  if (names.length === 0) return;
  const destinations = destinationsOf(settings);
  const { rows } = await db.query<{ name: string; address: string | null }>('SELECT name, address FROM feed_cursor');
  let unnamed = rows.filter(({ name, address }) => address !== null && !names.includes(name));
  for (const name of names) {
    const address = addressOf(destinations.get(name));
    const known = rows.find((row) => row.name === name);
    const former = known
      ? undefined
      : (unnamed.find((row) => row.address === address) ?? unnamed.find((row) => isSamePlace(row.address, address)));
    unnamed = unnamed.filter((row) => row !== former);
    if (former) await rename(db, former.name, name);
    if (!known) {
      // Unlike mtime, ctime is not carried over by a copy, which would send the past.
      const since = name === SHORTCUT ? new Date() : statSync(join(dataDir, 'edicycle.yaml')).ctime;
      await advanceOutbox(db);
      await db.query(OPEN, [name, since, address]);
    }
    if ((known ?? former)?.address !== address) {
      await db.query('UPDATE feed_cursor SET address = $2 WHERE name = $1', [name, address]);
    }
  }
}

/** A destination that is removed and later put back starts from then. One that a worker still serves is kept. */
export async function closeOtherCursors({ db }: Services, settings: Settings): Promise<void> {
  await db.query(
    `DELETE FROM feed_cursor
     WHERE name <> ALL($1) AND NOT EXISTS (SELECT FROM ${LIVING_PEERS} WHERE feed_cursor.name = ANY(destinations))`,
    [cursorNames(settings)],
  );
}
