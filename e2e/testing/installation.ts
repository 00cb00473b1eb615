import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../../server/runtime/testing/scratch';

const BUILT = resolve(import.meta.dirname, '../..', process.env.EDICYCLE_CLI_DIR ?? 'dist');
const CLI = join(BUILT, 'edicycle.js');
// The developer's own database, queue and address are kept out of it.
const { DATABASE_URL, REDIS_URL, NEXTAUTH_URL, NEXTAUTH_SECRET, ...env } = process.env;

export type Installation = Awaited<ReturnType<typeof install>>;

/** The built `serve` on its first run, in an empty data folder. */
export async function install() {
  const site = await launch('edicycle.js', /Password: \S+\n/);
  return { ...site, admin: { name: 'admin', password: /Password: (\S+)/.exec(site.printed)[1] } };
}

export async function launch(program: string, ready: RegExp) {
  const folder = scratchFolder('edicycle-console-');
  // Under root the database runs as another account, which must reach its folder.
  chmodSync(folder, 0o711);
  const data = ['--data', join(folder, 'data')];
  const server = spawn(process.execPath, [join(BUILT, program), 'serve', '--port', '0', ...data], { env });
  const ended = once(server, 'close').then(() => rmSync(folder, { recursive: true, force: true }));
  let printed = '';
  server.stderr.on('data', (text) => (printed += text));
  const [, url] = await new Promise<string[]>((started, failed) => {
    server.stdout.on('data', (text) => {
      printed += text;
      const welcome = ready.test(printed) && /running at (\S+)\n/.exec(printed);
      if (welcome) started(welcome);
    });
    void ended.then(() => failed(new Error(`serve did not start. Has \`npm run build\` been run?\n${printed}`)));
  });

  async function run(...args: string[]) {
    return (await promisify(execFile)(process.execPath, [CLI, ...args, ...data], { env })).stdout.trim();
  }

  let token: Promise<string> | undefined;
  async function post(path: string, body: string) {
    token ??= run('token', 'create', '--name', 'gateway', '--role', 'service');
    const headers = { authorization: `Bearer ${await token}`, 'content-type': 'application/json' };
    return (await fetch(`${url}/api/v1${path}`, { method: 'POST', headers, body })).json();
  }

  return {
    url,
    printed,
    dataDir: data[1],
    run,
    sendFile: (text: string) => post('/interchanges', text),
    sendEvent: (event: object) => post('/events', JSON.stringify({ id: crypto.randomUUID(), ...event })),
    async addUser(name: string, role: string): Promise<{ name: string; password: string }> {
      return JSON.parse(await run('user', 'add', '--name', name, '--role', role, '--json'));
    },
    async remove() {
      server.kill('SIGTERM');
      await ended;
    },
  };
}
