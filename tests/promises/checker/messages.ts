// The histories' messages against the feed, and the feed against what each destination has received.
import { readFeed } from '../../../server/queries/feed';
import type { FeedEvent } from '../../../server/queries/views';
import type { Services } from '../../../server/runtime/services';
import { groupBy, nameOf, type SeenCycle } from './cycles';
import type { Diary } from './diary';
import type { Report } from './faults';

const UNDER_WAY = `select event_id as id from delivery where destination = $1 and status in ('pending', 'failed')`;
const FOLLOWED = 'select position from feed_cursor where name = $1';

type Message = Pick<FeedEvent, 'id' | 'type' | 'subject' | 'cursor'> & { destinations: string[] };

export async function readMessages(services: Services, { inboxes }: Diary, from?: string): Promise<Message[]> {
  const messages: Message[] = [];
  for (let after: string | null | undefined = from; after !== null; ) {
    const { items, next }: { items: FeedEvent[]; next: string | null } = await readFeed(services, {
      after,
      limit: 1000,
    });
    for (const event of items) {
      const destinations = [...inboxes].flatMap(([name, { takes }]) => (takes(event) ? name : []));
      messages.push({ id: event.id, type: event.type, subject: event.subject, cursor: event.cursor, destinations });
    }
    after = next;
  }
  return messages;
}

export function checkFeed(feed: Message[], cycles: SeenCycle[], since: number, report: Report): void {
  const bySubject = groupBy(feed, ({ subject }) => subject);
  for (const cycle of cycles) {
    const emitted = cycle.entries.flatMap(({ recordedAt, messages }) => (recordedAt >= since ? messages : []));
    const fed = (bySubject.get(cycle.id) ?? []).flatMap(({ id }) => (id.startsWith(cycle.id) ? id : []));
    if (fed.join() === emitted.join()) continue;
    if (fed.toSorted().join() === emitted.toSorted().join()) {
      report('delivery', `The feed has the messages of ${nameOf(cycle)} out of order`);
    } else report('together', `${nameOf(cycle)} emitted ${emitted.length} messages, and the feed has ${fed.length}`);
  }
}

export async function checkDeliveries(
  { db }: Services,
  diary: Diary,
  feed: Message[],
  cycles: SeenCycle[],
  report: Report,
): Promise<void> {
  // An invoice that was given up meanwhile must not reach the ERP.
  const givenUp = new Set(
    cycles.flatMap(({ id, entries }) => (entries.some(({ outcomes }) => outcomes.includes('Abandoned')) ? id : [])),
  );
  const known = new Set(feed.map(({ id }) => id));
  for (const [name, { ids }] of diary.inboxes) {
    const arrivals = new Map([...new Set(ids)].map((id, place) => [id, place]));
    for (const id of arrivals.keys()) {
      if (!known.has(id)) report('together', `${name} received ${id}, which was never committed`);
    }
    const underWay = new Set((await db.query<{ id: string }>(UNDER_WAY, [name])).rows.map(({ id }) => id));
    const followed = Number((await db.query<{ position: string }>(FOLLOWED, [name])).rows[0]?.position ?? 0);
    const owed = feed.filter(({ destinations }) => destinations.includes(name));
    for (const line of groupBy(owed, ({ subject, id }) => subject ?? id).values()) {
      let latest = -1;
      for (const { id, type, subject = '', cursor } of line) {
        const place = arrivals.get(id);
        if (place !== undefined) {
          if (place < latest) report('delivery', `${name} received ${type} ${id} before an earlier one of its cycle`);
          latest = place;
        } else if (underWay.has(id) || Number.parseInt(cursor, 10) > followed) {
          report('progress', `${type} ${id} is still on its way to ${name}`);
          latest = Number.POSITIVE_INFINITY;
        } else if (type !== 'edi.invoices' || !givenUp.has(subject)) {
          report('delivery', `${name} never received ${type} ${id}, and never will`);
        }
      }
    }
  }
}
