import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, test } from 'vitest';
import { packageRoot } from './paths';
import { afterThisTest, testDatabase } from './testing';

const SQL_TYPES = {
  Int: 'integer',
  BigInt: 'bigint',
  String: 'text',
  Boolean: 'boolean',
  Decimal: 'numeric',
  Bytes: 'bytea',
  Json: 'jsonb',
  '@db.Uuid': 'uuid',
  '@db.Timestamptz(3)': 'timestamp(3) with time zone',
};

/** Prisma's own comparison needs an engine that is a download, so the schema's text is read here. */
function declared() {
  const folder = join(packageRoot, 'prisma', 'schema');
  const schema = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
  const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)];
  const facts = [];
  for (const [, , body] of models) {
    const table = /@@map\("(\w+)"\)/.exec(body)[1];
    const columns = {};
    for (const [, field, type, modifier, attributes] of body.matchAll(/^ +(\w+) +(\w+)(\?|\[\]|)(.*)/gm)) {
      if (models.some(([, name]) => name === type)) continue;
      columns[field] = /@map\("(\w+)"\)/.exec(attributes)?.[1] ?? field;
      const sqlType = SQL_TYPES[/@db\.\S+/.exec(attributes)?.[0] ?? type];
      facts.push(
        `${table}.${columns[field]} ${sqlType}${modifier}${attributes.includes('@default') ? ' default' : ''}`,
      );
      for (const [, kind] of attributes.matchAll(/@(id|unique)/g)) facts.push(`${table} ${kind} ${columns[field]}`);
    }
    for (const [, kind, fields] of body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)) {
      facts.push(`${table} ${kind} ${fields.split(', ').map((field) => columns[field])}`);
    }
  }
  return facts.sort();
}

const MIGRATED = `
  WITH ours AS (
    SELECT oid, relname FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> '_prisma_migrations')
  SELECT concat(relname, '.', attname, ' ', format_type(atttypid, atttypmod),
    CASE WHEN NOT attnotnull THEN '?' END, CASE WHEN atthasdef THEN ' default' END) AS fact
  FROM ours JOIN pg_attribute ON attrelid = ours.oid WHERE attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT concat_ws(' ', ours.relname, CASE WHEN indisprimary THEN 'id' WHEN indisunique THEN 'unique' ELSE 'index' END,
    (SELECT string_agg(attname, ',' ORDER BY attnum) FROM pg_attribute WHERE attrelid = indexrelid))
  FROM ours JOIN pg_index ON indrelid = ours.oid JOIN pg_class index ON index.oid = indexrelid
  WHERE indpred IS NULL AND indexprs IS NULL AND index.relam = (SELECT oid FROM pg_am WHERE amname = 'btree')`;

test("Prisma's schema has the tables, columns, keys and plain indexes that the migrations make", async () => {
  const pool = new pg.Pool({ connectionString: await testDatabase() });
  afterThisTest(() => pool.end());
  const migrated = (await pool.query(MIGRATED)).rows.map(({ fact }) => fact).sort();
  expect(migrated).toContain('cycle.id uuid');
  expect(declared()).toEqual(migrated);
});
