import sql, { type Sql } from 'sql-template-tag';
import { controlKey } from '../intake/documents';
import type { Services } from '../runtime/services';
import type { SearchReading } from './readings';
import { select } from './select';

/** A reference that fits the search, and the one thing that it leads to. */
export interface Match {
  /** The reference, as typed where it was typed whole. */
  label: string;
  role: 'key' | 'number' | 'cited';
  cycle: string | null;
  document: string | null;
  hold: string | null;
}

/** Bounds each look-up, so that `1` is as quick to search as a whole number. */
const MOST_MATCHES = 1000;
/** Trigrams cannot find less. */
export const SHORTEST_PART = 3;

const TARGETS = sql`role, cycle_id AS cycle, document_id AS document, hold_id AS hold`;
const BY_ROLE = sql`array_position(ARRAY['key', 'number', 'cited'], role)`;
const NEWEST = sql`coalesce(cycle_id, document_id, hold_id) DESC`;

function keyAsTyped({ text }: SearchReading): Sql {
  return sql`SELECT key AS label, 'key' AS role, id AS cycle, NULL AS document, NULL AS hold
             FROM (SELECT key, id, test FROM cycle WHERE key = ${text} LIMIT ${MOST_MATCHES}) c ORDER BY test, id DESC`;
}

function whole({ text, term }: SearchReading): Sql {
  return sql`SELECT ${text}::text AS label, ${TARGETS} FROM reference WHERE term = ${term}
             ORDER BY ${BY_ROLE}, ${NEWEST} LIMIT ${MOST_MATCHES}`;
}

function controlNumber({ text }: SearchReading): Sql {
  const control = controlKey(text);
  // BETWEEN keeps the column in the order, so that only its own index will do.
  const newestWith = (column: Sql) =>
    sql`(SELECT id, status, original_id FROM document WHERE ${column} BETWEEN ${control} AND ${control}
         ORDER BY ${column} DESC, id DESC LIMIT ${MOST_MATCHES})`;
  return sql`SELECT ${text}::text AS label, 'cited' AS role, NULL AS cycle, NULL AS hold,
                    CASE status WHEN 'duplicate' THEN original_id ELSE id END AS document
             FROM (${newestWith(sql`interchange_control`)} UNION ${newestWith(sql`group_control`)}) d
             ORDER BY id DESC`;
}

function part(condition: Sql): Sql {
  return sql`SELECT term AS label, ${TARGETS}
             FROM (SELECT * FROM reference WHERE ${condition} LIMIT ${MOST_MATCHES}) r
             ORDER BY ${BY_ROLE}, length(term), ${NEWEST}`;
}

function prefix({ term }: SearchReading): Sql {
  return part(sql`term > ${term} AND term < ${`${term}\u{10FFFF}`} ORDER BY term`);
}

function substring({ term }: SearchReading): Sql {
  const pattern = `_%${term.replace(/[\\%_]/g, '\\$&')}%`;
  return part(sql`term LIKE ${pattern}`);
}

/** Gives the matches in batches, best first, so that a caller who has enough never pays for the dearer look-ups. */
export async function* matchesOf(services: Services, readings: SearchReading[]): AsyncGenerator<Match[]> {
  let found = false;
  async function run(...queries: Sql[]): Promise<Match[]> {
    const matches = (await Promise.all(queries.map((query) => select<Match>(services, query)))).flat();
    found ||= matches.length > 0;
    return matches;
  }

  for (const reading of readings) yield await run(keyAsTyped(reading), whole(reading));
  for (const reading of readings) yield await run(controlNumber(reading));
  for (const [index, reading] of readings.entries()) {
    // Dropping a word is a guess, and a part of a guess is offered only for want of anything better.
    if (!reading.partial || (found && index > 0)) return;
    if (reading.term !== '') yield await run(prefix(reading));
    if (reading.term.length >= SHORTEST_PART) yield await run(substring(reading));
  }
}
