// The cycles whose numbers are like those that waiting parts cite, for many parts at once.
import sql from 'sql-template-tag';
import type { Part } from '../intake/waiting';
import type { Services } from '../runtime/services';
import { searchTerm } from '../store/references';
import type { Suggestion } from './inbox-views';
import { finalDigits, nearTerms, SHORTEST_CORE } from './near-numbers';
import { select } from './select';

/** A number such as `1` may be any amount of partners'. */
const MOST_PER_TERM = 20;
const MOST_CONTAINING = 50;
/** A slip may split a surrogate pair, and the database refuses such JSON. */
const HALF_PAIR = /\p{Cs}/gu;

export interface Sought extends Pick<Part, 'owner' | 'process' | 'test'> {
  numbers: string[];
  /** Whether they are cycles' keys, or the numbers of their documents. */
  role: 'key' | 'number';
  /** Of that document. */
  kind?: string;
}

export interface Candidate extends Pick<Suggestion, 'cycle' | 'key' | 'qualifier' | 'state'> {
  /** The cycle's key, or the number of its document that resembles the cited one. */
  number: string;
  definitionId: number;
  buyerId: number | null;
  supplierId: number | null;
}

type Role = Sought['role'];

/** Each term one slip away is looked up as such, which costs the same however many numbers look alike. */
async function candidatesAs(services: Services, role: Role, searches: (Sought & { search: number })[]) {
  if (searches.length === 0) return [];
  const rows = searches.map(({ search, numbers, owner, process, test, kind }) => {
    const terms = numbers.map(searchTerm);
    const near = terms.flatMap(nearTerms);
    const cores = terms.map(finalDigits).filter((core) => core.length >= SHORTEST_CORE);
    // No term holds a space, and the database reads one long text much sooner than many short ones.
    return { search, owner, process, test, kind, terms: near.join(' ').replace(HALF_PAIR, '\ufffd'), cores };
  });
  const reached =
    role === 'key'
      ? sql`SELECT found.cycle_id, NULL AS number`
      : sql`SELECT cycle_id, d.number FROM document d JOIN history h ON h.document_id = d.id
            WHERE d.id = found.document_id AND d.status = 'applied' AND d.id <> sought.owner
              AND d.kind = coalesce(sought.kind, d.kind) LIMIT ${MOST_PER_TERM}`;
  return select<Candidate & { search: number }>(
    services,
    sql`SELECT search, c.id AS cycle, c.key, nullif(c.qualifier, '') AS qualifier, c.state,
               coalesce(reached.number, c.key) AS number, c.definition_id AS "definitionId",
               c.buyer_id AS "buyerId", c.supplier_id AS "supplierId"
        FROM json_to_recordset(${JSON.stringify(rows)})
               AS sought (search int, owner uuid, process text, test boolean, kind text, terms text, cores text[]),
          LATERAL (
            SELECT near.* FROM string_to_table(terms, ' ') AS wanted,
              LATERAL (SELECT cycle_id, document_id FROM reference WHERE term = wanted COLLATE "C" AND role = ${role}
                       LIMIT ${MOST_PER_TERM}) near
            UNION ALL
            SELECT near.* FROM unnest(cores) AS core,
              LATERAL (SELECT cycle_id, document_id FROM reference
                       WHERE reverse(term) >= reverse(core) AND reverse(term) < reverse(core) || chr(1114111) AND role = ${role}
                       ORDER BY reverse(term) LIMIT ${MOST_CONTAINING}) near) found,
          LATERAL (${reached}) reached,
          LATERAL (SELECT * FROM cycle WHERE id = reached.cycle_id OFFSET 0) c
        WHERE c.process = sought.process AND c.test = sought.test`,
  );
}

/** In the order of the searches. A cycle may come more than once. */
export async function candidatesFor(services: Services, searches: Sought[]): Promise<Candidate[][]> {
  const numbered = searches.map((each, search) => ({ ...each, search })).filter(({ numbers }) => numbers.length > 0);
  const as = (wanted: Role) =>
    candidatesAs(
      services,
      wanted,
      numbered.filter(({ role }) => role === wanted),
    );
  const found = searches.map((): Candidate[] => []);
  for (const candidate of (await Promise.all([as('key'), as('number')])).flat())
    found[candidate.search]?.push(candidate);
  return found;
}
