import type pg from 'pg';
import { DEFAULT_PROFILE, type Profile } from '../processes/profile';

/** A pool, or a transaction. */
export interface Queryable {
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

/** What was not yet a setting when it was stored has its default. */
export function profileIn(stored: string): Profile {
  const given: Partial<Profile> = JSON.parse(stored);
  return {
    ...DEFAULT_PROFILE,
    ...given,
    tolerances: { ...DEFAULT_PROFILE.tolerances, ...given.tolerances },
    delivers: { ...DEFAULT_PROFILE.delivers, ...given.delivers },
  };
}

/** Only the partners that have a profile. An identifier that several share names none of them. */
export async function profilesByIdentifier(db: Queryable, identifiers: string[]): Promise<Map<string, Profile>> {
  if (identifiers.length === 0) return new Map();
  const { rows } = await db.query<{ identifier: string; profile: string }>(
    `select alias.identifier, profile from party_alias alias join party on party.id = party_id
     where alias.identifier = any($1::text[]) and profile is not null
       and (certain or not exists (select from party_alias other where other.identifier = alias.identifier and other.party_id <> party.id))`,
    [[...new Set(identifiers)]],
  );
  return new Map(rows.map(({ identifier, profile }) => [identifier, profileIn(profile)]));
}
