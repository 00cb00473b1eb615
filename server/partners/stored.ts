import { hash } from 'node:crypto';
import type { Queryable } from './profiles';

export interface StoredParty {
  id: number;
  identifier: string;
  name: string | null;
  profile: string | null;
  /** Its certain identifiers, but the main one. */
  aliases: string[];
  /** Those only seen beside them in documents. */
  seen: string[];
}

const aliases = (condition: string) => `array(select identifier from party_alias
  where party_id = party.id and identifier <> party.identifier and ${condition} order by 1)`;
const PARTIES = `select id, identifier, name, profile, ${aliases('certain')} as aliases, ${aliases('not certain')} as seen from party`;
const NAMED = `${PARTIES} where id = (select party_id from party_alias alias where identifier = $1
  and (certain or not exists (select from party_alias other where other.identifier = $1 and other.party_id <> alias.party_id)))`;

/** An identifier that several parties share names none of them. */
export async function partyNamed(db: Queryable, identifier: string): Promise<StoredParty | undefined> {
  return (await db.query<StoredParty>(NAMED, [identifier])).rows[0];
}

export async function partiesWithProfiles(db: Queryable): Promise<StoredParty[]> {
  return (await db.query<StoredParty>(`${PARTIES} where profile is not null order by identifier`)).rows;
}

export async function newestWithProfiles(db: Queryable, below: number | null, limit: number): Promise<StoredParty[]> {
  const text = `${PARTIES} where profile is not null and ($1::int is null or id < $1) order by id desc limit $2`;
  return (await db.query<StoredParty>(text, [below, limit])).rows;
}

/** It changes with all that a person can edit. */
export const versionOf = ({ identifier, profile, aliases }: StoredParty): string =>
  hash('sha256', JSON.stringify([identifier, profile, aliases])).slice(0, 16);
