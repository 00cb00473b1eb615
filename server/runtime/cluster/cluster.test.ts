import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { afterThisTest, databaseProcesses, killAll, needPostgres, stillAlive, tempFolder } from '../testing';
import { Cluster } from './cluster';

beforeEach(needPostgres);
afterEach(() => vi.unstubAllEnvs());

async function ask(cluster, sql) {
  const client = new pg.Client(cluster.url()).on('error', () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function joined(dataDir) {
  const cluster = await Cluster.join(dataDir);
  afterThisTest(() => cluster.leave());
  return cluster;
}

test('the cluster is durable, private and reads accents, under a private folder with a long and odd name', async () => {
  const top = tempFolder();
  const dataDir = join(top, `données d'achat, 100% & "co" #1 ${'x'.repeat(120)}`);
  mkdirSync(dataDir);
  const cluster = await joined(dataDir);

  const [seen] = await ask(
    cluster,
    `SELECT current_setting('fsync') AS fsync, current_setting('listen_addresses') AS addresses, upper('é') AS upper`,
  );
  expect(seen).toEqual({ fsync: 'on', addresses: '', upper: 'É' });
  expect(statSync(top).mode & 0o777).toBe(0o700);
  expect(statSync(join(dataDir, 'postgres')).mode & 0o777).toBe(0o700);
  expect(statSync(join(dataDir, 'postgres')).uid).not.toBe(0);
});

test('the server runs until its last user leaves, and keeps its data', async () => {
  const dataDir = tempFolder();
  const [first, second] = await Promise.all([joined(dataDir), joined(dataDir)]);
  const processes = databaseProcesses(dataDir);
  await ask(first, 'CREATE TABLE kept AS SELECT 7 AS n');

  await first.leave();
  expect(await ask(second, 'TABLE kept')).toEqual([{ n: 7 }]);
  await second.leave();
  expect(processes).not.toEqual([]);
  expect(stillAlive(processes)).toEqual([]);

  expect(await ask(await joined(dataDir), 'TABLE kept')).toEqual([{ n: 7 }]);
});

test('users who come and go at once never lose the server under them', async () => {
  const dataDir = tempFolder();
  const visit = async (times) => {
    for (let time = 0; time < times; time++) {
      const cluster = await Cluster.join(dataDir);
      expect(await ask(cluster, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
      await cluster.leave();
    }
  };
  await Promise.all([visit(12), visit(8), visit(4)]);
  expect(databaseProcesses(dataDir)).toEqual([]);
});

test('a name is held by one user at a time', async () => {
  const dataDir = tempFolder();
  const [first, second] = [await joined(dataDir), await joined(dataDir)];
  expect([await first.claim('web'), await second.claim('web'), await second.claim('worker')]).toEqual([
    true,
    false,
    true,
  ]);
  await first.leave();
  expect(await second.claim('web')).toBe(true);
});

test('a server that is killed under its user comes back with what was committed', async () => {
  const dataDir = tempFolder();
  const cluster = await joined(dataDir);
  await ask(cluster, 'CREATE TABLE kept AS SELECT 7 AS n');
  const killed = databaseProcesses(dataDir);
  killAll(killed);
  await expect.poll(() => stillAlive(killed)).toEqual([]);
  await expect.poll(() => ask(cluster, 'TABLE kept')).toEqual([{ n: 7 }]);
});

test('a lock file from before a reboot neither blocks the start nor gets another program signalled', async () => {
  const dataDir = tempFolder();
  await (await joined(dataDir)).leave();
  const bystander = spawn('sleep', ['600']);
  afterThisTest(async () => bystander.kill());
  writeFileSync(join(dataDir, 'postgres', 'postmaster.pid'), `${bystander.pid}\n\n\n\n\n\n\nready\n`);

  await (await joined(dataDir)).leave();
  expect(stillAlive([bystander.pid])).toEqual([bystander.pid]);
});

test("a lock file that names the machine's other PostgreSQL does not pass for ours", async ({ skip }) => {
  const [ours, other] = [tempFolder(), tempFolder()];
  await (await joined(ours)).leave();
  const neighbour = await joined(other);
  copyFileSync(join(other, 'postgres', 'postmaster.pid'), join(ours, 'postgres', 'postmaster.pid'));
  skip(!existsSync(`/proc/${databaseProcesses(other)[0]}/cwd`), "needs Linux, and the right to see a process's folder");
  await (await joined(ours)).leave();
  expect(await ask(neighbour, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
});

test('a server that answers, though its number means nothing here, is never started a second time', async () => {
  const dataDir = tempFolder();
  await joined(dataDir);
  const lockFile = join(dataDir, 'postgres', 'postmaster.pid');
  const real = readFileSync(lockFile, 'utf8');
  writeFileSync(lockFile, real.replace(/^\d+/, String(process.pid)));
  await expect(Cluster.join(dataDir)).rejects.toThrow('in use from another container');
  writeFileSync(lockFile, real);
});

test('a creation that was cut short is cleared away', async () => {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'postgres.new-abc123', 'base'), { recursive: true });
  await joined(dataDir);
  expect(readdirSync(dataDir).sort()).toEqual(['postgres', 'postgres.log']);
});

test('a cluster of another major version is named, and left alone', async () => {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'postgres'));
  writeFileSync(join(dataDir, 'postgres', 'PG_VERSION'), '99\n');
  await expect(Cluster.join(dataDir)).rejects.toThrow('made by PostgreSQL 99');
  expect(readdirSync(join(dataDir, 'postgres'))).toEqual(['PG_VERSION']);
});

test('missing binaries are named', async () => {
  const dataDir = tempFolder();
  vi.stubEnv('EDICYCLE_POSTGRES_BIN', dataDir);
  await expect(Cluster.join(dataDir)).rejects.toThrow(`EDICYCLE_POSTGRES_BIN names ${dataDir}`);
  expect(existsSync(join(dataDir, 'postgres'))).toBe(false);
});
