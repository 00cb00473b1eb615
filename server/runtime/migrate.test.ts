import pg from 'pg';
import { expect, test } from 'vitest';
import { migrate } from './migrate';
import { afterThisTest, emptyDatabase } from './testing';

const first = { name: '1_first', sql: 'CREATE TABLE a (n integer);\nINSERT INTO a VALUES (1);' };
const second = { name: '2_second', sql: 'INSERT INTO a VALUES (2)' };

async function emptyPool() {
  const pool = new pg.Pool({ connectionString: await emptyDatabase() });
  afterThisTest(() => pool.end());
  return pool;
}

test('each migration is applied once and in order, however many processes start together', async () => {
  const pool = await emptyPool();
  await Promise.all([1, 2, 3, 4].map(() => migrate(pool, [first])));
  await Promise.all([1, 2, 3, 4].map(() => migrate(pool, [first, second])));
  expect((await pool.query('TABLE a')).rows).toEqual([{ n: 1 }, { n: 2 }]);
});

test('a migration that fails changes nothing', async () => {
  const pool = await emptyPool();
  await migrate(pool, [first]);
  const broken = { name: '3_broken', sql: 'SELECT nonsense' };
  await expect(migrate(pool, [first, second, broken])).rejects.toThrow('Migration 3_broken failed');
  expect((await pool.query('TABLE a')).rows).toEqual([{ n: 1 }]);
});

test('a database from a newer release is refused', async () => {
  const pool = await emptyPool();
  await migrate(pool, [first, second]);
  await expect(migrate(pool, [first])).rejects.toThrow('newer release (migration 2_second)');
});

test('a migration whose text changed is refused, unless only its line endings did', async () => {
  const pool = await emptyPool();
  await migrate(pool, [first]);
  await migrate(pool, [{ ...first, sql: first.sql.replace('\n', '\r\n') }]);
  await expect(migrate(pool, [{ ...first, sql: 'SELECT 1' }])).rejects.toThrow('another text of migration 1_first');
});
