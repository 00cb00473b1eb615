import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { select } from './select';

/** The name of the party that an identifier stands for. A mailbox that several parties share names none. */
export const partyNameOf = (identifier: Sql): Sql => sql`(
  SELECT CASE WHEN bool_or(known.certain) THEN min(named.name) FILTER (WHERE known.certain)
              WHEN count(*) = 1 THEN min(named.name) END
  FROM party_alias known JOIN party named ON named.id = known.party_id WHERE known.identifier = ${identifier})`;

export async function partyNames(
  services: Services,
  identifiers: (string | null)[],
): Promise<(identifier: string | null) => string | null> {
  const rows = await select<{ id: string; name: string | null }>(
    services,
    sql`SELECT id, ${partyNameOf(sql`wanted.id`)} AS name FROM unnest(${[...new Set(identifiers)]}::text[]) wanted (id)`,
  );
  const names = new Map<string | null, string | null>(rows.map(({ id, name }) => [id, name]));
  return (identifier) => names.get(identifier) ?? null;
}
