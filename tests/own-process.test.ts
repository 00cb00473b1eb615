import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageRoot } from '../server/runtime/paths';
import { startServer, tempFolder } from '../server/runtime/testing';

const PAGE = readFileSync(join(packageRoot, 'docs/own-process.md'), 'utf8');
const BETWEEN = '<<next command>>';

/** What the page shows of an output, in which `…` stands for anything. */
const patternOf = (shown: string) =>
  new RegExp(`^${shown.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replaceAll('…', '.*')}$`, 's');

test("the manual's walk-through works as it is written", { timeout: 120_000 }, async () => {
  const { url, dataDir } = await startServer();
  const folder = join(tempFolder(), 'clone');
  mkdirSync(folder);
  symlinkSync(dataDir, join(folder, 'data'));
  for (const [, name, text] of PAGE.matchAll(/^```yaml title="(.+?)"\n(.*?)^```/gms))
    writeFileSync(join(folder, name), text);
  const steps = [...PAGE.matchAll(/^```console\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((step) => step.split('\n'))
    .map(([command, ...shown]) => ({ command, shown: shown.join('\n').trim() }));
  expect(steps.length).toBeGreaterThan(10);

  // The page's one `sh` block says where the product is, which here is elsewhere.
  const cli = join(packageRoot, process.env.EDICYCLE_CLI_DIR ?? 'dist', 'edicycle.js');
  const env = { PATH: process.env.PATH, URL: url, CLI: cli, EDICYCLE_DATA: dataDir };
  const script = ['edicycle() { node "$CLI" "$@"; }', ...steps.map(({ command }) => `${command}\necho '${BETWEEN}'`)];
  const { stdout } = await promisify(execFile)('bash', ['-e', '-c', script.join('\n')], { cwd: folder, env });

  const outputs = stdout.split(BETWEEN);
  for (const [index, { command, shown }] of steps.entries())
    expect(outputs[index].trim(), command).toMatch(patternOf(shown));
});
