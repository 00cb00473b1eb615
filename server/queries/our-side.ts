import sql from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { select } from './select';

/** The identifiers in the settings, with the other names of the parties that they stand for. */
export async function ourIdentifiers(services: Services): Promise<ReadonlySet<string>> {
  const { identifiers } = services.settings.current().us;
  if (identifiers.length === 0) return new Set();
  const known = await select<{ identifier: string }>(
    services,
    sql`WITH us AS (
          SELECT party_id FROM party_alias WHERE identifier = ANY(${identifiers})
          UNION SELECT id FROM party WHERE identifier = ANY(${identifiers}))
        SELECT identifier FROM party JOIN us ON party_id = id
        UNION SELECT identifier FROM party_alias JOIN us USING (party_id) WHERE certain`,
  );
  return new Set([...identifiers, ...known.map((row) => row.identifier)]);
}

export function isOurs(ours: ReadonlySet<string>, identifier: string | null): boolean {
  return identifier !== null && ours.has(identifier);
}
