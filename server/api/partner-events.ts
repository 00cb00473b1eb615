// An event under a partner's token: only that partner's own step, in a cycle that names it.
import type { Partner } from '../auth/partner';
import { eventNamed } from '../engine/parse';
import { builtInProcesses } from '../processes';
import type { Services } from '../runtime/services';
import type { Target } from '../store/types';
import type { PostedEvent } from './event-schema';

interface OwnCycle {
  id: string;
  process: string;
  side: 'buyer' | 'supplier';
}

const OWN = `id, process, CASE WHEN supplier_id = $1 THEN 'supplier' ELSE 'buyer' END AS side
  FROM cycle WHERE $1 IN (buyer_id, supplier_id)`;
const isNamed = (column: string, name: string) =>
  `(${name}::text IS NULL OR ${column} IN (SELECT party_id FROM party_alias WHERE identifier = ${name}))`;
// Where a key was used again, the newest cycle.
const BY_KEY = `SELECT DISTINCT ON (buyer_id, supplier_id, qualifier) ${OWN}
  AND process = $2 AND key = $3 AND test = $4 AND ($5::text IS NULL OR qualifier = $5)
  AND ${isNamed('buyer_id', '$6')} AND ${isNamed('supplier_id', '$7')}
  ORDER BY buyer_id, supplier_id, qualifier, generation DESC`;

async function ownCycles({ db }: Services, { partyId }: Partner, target: Target): Promise<OwnCycle[]> {
  if ('cycle' in target) return (await db.query<OwnCycle>(`SELECT ${OWN} AND id = $2`, [partyId, target.cycle])).rows;
  const { process, key, test, qualifier, buyer, supplier } = target;
  const values = [partyId, process, key, test, qualifier, buyer?.identifiers[0], supplier?.identifiers[0]];
  return (await db.query<OwnCycle>(BY_KEY, values)).rows;
}

/** The cycle that the event may go to, or why there is none. Another's cycle gets the words of one that does not exist. */
export async function targetFor(
  services: Services,
  partner: Partner,
  { name, at, target }: PostedEvent,
): Promise<Target | string> {
  if (at != null) return "at: a partner's event counts from its arrival";
  const [cycle, another] = await ownCycles(services, partner, target);
  if (!cycle) return `${partner.identifier} has no such cycle`;
  if (another)
    return `Several cycles of ${partner.identifier} have this key: give the release, the parties or the cycle`;
  // A user's definition does not say whose each step is, so none is a partner's.
  const steps = builtInProcesses.find((process) => process.name === cycle.process)?.vocabulary.steps;
  const definition = services.catalogue.current(cycle.process)?.definition;
  const step = definition && eventNamed(definition, name);
  return step && steps?.[step]?.by === cycle.side ? { cycle: cycle.id } : `${name} is no step of the ${cycle.side}`;
}
