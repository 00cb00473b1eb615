import type { Queryable } from '../partners/profiles';

/** What intake must know of the installation. */
export interface House {
  /** Our own identifiers, as the settings list them. */
  identifiers: string[];
  /** A service of the user's judges invoices' content, so that our findings on it only warn. */
  delegatesSemantics: boolean;
}

const ALIASES_OF_OURS = `
  with us as (
    select party_id from party_alias where identifier = any($1::text[])
    union select id from party where identifier = any($1::text[]))
  select identifier from party join us on party_id = id
  union select identifier from party_alias join us using (party_id) where certain`;

/** The identifiers in the settings, with the other names of the parties that they stand for. */
export async function withAliases(db: Queryable, identifiers: string[]): Promise<ReadonlySet<string>> {
  if (identifiers.length === 0) return new Set();
  const { rows } = await db.query<{ identifier: string }>(ALIASES_OF_OURS, [identifiers]);
  return new Set([...identifiers, ...rows.map(({ identifier }) => identifier)]);
}
