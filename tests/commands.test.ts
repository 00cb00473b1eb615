import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { databaseProcesses, dataFolder, needPostgres, runCli, spawnCli, startServer } from '../server/runtime/testing';
import { apiOf, order } from './testing/client';

const createToken = (name) => ['token', 'create', '--name', name, '--role', 'service'];

test('commands started together on a new folder all work, and leave nothing running', async () => {
  needPostgres();
  const dataDir = dataFolder();
  const env = { EDICYCLE_DATA: dataDir };
  const results = await Promise.all(['a', 'b', 'c', 'd'].map((name) => runCli(createToken(name), { env })));
  expect(results).toMatchObject(Array(4).fill({ status: 0, stderr: '' }));
  expect(databaseProcesses(dataDir)).toEqual([]);

  const server = await startServer({ dataDir });
  for (const { stdout } of results) expect(await apiOf(server, stdout.trim())('/cycles')).toMatchObject({ items: [] });
});

test('a command gives the same answer while serve runs, stops, is down and starts', async () => {
  const server = await startServer();
  await apiOf(server, await server.token())('/events', order('PO-77'));
  const where = async () => {
    const { status, stdout, stderr } = await server.run('where', 'PO-77', '--json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout).items).toMatchObject([{ key: 'PO-77' }]);
  };

  await where();
  await Promise.all([where(), where(), server.stop()]);
  await where();
  expect(databaseProcesses(server.dataDir)).toEqual([]);
  await Promise.all([where(), where(), startServer({ dataDir: server.dataDir })]);
  await where();
});

test('a command that is interrupted leaves nothing running', async () => {
  needPostgres();
  const dataDir = dataFolder();
  const { stop } = spawnCli([...createToken('a'), '--data', dataDir]);
  await vi.waitUntil(() => existsSync(join(dataDir, 'postgres')), { timeout: 60_000, interval: 5 });
  expect(await stop('SIGINT')).toMatchObject({ status: 1, stdout: '' });
  expect(databaseProcesses(dataDir)).toEqual([]);
});

test('a mistake in the settings stops a command, with its line', async () => {
  const dataDir = dataFolder({ settings: 'us:\n  identifers: [ACME]\n' });
  expect(await runCli(['where', 'x', '--data', dataDir])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${dataDir}/edicycle.yaml:2:`),
  });
});

test.each(['verify', 'privacy erase zoe@example.com'])('"%s" refuses a folder without data', async (line) => {
  const dataDir = join(dataFolder(), 'mistyped');
  expect(await runCli([...line.split(' '), '--data', dataDir])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not a data folder'),
  });
  expect(existsSync(dataDir)).toBe(false);
});

test.each(['serve', 'inspect', 'ingest', 'where', 'check', 'verify', 'token create'])(
  '%s takes --help and --data',
  async (command) => {
    const result = await runCli([...command.split(' '), '--help']);
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('--data <dir>') });
  },
);

test.each(['nonsense', 'serve --port eighty', 'serve --role boss', 'where', 'token create --name x'])(
  '"%s" is wrong usage',
  async (line) => {
    expect(await runCli(line.split(' '))).toMatchObject({ status: 2, stdout: '' });
  },
);
