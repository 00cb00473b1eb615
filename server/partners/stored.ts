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

/** As the index `party_by_name` has it. */
export const BY_NAME = 'lower(left(coalesce(name, identifier), 200)), id';

/** A party's place in the order of names. */
export interface Place {
  name: string;
  id: number;
}

export async function placeOf(db: Queryable, id: number): Promise<Place | undefined> {
  return (await db.query<Place>(`select * from (select ${BY_NAME} from party) place (name, id) where id = $1`, [id]))
    .rows[0];
}

export async function profilesByName(db: Queryable, after: Place | undefined, limit: number): Promise<StoredParty[]> {
  const text = `${PARTIES} where profile is not null and ($1::text is null or (${BY_NAME}) > ($1, $2::int))
    order by ${BY_NAME} limit $3`;
  return (await db.query<StoredParty>(text, [after?.name, after?.id, limit])).rows;
}

/** It changes with all that a person can edit. */
export const versionOf = ({ identifier, profile, aliases }: StoredParty): string =>
  hash('sha256', JSON.stringify([identifier, profile, aliases])).slice(0, 16);
