import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { packageRoot } from '../server/runtime/paths';

const CLI = join(packageRoot, process.env.EDICYCLE_CLI_DIR ?? 'dist', 'edicycle.js');

export interface Installation {
  dataDir: string;
  call<Answer>(path: string, body?: unknown): Promise<Answer>;
  run(...args: string[]): Promise<string>;
}

/** Runs `edicycle serve` with its default settings, on a data folder that lasts as long as the work. */
export async function withInstallation<Result>(work: (installation: Installation) => Promise<Result>): Promise<Result> {
  const dataDir = mkdtempSync(join(tmpdir(), 'edicycle-bench-'));
  // The benchmark must never write to a real database.
  const { DATABASE_URL: _, REDIS_URL: __, ...env } = process.env;
  const server = spawn(process.execPath, [CLI, 'serve', '--data', dataDir, '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const agent = new Agent({ keepAlive: true });
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\/\/\S+/.exec(line)?.[0];
      if (url) break;
    }
    if (!url) throw new Error('The server did not start');
    server.stdout.resume();

    const run = async (...args: string[]) =>
      (await promisify(execFile)(process.execPath, [CLI, ...args, '--data', dataDir], { env, maxBuffer: 2 ** 30 }))
        .stdout;
    const token = (await run('token', 'create', '--name', 'bench', '--role', 'service')).trim();
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const call = async <Answer>(path: string, body?: unknown) => {
      const outgoing = request(new URL(`/api/v1${path}`, url), { agent, headers, method: body ? 'POST' : 'GET' });
      const [response] = await once(outgoing.end(body && JSON.stringify(body)), 'response');
      const answer = await json(response);
      if (response.statusCode !== 200)
        throw new Error(`${path} answered ${response.statusCode}: ${JSON.stringify(answer)}`);
      return answer as Answer;
    };
    return await work({ dataDir, call, run });
  } finally {
    agent.destroy();
    server.kill('SIGTERM');
    await ended;
    rmSync(dataDir, { recursive: true, force: true });
  }
}
