// Multiplies an installation's cycles by SQL, in a small part of the time that taking them in would need.
// A copy has ids and numbers of its own, and its original's dates, amounts and JSON. So its chain does not verify.
import pMap from 'p-map';
import type pg from 'pg';
import { Installation } from '../installation';
import { tidily } from '../programs';

/** An older id for each copy: the first 32 bits of a version 7 count time, 65 seconds each. */
const newId = (column: string) =>
  `(lpad(to_hex((('x' || left(${column}::text, 8))::bit(32)::bigint - copy * 1000) & 4294967295), 8, '0') || substr(${column}::text, 9))::uuid`;

/** Every number ends in eight digits, of which the first three are zeros, and become the copy's. */
const newNumber = (column: string) =>
  `CASE WHEN substr(${column}, length(${column}) - 7, 3) = '000' AND length(${column}) > 8
     THEN overlay(${column} PLACING mark FROM length(${column}) - 7) ELSE ${column} END`;

export const serialIn = (copy: number, order: number): string => String(copy * 100_000 + order).padStart(8, '0');

const newControl = (column: string) => `CASE copy WHEN 0 THEN ${column} ELSE ${column} || mark END`;

/** The tables that grow with the cycles, dearest first, and what a copy changes besides their uuid columns. */
const COPIED: Record<string, Record<string, (column: string) => string>> = {
  reference: { term: newNumber },
  history: {},
  cycle: { key: newNumber },
  document: { number: newNumber, interchange_control: newControl, group_control: newControl },
  report_trail: { number: (column) => `${column} + (copies - 1 - copy) * (SELECT trails FROM report_cursor)` },
  interchange: { sha256: newControl },
  interchange_content: {},
  acknowledgment: {},
  archive_object: { key: newNumber },
  hold: { awaits: newControl },
  work_item: { name: newNumber },
};

const TOTALS: Record<string, string[]> = {
  state_count: ['count', 'amount'],
  report_day: ['count', 'amount', 'standing'],
  report_stay: ['count'],
  report_score: ['good', 'bad'],
  report_pace: ['count'],
  report_due: ['count'],
  report_cursor: ['trails'],
};

const COLUMNS = `
  SELECT quote_ident(attname) AS name, atttypid = 'uuid'::regtype AS "isId" FROM pg_attribute
  WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;

const INDEXES = `
  SELECT CASE WHEN c.oid IS NULL THEN 'DROP INDEX ' || indexrelid::regclass
              ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', indrelid::regclass, conname) END AS drop,
         CASE WHEN c.oid IS NULL THEN pg_get_indexdef(indexrelid)
              ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', indrelid::regclass, conname, pg_get_constraintdef(c.oid)) END AS create
  FROM pg_index LEFT JOIN pg_constraint c ON conindid = indexrelid AND conrelid = indrelid WHERE indrelid = $1::regclass`;

/** Refills the table in the transaction that empties it, which spares it the write-ahead log. */
async function multiplyTable(db: pg.Pool, table: string, copies: number): Promise<void> {
  const { rows: columns } = await db.query<{ name: string; isId: boolean }>(COLUMNS, [table]);
  const { rows: indexes } = await db.query<{ drop: string; create: string }>(INDEXES, [table]);
  const values = columns.map(
    ({ name, isId }) => (isId ? newId : COPIED[table]?.[name])?.(`seed.${name}`) ?? `seed.${name}`,
  );
  const statements = [
    'SET LOCAL session_replication_role = replica',
    "SET LOCAL maintenance_work_mem = '1GB'",
    `CREATE TEMPORARY TABLE seed ON COMMIT DROP AS TABLE ${table}`,
    ...indexes.map((index) => index.drop),
    `TRUNCATE ${table}`,
    `INSERT INTO ${table} SELECT ${values.join(', ')}
     FROM (SELECT copy, ${copies} AS copies, lpad(copy::text, 3, '0') AS mark FROM generate_series(${copies - 1}, 0, -1) copy) each,
       LATERAL (SELECT *, copy AS _ FROM seed OFFSET 0) seed`,
    ...indexes.map((index) => index.create),
  ];
  await db.query(statements.join(';\n'));
}

async function withDatabase(dataDir: string, work: (db: pg.Pool) => Promise<unknown>): Promise<void> {
  await tidily(async () => work(await new Installation(dataDir).db()));
}

/** Nothing else may be using the folder, since its database is restarted with other settings for the while. */
export async function multiply(dataDir: string, copies: number): Promise<void> {
  await withDatabase(dataDir, async (db) => {
    await db.query('ALTER SYSTEM SET wal_level = minimal');
    await db.query('ALTER SYSTEM SET max_wal_senders = 0');
  });
  await withDatabase(dataDir, async (db) => {
    await db.query('ALTER SYSTEM RESET ALL');
    await pMap(Object.keys(COPIED), (table) => multiplyTable(db, table, copies), { concurrency: 3 });
    for (const [table, columns] of Object.entries(TOTALS)) {
      await db.query(`UPDATE ${table} SET ${columns.map((column) => `${column} = ${column} * ${copies}`).join(', ')}`);
    }
    // Only now: while another table's transaction is open, a vacuum marks no page as visible, as autovacuum would.
    const tables = [...Object.keys(COPIED), ...Object.keys(TOTALS)];
    await pMap(tables, (table) => db.query(`VACUUM ANALYZE ${table}`), { concurrency: 3 });
  });
}
