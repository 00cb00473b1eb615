import sql from 'sql-template-tag';
import { v7 as uuid } from 'uuid';
import { profilesByIdentifier } from '../partners/profiles';
import { readFeed } from '../queries/feed';
import { isUuid } from '../queries/select';
import type { FeedEvent } from '../queries/views';
import type { Services } from '../runtime/services';
import { storable } from './attempts';
import { END_OF_COMMIT, PARTNERS } from './cursors';
import { BATCH_BYTES, changeDeliveries } from './lines';
import { destinationsOf, isReminder, partnerOf, router, type Target } from './routes';

const PAGE = 2000;
const TO_PARTNERS = ['edi.outgoing.', 'edi.escalation.', 'edi.command.'];

// Matched as text, since PostgreSQL cannot parse all the JSON that users can type.
const PROFILE_DELIVERS = String.raw`SELECT FROM party
  WHERE profile ~ '"destinations"\s*:\s*\[\s*\{|"reminders"\s*:\s*true' LIMIT 1`;

const PLACE = `SELECT cursor, position, (SELECT coalesce(max(position), 0) FROM outbox) AS head
  FROM feed_cursor WHERE name = $1`;

/** How the types that a cursor may take begin. Commits with none of them are never read. */
async function prefixesOf(services: Services, name: string): Promise<string[]> {
  if (name === PARTNERS) return (await services.db.query(PROFILE_DELIVERS)).rowCount ? TO_PARTNERS : [];
  const destination = destinationsOf(services.settings.current()).get(name);
  const types = destination?.types.map((type) => type.replace(/\*$/, '')) ?? [];
  return destination?.kind === 'smtp' ? [...types, 'edi.escalation.'] : types;
}

function rowFor(event: FeedEvent, { name, kind, parked }: Target) {
  const { id, type, subject, data } = event;
  const about = [data.documentType, data.reason].filter((part) => typeof part === 'string').join(': ');
  const reminder = isReminder(event);
  return {
    id: uuid(),
    destination: name,
    kind,
    line: reminder ? id : (subject ?? id),
    event_id: id,
    type,
    cycle_id: subject && isUuid(subject) ? subject : null,
    partner: partnerOf(event),
    about: storable(about) || null,
    status: parked ? 'parked' : 'pending',
    reminder_seq: reminder ? 0 : null,
    event: JSON.stringify(event),
  };
}

/** Turns the feed's next page into deliveries, and says whether there is more. */
export async function follow(services: Services, name: string): Promise<boolean> {
  const [from] = (await services.db.query<{ cursor: string; position: string; head: string }>(PLACE, [name])).rows;
  if (!from) return false;
  // Settings and profiles are read after the feed's head, so that none is older than a message that it judges.
  const prefixes = await prefixesOf(services, name);
  const page =
    prefixes.length > 0 ? await readFeed(services, { after: from.cursor, limit: PAGE, prefixes }) : undefined;
  const head = Number(from.head);
  const events = page?.items.filter(({ cursor }) => Number.parseInt(cursor, 10) <= head) ?? [];
  let more = events.length === PAGE ? page?.next : undefined;

  const settings = services.settings.current();
  const partners = events.flatMap((event) => partnerOf(event) ?? []);
  const targetsOf = router(settings, await profilesByIdentifier(services.db, partners));
  const destinations = destinationsOf(settings);
  const isOurs = (target: Target) => (destinations.has(target.name) ? target.name : PARTNERS) === name;
  const rows: ReturnType<typeof rowFor>[] = [];
  let bytes = 0;
  for (const event of events) {
    for (const row of targetsOf(event)
      .filter(isOurs)
      .map((target) => rowFor(event, target))) {
      rows.push(row);
      bytes += row.event.length;
    }
    if (bytes < BATCH_BYTES) continue;
    more = event.cursor;
    break;
  }

  await changeDeliveries(
    services.db,
    sql`WITH moved AS (
          UPDATE feed_cursor SET cursor = ${more ?? head + END_OF_COMMIT}, position = ${more ? from.position : head}
          WHERE name = ${name} AND cursor = ${from.cursor} RETURNING name)
        INSERT INTO delivery (id, destination, kind, line, event_id, type, cycle_id, partner, about, status,
                              reminder_seq, event, due_at)
        SELECT id, destination, kind, line, event_id, type, cycle_id, partner, about, status, reminder_seq, event,
               CASE WHEN reminder_seq = 0 THEN now() + ${settings.deliveries.reminders.gather}::float8 * interval '1 ms' END
        FROM jsonb_populate_recordset(NULL::delivery, ${JSON.stringify(rows)}::jsonb) WHERE EXISTS (SELECT FROM moved)
        ON CONFLICT (event_id, destination) DO NOTHING
        RETURNING destination, line`,
  );
  return Boolean(more);
}
