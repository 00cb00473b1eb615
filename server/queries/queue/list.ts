import sql, { type Sql } from 'sql-template-tag';
import type { Principal } from '../../auth/roles';
import { capitalised, reasonWords } from '../../processes/vocabularies';
import type { Services } from '../../runtime/services';
import { type Delivery, loadDeliveries } from '../deliveries';
import { describeInbox } from '../inbox';
import type { InboxEntry } from '../inbox-views';
import { isOurs, ourIdentifiers } from '../our-side';
import { badCursor, DEFAULT_LIMIT, type Paging, pageOf } from '../paging';
import { allOf, isUuid, select } from '../select';
import type { Page } from '../views';
import { queuedCycles } from './cycles';
import { matching, ORDERS, QUEUE, type QueueFilter, VERSION } from './source';
import type { QueuedCycle, QueueItem, QueueRow, QueueSort } from './views';

type Told = 'problem' | 'partner' | 'partnerName';
type Row = Omit<QueueRow, Told | 'since'> & { since: Date; cursor: string };
type Telling = Pick<QueueItem, Told | 'cycle' | 'inbox' | 'delivery'>;

function tellCycle(cycle: QueuedCycle): Telling {
  const { process, phase, progress, state, escalations } = cycle;
  const troubles = escalations.map(({ reason, detail }) => detail ?? reasonWords(process, reason, 'en') ?? reason);
  const side = cycle.side === 'buyer' ? 'supplier' : 'buyer';
  return {
    cycle,
    problem: phase === 'error' ? (progress ?? state) : troubles.map(capitalised).join('; '),
    partner: cycle[side],
    partnerName: cycle[`${side}Name`],
  };
}

function tellInbox(inbox: InboxEntry, ours: ReadonlySet<string>): Telling {
  const side = isOurs(ours, inbox.sender) ? 'receiver' : 'sender';
  return { inbox, problem: inbox.reasons.join('; '), partner: inbox[side], partnerName: inbox[`${side}Name`] };
}

function tellDelivery(delivery: Delivery): Telling {
  const { destination, attempts, note, partner, partnerName } = delivery;
  return { delivery, problem: `${destination}: ${attempts.at(-1)?.error ?? note ?? 'parked'}`, partner, partnerName };
}

/** The versions were read first, so none is newer than what is told of its item. */
async function describe(services: Services, rows: Row[]): Promise<QueueItem[]> {
  const idsOf = (wanted: Row['subject']) => rows.flatMap(({ id, subject }) => (subject === wanted ? id : []));
  const arrived = rows.flatMap(({ id, subject: kind, version }) =>
    kind === 'cycle' || kind === 'delivery' ? [] : { id, kind, version },
  );
  const [cycles, entries, deliveries, ours] = await Promise.all([
    queuedCycles(services, idsOf('cycle')),
    describeInbox(services, arrived),
    loadDeliveries(services, sql`d.id = ANY(${idsOf('delivery')}::uuid[])`, rows.length),
    ourIdentifiers(services),
  ]);
  const told = new Map([
    ...cycles.map((cycle) => [cycle.id, tellCycle(cycle)] as const),
    ...entries.map((entry) => [entry.id, tellInbox(entry, ours)] as const),
    ...deliveries.map((delivery) => [delivery.id, tellDelivery(delivery)] as const),
  ]);
  return rows.flatMap(({ cursor: _, since, ...row }) => {
    const telling = told.get(row.id);
    return telling ? { ...row, since: since.toISOString(), ...telling } : [];
  });
}

function beyond({ group, rank }: (typeof ORDERS)[QueueSort], after: string): Sql {
  const [, id = '', lastRank, lastGroup] = /^(.{36})_(-?\d{1,40}(?:\.\d{1,40})?)_(.*)$/s.exec(after) ?? [];
  if (!isUuid(id)) throw badCursor();
  return sql`(${group}, ${rank}, id) > (${lastGroup}, ${lastRank}, ${id}::uuid)`;
}

export async function listQueue(
  services: Services,
  principal: Principal,
  { sort = 'priority', after, limit = DEFAULT_LIMIT, ...filter }: QueueFilter & Paging & { sort?: QueueSort } = {},
): Promise<Page<QueueItem>> {
  const order = ORDERS[sort];
  const rows = await select<Row>(
    services,
    sql`SELECT id, subject, kind, name, process, reasons, since, amount, currency, assignee, ${VERSION} AS version,
               concat_ws('_', id, rank, run) AS cursor
        FROM (SELECT *, ${order.group} AS run, ${order.rank} AS rank FROM ${QUEUE}
              WHERE ${allOf(matching(principal, filter), after !== undefined && beyond(order, after))}
              ORDER BY run, rank, id LIMIT ${limit + 1}) item
        ORDER BY run, rank, id`,
  );
  const { items, next } = pageOf(rows, limit, ({ cursor }) => cursor);
  return { items: await describe(services, items), next };
}
