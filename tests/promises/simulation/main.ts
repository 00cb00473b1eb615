// `npm run simulate`: see docs/promises.md.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { FAULT, stopRequested } from '../../../cli/shared';
import { forgetRealAddresses } from '../../../demo/isolation';
import { openServices } from '../../../server/runtime/services';
import { BrokenPromise, type Summary, simulate, writeSettings } from './simulation';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, such as 1000000.');
  return Number(text);
}

const { steps, seed } = new Command('npm run simulate --')
  .option('--steps <count>', 'how many files, events and decisions at least', count, 20_000)
  .option('--seed <seed>', 'the same seed and steps give the same run', String(randomInt(1e6)))
  .parse()
  .opts<{ steps: number; seed: string }>();

function onEra({ steps: done }: Summary): void {
  const [seconds, megabytes] = [Math.round(process.uptime()), Math.round(process.memoryUsage.rss() / 2 ** 20)];
  console.log(`${done} steps checked after ${seconds} s, in ${megabytes} MB`);
}

forgetRealAddresses(process.env);
const dataDir = mkdtempSync(join(tmpdir(), 'edicycle-simulation-'));
writeSettings(dataDir);
console.log(`Simulating ${steps} steps with the seed ${seed}`);
const services = await openServices({ dataDir });
try {
  const summary = await Promise.race([simulate(services, { seed, steps, onEra }), stopRequested()]);
  if (typeof summary === 'object') {
    console.table(Object.fromEntries(Object.entries(summary.tally).sort()));
    console.log(`Every promise was kept. The run's fingerprint is ${summary.fingerprint}.`);
  }
} catch (error) {
  if (!(error instanceof BrokenPromise)) throw error;
  console.error(`${error.message}\nThe data is kept: edicycle serve --data ${dataDir}`);
  process.exitCode = FAULT;
} finally {
  await services.close();
  if (!process.exitCode) rmSync(dataDir, { recursive: true });
}
