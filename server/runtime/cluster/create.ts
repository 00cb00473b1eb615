import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { handOver, launch } from './launch';

export const USER = 'edicycle';
export const DATABASE = 'edicycle';

/** Under the plain C locale, pg_trgm and upper() do not take "é" for a letter. */
function characterLocale(): string {
  const available = spawnSync('locale', ['-a'], { encoding: 'utf8' }).stdout?.split('\n') ?? [];
  const find = (pattern: RegExp) => available.find((name) => pattern.test(name));
  return find(/^C\.utf-?8$/i) ?? find(/^en_US\.utf-?8$/i) ?? 'C';
}

async function run(program: string, folder: string, args: string[], input = ''): Promise<void> {
  const child = launch(program, folder, args, 'pipe');
  child.stdin?.on('error', () => {}).end(input);
  child.stdout?.resume();
  const [[status], errors] = await Promise.all([once(child, 'close'), child.stderr && text(child.stderr)]);
  if (status !== 0) throw new Error(`Cannot create the database in ${dirname(folder)}. ${program} said:\n${errors}`);
}

/** Builds the cluster beside its place and then renames it, so that a kill never leaves half of one. */
export async function createCluster(binaries: string, folder: string): Promise<void> {
  const prefix = `${basename(folder)}.new-`;
  for (const name of readdirSync(dirname(folder))) {
    if (name.startsWith(prefix)) rmSync(join(dirname(folder), name), { recursive: true, force: true, maxRetries: 5 });
  }
  const draft = mkdtempSync(join(dirname(folder), prefix));
  handOver(draft);
  // Whoever can open the socket, inside this private folder, could read the files anyway.
  const access = [`--username=${USER}`, '--auth-local=trust', '--auth-host=reject'];
  const locale = ['--encoding=UTF8', '--locale=C', `--lc-ctype=${characterLocale()}`];
  await run(join(binaries, 'initdb'), draft, [...access, ...locale]);
  const single = ['--single', '-c', 'exit_on_error=on', 'postgres'];
  await run(join(binaries, 'postgres'), draft, single, `CREATE DATABASE ${DATABASE}\n`);
  renameSync(draft, folder);
}
