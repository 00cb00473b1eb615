// The queries behind a search. Each reads a bounded part of an index, so that `1` is as quick as a whole number.
import Big from 'big.js';
import sql, { join, type Sql } from 'sql-template-tag';
import { controlKey } from '../intake/documents';
import { IN_RUN, inEachCurrency, type Run, tableOf } from './cycle-runs';
import type { SearchReading } from './readings';
import type { TypedAmount } from './typed-amount';
import type { TypedPartner } from './typed-partner';

const MOST_MATCHES = 1000;
/** How many references are read to find those of one partner. */
export const MOST_EXAMINED = 4000;
/** Trigrams cannot find less. */
export const SHORTEST_PART = 3;

const TARGETS = sql`role, cycle_id AS cycle, document_id AS document, hold_id AS hold`;
const BY_ROLE = sql`array_position(ARRAY['key', 'number', 'cited'], role)`;
const NEWEST = sql`coalesce(cycle_id, document_id, hold_id) DESC`;
const CYCLE = sql`key AS label, 'key' AS role, id AS cycle, NULL AS document, NULL AS hold, process`;

/** A condition on `cycle c`. */
export const cycleOf = (partner?: TypedPartner): Sql =>
  partner ? sql`(c.buyer_id = ANY(${partner.ids}::int[]) OR c.supplier_id = ANY(${partner.ids}::int[]))` : sql`true`;

/** A condition on `document d`. */
export const documentOf = (partner?: TypedPartner): Sql =>
  partner ? sql`ARRAY[d.sender, d.receiver] && ${partner.identifiers}::text[]` : sql`true`;

function references(condition: Sql, partner?: TypedPartner): Sql {
  if (!partner) return sql`(SELECT * FROM reference WHERE ${condition} LIMIT ${MOST_MATCHES}) r`;
  // Scalar subqueries, which the planner cannot turn into a reading of all the partner's cycles.
  return sql`(SELECT * FROM (SELECT * FROM reference WHERE ${condition} LIMIT ${MOST_EXAMINED}) r
              WHERE CASE WHEN cycle_id IS NULL THEN (SELECT ${documentOf(partner)} FROM document d WHERE d.id = r.document_id)
                         ELSE (SELECT ${cycleOf(partner)} FROM cycle c WHERE c.id = r.cycle_id) END
              LIMIT ${MOST_MATCHES}) r`;
}

export function keyAsTyped({ text }: SearchReading, partner?: TypedPartner): Sql {
  return sql`SELECT ${CYCLE} FROM (SELECT key, id, test, process, buyer_id, supplier_id FROM cycle
                                   WHERE key = ${text} LIMIT ${MOST_EXAMINED}) c
             WHERE ${cycleOf(partner)} ORDER BY test, id DESC LIMIT ${MOST_MATCHES}`;
}

export function whole({ text, term }: SearchReading, partner?: TypedPartner): Sql {
  return sql`SELECT ${text}::text AS label, ${TARGETS} FROM ${references(sql`term = ${term}`, partner)}
             ORDER BY ${BY_ROLE}, ${NEWEST}`;
}

export function controlNumber({ text }: SearchReading, partner?: TypedPartner): Sql {
  const control = controlKey(text.replace(/(?<=\d)\s+(?=\d)/g, ''));
  // BETWEEN keeps the column in the order, so that only its own index will do.
  const newestWith = (column: Sql) =>
    sql`(SELECT id, status, original_id, sender, receiver FROM document WHERE ${column} BETWEEN ${control} AND ${control}
         ORDER BY ${column} DESC, id DESC LIMIT ${MOST_MATCHES})`;
  return sql`SELECT ${text}::text AS label, 'cited' AS role, NULL AS cycle, NULL AS hold,
                    CASE status WHEN 'duplicate' THEN original_id ELSE id END AS document
             FROM (${newestWith(sql`interchange_control`)} UNION ${newestWith(sql`group_control`)}) d
             WHERE ${documentOf(partner)} ORDER BY id DESC`;
}

export const containing = (term: string): string => `%${term.replace(/[\\%_]/g, '\\$&')}%`;

function part(condition: Sql, partner?: TypedPartner): Sql {
  return sql`SELECT term AS label, ${TARGETS} FROM ${references(condition, partner)}
             ORDER BY ${BY_ROLE}, length(term), ${NEWEST}`;
}

export function prefix({ term }: SearchReading, partner?: TypedPartner): Sql {
  return part(sql`term > ${term} AND term < ${`${term}\u{10FFFF}`} ORDER BY term`, partner);
}

export function substring({ term }: SearchReading, partner?: TypedPartner): Sql {
  return part(sql`term LIKE ${`_${containing(term)}`}`, partner);
}

/** A credit is found by the figure on its paper. With `cents`, what lies between the amount and the next unit. */
export function worth(runs: Run[], { values, currency }: TypedAmount, partner?: TypedPartner, cents = false): Sql {
  const conditions = values.slice(0, cents ? 1 : undefined).flatMap((value) => {
    const next = new Big(value).plus(1).toFixed();
    return cents
      ? [sql`amount > ${value} AND amount < ${next}`, sql`amount < ${`-${value}`} AND amount > ${`-${next}`}`]
      : [value, `-${value}`].map((signed) => sql`amount BETWEEN ${signed} AND ${signed}`);
  });
  const inRanges = (inCurrency: Sql) =>
    join(
      conditions.map(
        (condition) => sql`(SELECT key, id, test, process, buyer_id, supplier_id, currency FROM cycle
                            WHERE ${IN_RUN} AND ${inCurrency} AND ${condition}
                            ORDER BY currency DESC, amount DESC LIMIT ${MOST_EXAMINED})`,
      ),
      ' UNION ALL ',
    );
  return sql`SELECT ${CYCLE} FROM ${tableOf(runs)}, LATERAL (${inEachCurrency(inRanges)}) c
             WHERE ${cycleOf(partner)} AND ${currency ? sql`coalesce(currency = ${currency}, true)` : sql`true`}
             ORDER BY test, id DESC LIMIT ${MOST_MATCHES}`;
}

export function newestOf({ ids }: TypedPartner, count: number): Sql {
  const newestAs = (column: Sql) =>
    sql`(SELECT key, id, process FROM cycle WHERE ${column} BETWEEN party AND party
         ORDER BY ${column} DESC, id DESC LIMIT ${count})`;
  return sql`SELECT ${CYCLE} FROM unnest(${ids}::int[]) party,
             LATERAL (${newestAs(sql`buyer_id`)} UNION ALL ${newestAs(sql`supplier_id`)}) c ORDER BY id DESC LIMIT ${count}`;
}

/** A partner is mostly asked about its latest cycles, and a part may be too common to find them by. */
export function recentKey({ term }: SearchReading, partner: TypedPartner): Sql {
  return sql`SELECT * FROM (${newestOf(partner, Math.ceil(MOST_MATCHES / partner.ids.length))}) c
             WHERE folded_name(label) LIKE ${containing(term)} ORDER BY cycle DESC`;
}
