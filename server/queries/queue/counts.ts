import sql from 'sql-template-tag';
import type { Principal } from '../../auth/roles';
import type { Services } from '../../runtime/services';
import { ourIdentifiers } from '../our-side';
import { partyNameOf } from '../party-names';
import { select } from '../select';
import { isAssignedTo, matching, QUEUE, type QueueFilter } from './source';
import type { QueueCounts, QueueKind } from './views';

const MOST_CHOICES = 100;

export async function queueCounts(
  services: Services,
  principal: Principal,
  filter: QueueFilter = {},
): Promise<QueueCounts> {
  const rows = await select<{ kind: QueueKind; count: number; mine: number }>(
    services,
    sql`SELECT kind, count(*)::int, count(*) FILTER (WHERE ${isAssignedTo(principal)})::int AS mine
        FROM ${QUEUE} WHERE ${matching(principal, filter)} GROUP BY kind`,
  );
  const counts = { total: 0, kinds: { approval: 0, error: 0, escalation: 0, unmatched: 0, delivery: 0 }, mine: 0 };
  for (const { kind, count, mine } of rows) {
    counts.kinds[kind] = count;
    counts.total += count;
    counts.mine += mine;
  }
  return counts;
}

export interface QueueChoices {
  processes: string[];
  reasons: string[];
  currencies: string[];
  partners: [identifier: string, name: string][];
}

/** What the items of a kind have to be filtered by, commonest first. */
export async function queueChoices(services: Services, principal: Principal, kind?: QueueKind): Promise<QueueChoices> {
  const ours = [...(await ourIdentifiers(services))];
  const commonest = (value: ReturnType<typeof sql>) => sql`
    SELECT value FROM (SELECT ${value} AS value, count FROM sorts) each WHERE value IS NOT NULL
    GROUP BY value ORDER BY sum(count) DESC, value`;
  const [choices] = await select<Omit<QueueChoices, 'partners'> & { partners: [string, string | null][] | null }>(
    services,
    sql`WITH sorts AS (SELECT process, currency, reasons, parties, count(*) FROM ${QUEUE}
                       WHERE ${matching(principal, { kind })} GROUP BY 1, 2, 3, 4)
        SELECT ARRAY(${commonest(sql`process`)}) AS processes, ARRAY(${commonest(sql`currency`)}) AS currencies,
               ARRAY(${commonest(sql`unnest(reasons)`)} LIMIT ${MOST_CHOICES}) AS reasons,
               (SELECT json_agg(json_build_array(value, ${partyNameOf(sql`value COLLATE "default"`)}))
                FROM (SELECT value FROM (${commonest(sql`unnest(parties)`)}) party
                      WHERE value <> ALL(${ours}::text[]) LIMIT ${MOST_CHOICES}) partner) AS partners`,
  );
  const { processes = [], reasons = [], currencies = [], partners } = choices ?? {};
  const byName = new Map(partners?.toReversed().map(([identifier, name]) => [name ?? identifier, identifier]));
  const sorted = [...byName].sort(([one], [other]) => one.localeCompare(other));
  return { processes, reasons, currencies, partners: sorted.map(([name, id]) => [id, name]) };
}
