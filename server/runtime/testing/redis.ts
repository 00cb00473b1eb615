import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { vi } from 'vitest';
import { findProgram } from '../cluster/binaries';
import { afterThisTest, lacking, tempFolder } from './context';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real Redis that saves nothing, so that a restart also empties it. */
export async function startRedis(...settings: string[]) {
  const program =
    findProgram('redis-server') ??
    lacking('Redis is not installed. Get it with `sudo apt-get install redis-server` or `brew install redis`.');
  const port = await freePort();
  let kill = async () => {};

  async function start() {
    const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...settings];
    const child = spawn(program, args, { cwd: tempFolder() });
    const ended = once(child, 'exit');
    kill = async () => {
      child.kill('SIGKILL');
      await ended;
    };
    let log = '';
    child.stdout.on('data', (text) => (log += text));
    await vi.waitUntil(() => log.includes('Ready to accept connections'), { timeout: 30_000 });
  }

  afterThisTest(() => kill());
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, kill: () => kill() };
}
