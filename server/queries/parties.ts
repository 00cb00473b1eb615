import sql, { raw } from 'sql-template-tag';
import { BY_NAME, type Place, placeOf } from '../partners/stored';
import type { Services } from '../runtime/services';
import { ourIdentifiers } from './our-side';
import { badCursor, DEFAULT_LIMIT, numberCursor, type Paging, pageOf } from './paging';
import { allOf, select } from './select';
import type { ListedParty, Page } from './views';

/** The cursor is the last party seen. One that has since been merged away is refused, and not taken for the end. */
export async function placeAfter({ db }: Services, after: string | undefined): Promise<Place | undefined> {
  if (after === undefined) return undefined;
  const place = await placeOf(db, numberCursor(after));
  if (!place) throw badCursor();
  return place;
}

/** By name. `q` matches any part of a party's name, identifier or aliases. */
export async function listParties(
  services: Services,
  { q = '', after, limit = DEFAULT_LIMIT }: Paging & { q?: string } = {},
): Promise<Page<ListedParty>> {
  const part = q.trim();
  const place = await placeAfter(services, after);
  const where = allOf(
    place !== undefined && sql`(${raw(BY_NAME)}) > (${place.name}, ${place.id})`,
    part !== '' &&
      sql`strpos(lower(concat_ws(' ', name, identifier, array_to_string(aliases, ' '))), lower(${part})) > 0`,
  );
  const [rows, ours] = await Promise.all([
    select<Omit<ListedParty, 'ours'> & { id: number }>(
      services,
      sql`SELECT id, identifier, name, aliases, profile IS NOT NULL AS "hasProfile" FROM party p,
          LATERAL (SELECT coalesce(array_agg(a.identifier ORDER BY a.identifier), '{}') AS aliases
                   FROM party_alias a WHERE a.party_id = p.id AND a.identifier <> p.identifier) known
          WHERE ${where} ORDER BY ${raw(BY_NAME)} LIMIT ${limit + 1}`,
    ),
    ourIdentifiers(services),
  ]);
  const { items, next } = pageOf(rows, limit, (last) => String(last.id));
  return { items: items.map(({ id: _, ...party }) => ({ ...party, ours: ours.has(party.identifier) })), next };
}

const MOST_NAMES = 2000;

/** Identifier and name of the parties other than us, by name, to choose from. */
export async function partnerNames(services: Services): Promise<[string, string][]> {
  const rows = await select<{ identifier: string; name: string }>(
    services,
    sql`SELECT identifier, coalesce(name, identifier) AS name FROM party
        WHERE identifier <> ALL(${[...(await ourIdentifiers(services))]}::text[])
        ORDER BY lower(coalesce(name, identifier)) LIMIT ${MOST_NAMES}`,
  );
  return rows.map(({ identifier, name }) => [identifier, name]);
}
