import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { vi } from 'vitest';
import { stopPostmaster } from '../cluster/postmaster';
import { packageRoot } from '../paths';
import { afterThisTest } from './context';
import { needPostgres } from './database';
import { dataFolder, type FolderContents } from './services';

type Environment = Record<string, string>;

/** Starts the built CLI. The developer's own database and queue are kept out of it. */
export function spawnCli(args: string[], env: Environment = {}) {
  const { DATABASE_URL, REDIS_URL, NEXTAUTH_URL, NEXTAUTH_SECRET, NODE_ENV, ...inherited } = process.env;
  const cli = join(packageRoot, process.env.EDICYCLE_CLI_DIR ?? 'dist', 'edicycle.js');
  const child = spawn(process.execPath, [cli, ...args], { env: { ...inherited, ...env }, stdio: 'pipe' });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  afterThisTest(stop);
  return { child, output, ended, stop };
}

export function runCli(args: string[], options: { env?: Environment; input?: string } = {}) {
  const { child, ended } = spawnCli(args, options.env);
  child.stdin.end(options.input);
  return ended;
}

/** The built CLI's `serve` on a free port, healthy, and stopped after the test. In `beforeAll`, stop it yourself. */
export async function startServer(
  options: FolderContents & { dataDir?: string; args?: string[]; env?: Environment } = {},
) {
  needPostgres();
  const { dataDir = dataFolder(options), args = [], env } = options;
  afterThisTest(() => stopPostmaster(join(dataDir, 'postgres')));
  const { child, output, ended, stop } = spawnCli(['serve', '--data', dataDir, '--port', '0', ...args], env);
  const address = () => /http:\/\/\S+/.exec(output.stdout)?.[0];
  await vi.waitUntil(() => address() || child.exitCode !== null, { timeout: 90_000 });
  const url = address();
  if (!url) throw new Error(`serve did not start:\n${(await ended).stderr}`);

  const run = (...command: string[]) => runCli([...command, '--data', dataDir], { env });
  const token = async (role = 'admin', name = role) => {
    const { status, stdout, stderr } = await run('token', 'create', '--name', name, '--role', role);
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  };
  return { url, dataDir, child, output, stop, run, token };
}
