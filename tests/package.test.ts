import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { dependencies } from '../package.json';
import { packageRoot } from '../server/runtime/paths';
import { startServer, tempFolder } from '../server/runtime/testing';

/** As npm would install it, but with the clone's own copies of its dependencies, so that nothing is downloaded. */
function installTarball(): string {
  const folder = tempFolder();
  const pack = ['pack', '--ignore-scripts', '--json', '--pack-destination', folder];
  const [{ filename }] = JSON.parse(execFileSync('npm', pack, { cwd: packageRoot, encoding: 'utf8' }));
  const installed = join(folder, 'node_modules', 'edicycle');
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(folder, filename), '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(packageRoot, 'node_modules', name), link);
  }
  return installed;
}

test('installed from its tarball, it serves the console and takes in files', async () => {
  const built = readdirSync(join(packageRoot, '.next'));
  expect(built, 'A package is not bundled: add it to transpilePackages').not.toContain('node_modules');
  const installed = installTarball();
  vi.stubEnv('EDICYCLE_CLI_DIR', relative(packageRoot, join(installed, 'dist')));
  const { url, token } = await startServer();

  const page = await (await fetch(`${url}/sign-in`)).text();
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
  expect((await fetch(url + script)).status).toBe(200);

  const headers = { authorization: `Bearer ${await token()}` };
  const body = readFileSync(join(installed, 'examples/x12/1-order-850.edi'));
  await fetch(`${url}/api/v1/interchanges`, { method: 'POST', headers, body });
  const { items } = await (await fetch(`${url}/api/v1/cycles`, { headers })).json();
  expect(items).toMatchObject([{ process: 'purchase-order', state: 'SENT' }]);
});
