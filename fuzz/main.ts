// `npm run fuzz`: one line a target on standard output, and each finding on standard error.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { TARGETS } from './targets';

const HEAP_MEGABYTES = 512;

const names = Object.keys(TARGETS);
const program = new Command('npm run fuzz --')
  .addArgument(new Argument('[targets...]', 'the readers to fuzz (default: all)').choices(names))
  .option('--seconds <n>', 'for each target', Number, 60)
  .option('--seed <n>', 'of the random changes', Number, randomInt(2 ** 31))
  .option('--out <folder>', 'for findings, and for the inputs that later runs start from', 'test-results/fuzz')
  .parse();
const { seconds, seed, out } = program.opts<{ seconds: number; seed: number; out: string }>();
if (!(seconds >= 0 && seed >= 0)) program.error('--seconds and --seed take a number.');

console.error(`Seed ${seed}.`);
for (const name of program.args.length > 0 ? program.args : names) {
  const folder = resolve(process.env.INIT_CWD ?? '.', out, name);
  const flags = [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`];
  const { status, signal } = spawnSync(
    process.execPath,
    [...flags, 'fuzz/run.ts', name, `${seconds}`, `${seed}`, folder],
    {
      stdio: 'inherit',
    },
  );
  if (signal) console.error(`${join(folder, 'last-input')}: ${name} ended with ${signal}`);
  if (status !== 0) process.exitCode = 1;
}
