import pg from 'pg';
import { expect, test } from 'vitest';
import { createPool } from '../store/pool';
import { migrate } from './migrate';
import { releaseOfData } from './release';
import { afterThisTest, emptyDatabase } from './testing';

const first = {
  name: '1_first',
  sql: 'CREATE TABLE release (version text PRIMARY KEY); CREATE TABLE a (n integer);\nINSERT INTO a VALUES (1);',
};
const second = { name: '2_second', sql: 'INSERT INTO a VALUES (2)' };

async function emptyOne() {
  const url = await emptyDatabase();
  const pool = new pg.Pool({ connectionString: url });
  afterThisTest(() => pool.end());
  return {
    url,
    pool,
    serve: (release, ...migrations) => migrate(pool, { upgrade: true, release, migrations }),
    command: (release, ...migrations) => migrate(pool, { release, migrations }),
    rows: async () => (await pool.query('TABLE a')).rows.map(({ n }) => n),
  };
}

test('each migration is applied once and in order, however many processes start together', async () => {
  const { serve, command, rows } = await emptyOne();
  await Promise.all([serve, command, serve, command].map((start) => start('1.0.0', first)));
  await Promise.all([1, 2, 3, 4].map(() => serve('1.1.0', first, second)));
  expect(await rows()).toEqual([1, 2]);
});

test('a migration that fails changes nothing', async () => {
  const { serve, rows, pool } = await emptyOne();
  await serve('1.0.0', first);
  const broken = { name: '3_broken', sql: 'SELECT nonsense' };
  await expect(serve('1.1.0', first, second, broken)).rejects.toThrow('Migration 3_broken failed');
  expect([await rows(), await releaseOfData(pool)]).toEqual([[1], '1.0.0']);
});

test('a command makes a new installation, and upgrades none', async () => {
  const { command, rows, pool } = await emptyOne();
  await command('1.0.0', first);
  await expect(command('1.0.0', first, second)).rejects.toThrow('start `edicycle serve`');
  await expect(command('1.1.0', first)).rejects.toThrow('comes from an older release');
  await command('1.0.1', first);
  expect([await rows(), await releaseOfData(pool)]).toEqual([[1], '1.0.0']);
});

test('a database from a newer release is refused, even with the same tables, unless only the patch differs', async () => {
  const { serve, command, pool } = await emptyOne();
  for (const release of ['1.9.0', '1.10.2', '1.10.0']) await serve(release, first);
  expect(await releaseOfData(pool)).toBe('1.10.2');
  for (const start of [serve, command]) await expect(start('1.9.7', first)).rejects.toThrow('newer release (1.10.2)');
  await serve('1.10.3', first, second);
  await expect(serve('1.10.2', first)).rejects.toThrow('newer release (migration 2_second)');
});

test('nothing is upgraded under a running server, though a patch may join it', async () => {
  const { url, serve, rows } = await emptyOne();
  await serve('1.0.0', first);
  const running = createPool(url);
  await running.query('SELECT');
  await serve('1.0.1', first);
  await expect(serve('1.1.0', first)).rejects.toThrow('An older release is still using this database');
  await expect(serve('1.0.2', first, second)).rejects.toThrow('An older release is still using this database');
  await running.end();
  await expect.poll(() => serve('1.1.0', first, second).then(rows)).toEqual([1, 2]);
});

test('a migration whose text changed is refused, unless only its line endings did', async () => {
  const { serve } = await emptyOne();
  await serve('1.0.0', first);
  await serve('1.0.0', { ...first, sql: first.sql.replace('\n', '\r\n') });
  await expect(serve('1.0.0', { ...first, sql: 'SELECT 1' })).rejects.toThrow('another text of migration 1_first');
});
