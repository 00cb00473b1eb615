import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

test('a global install from a git address says what to do instead', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'edicycle-git-'));
  onTestFinished(() => rm(cwd, { recursive: true, force: true }));
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd });
  // With no dependencies, so that npm needs no registry.
  const scripts = { prepare: 'node scripts/bootstrap.js prepare' };
  await writeFile(
    join(cwd, 'package.json'),
    JSON.stringify({ name: 'edicycle', version: '0.0.0', type: 'module', scripts }),
  );
  await cp('scripts/bootstrap.js', join(cwd, 'scripts/bootstrap.js'));
  await run('git', 'init');
  await run('git', 'add', '.');
  await run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Add');

  const install = run('npm', 'install', '--global', '--prefix', join(cwd, 'prefix'), `git+file://${cwd}`);

  await expect(install).rejects.toThrow('Leave --global out');
});
