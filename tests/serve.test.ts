import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  databaseProcesses,
  dataFolder,
  emptyDatabase,
  needPostgres,
  runCli,
  spawnCli,
  startRedis,
  startServer,
  stillAlive,
  ticketProcess,
} from '../server/runtime/testing';
import { apiOf, healthOf, passwordOf, signIn } from './testing/client';

beforeEach(needPostgres);

const statusWith = async (url, cookie) => (await fetch(`${url}/api/v1/cycles`, { headers: { cookie } })).status;

test('the first run says how to sign in, under either name of the machine, and a session outlives a restart', async () => {
  const first = await startServer();
  expect(await healthOf(first)).toBe(200);
  const local = first.url.replace('127.0.0.1', 'localhost');
  expect(await statusWith(local, await signIn(local, passwordOf(first)))).toBe(200);
  expect(await statusWith(first.url, await signIn(first.url, 'not the password'))).toBe(401);
  const cookie = await signIn(first.url, passwordOf(first));
  expect((await fetch(`${first.url}/sign-in`)).headers.get('content-security-policy')).toContain('frame-ancestors');
  await first.stop();

  const second = await startServer({ dataDir: first.dataDir });
  expect(passwordOf(second)).toBeUndefined();
  expect(second.output.stdout).toContain('edicycle user password --name NAME');
  expect(await statusWith(second.url, cookie)).toBe(200);

  const other = await startServer();
  const secretOf = ({ dataDir }) => join(dataDir, 'session-secret');
  expect(statSync(secretOf(first)).mode & 0o777).toBe(0o600);
  expect(readFileSync(secretOf(other), 'utf8')).not.toBe(readFileSync(secretOf(first), 'utf8'));
  expect(passwordOf(other)).not.toBe(passwordOf(first));
});

test.each(['SIGTERM', 'SIGINT'])('%s stops it quietly, and leaves no process', async (signal) => {
  const server = await startServer();
  await healthOf(server);
  const database = databaseProcesses(server.dataDir);
  expect(await server.stop(signal)).toMatchObject({ status: 0, stderr: '' });
  expect(database).not.toEqual([]);
  expect(stillAlive(database)).toEqual([]);
});

test('a stop during the start leaves no process', async () => {
  const dataDir = dataFolder();
  const { stop } = spawnCli(['serve', '--port', '0', '--data', dataDir]);
  await vi.waitUntil(() => existsSync(join(dataDir, 'postgres')), { timeout: 60_000, interval: 5 });
  expect(await stop()).toMatchObject({ status: 0 });
  expect(databaseProcesses(dataDir)).toEqual([]);
});

test('a second serve on the folder, or on the port, is refused and does no harm', async () => {
  const server = await startServer();
  const { port } = new URL(server.url);
  expect(await server.run('serve', '--port', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`already running on ${server.dataDir}`),
  });
  expect(await runCli(['serve', '--port', port, '--data', dataFolder()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} on 127.0.0.1 is in use`),
  });
  expect(await healthOf(server)).toBe(200);
});

test('a web process and a worker share DATABASE_URL and REDIS_URL, and start no database of their own', async () => {
  const env = { DATABASE_URL: await emptyDatabase(), REDIS_URL: (await startRedis()).url };
  const processes = { ticket: ticketProcess('1s') };
  const web = await startServer({ processes, env, args: ['--role', 'web'] });
  const api = apiOf(web, await web.token());
  const { cycle } = await api('/events', { id: 't', event: 'open', process: 'ticket', key: 'T1' });
  expect(await healthOf(web)).toBe(503);

  const worker = spawnCli(['serve', '--role', 'worker', '--data', dataFolder()], env);
  await expect.poll(() => healthOf(web)).toBe(200);
  await expect.poll(async () => (await api(`/cycles/${cycle}`)).escalations).toHaveLength(1);
  expect(await worker.stop()).toMatchObject({ status: 0 });
  expect(existsSync(join(web.dataDir, 'postgres'))).toBe(false);
});

test('a start that fails says why, and leaves no database running', async () => {
  const dataDir = dataFolder();
  const result = await runCli(['serve', '--port', '0', '--data', dataDir], { env: { REDIS_URL: 'nonsense' } });
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('REDIS_URL') });
  expect(databaseProcesses(dataDir)).toEqual([]);
});
