// `npm run bench`: the table goes to standard output as Markdown, a row at a time, and all else to standard error.
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { installPeers, measureRestate } from './engines';
import { HEADER, lineOf, median, type Row } from './figures';
import type { Measure, Run } from './measuring';
import { cleanUp } from './programs';
import { deadlines } from './rows/deadlines';
import { ingest, invoices, reading } from './rows/documents';
import { busy, events } from './rows/events';
import { large } from './rows/large';
import { million } from './rows/million';
import { wide } from './rows/wide';
import type { EngineFigures } from './workload';

/** With about how many seconds each takes at full size, on two idle cores. */
const GROUPS: Record<string, [Measure, seconds: number]> = {
  events: [events, 150],
  ingest: [ingest, 50],
  reading: [reading, 10],
  invoices: [invoices, 20],
  deadlines: [deadlines, 60],
  million: [million, 285],
  busy: [busy, 25],
  large: [large, 110],
  wide: [wide, 100],
};

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

const options = new Command('npm run bench --')
  .addOption(new Option('--only <groups...>', 'measure only these rows').choices(Object.keys(GROUPS)))
  .addOption(new Option('--wide', 'the other features, in place of the main table').conflicts('only'))
  .option('--scale <factor>', 'multiply every size; 0.01 only proves that all works', positive, 1)
  .option(
    '--rounds <n>',
    'rounds of the events and of the million’s writes, of which the median counts (default: 3, or 1 below full size)',
    positive,
  )
  .option('--no-peers', 'measure edicycle alone')
  .addOption(
    new Option('--temporal', 'also measure the dev server of `temporal`, or of TEMPORAL_BIN').conflicts('peers'),
  )
  .option('--keep <folder>', "keep the million's data there, and use it again", fromCaller)
  .option('--json <file>', 'also write the figures there', fromCaller)
  .parse()
  .opts<{
    only?: string[];
    wide?: true;
    scale: number;
    rounds?: number;
    peers: boolean;
    temporal?: true;
    keep?: string;
    json?: string;
  }>();

const rows: Row[] = [];
const failures: string[] = [];

function fail(what: string, error: unknown): void {
  console.error(error);
  console.log(`| ${what} | | | | | **failed** |`);
  failures.push(what);
}

const restateRounds: EngineFigures[] = [];
const run: Run = {
  sized: (full, least = 1) => Math.max(least, Math.round(full * options.scale)),
  rounds: Math.ceil(options.rounds ?? (options.scale < 1 ? 1 : 3)),
  peers: options.peers,
  temporal: options.temporal ?? false,
  keep: options.keep,
  details: [],
  restate: {
    async measure() {
      // Its SDK can crash Node 20, which must not cost our own figures.
      if (run.peers)
        await measureRestate(run).then(
          (round) => restateRounds.push(round),
          (error) => fail('A round of Restate', error),
        );
    },
    async medians() {
      if (restateRounds.length === 0) await this.measure();
      if (restateRounds.length === 0) return undefined;
      const of = (figure: keyof EngineFigures) => median(restateRounds.map((round) => round[figure]));
      return {
        eventsPerSecond: of('eventsPerSecond'),
        p50Ms: of('p50Ms'),
        p99Ms: of('p99Ms'),
        bytesPerCycle: of('bytesPerCycle'),
      };
    },
  },
};

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cleanUp().finally(() => process.exit(130)));

const chosen = Object.entries(GROUPS).filter(
  ([name]) => options.only?.includes(name) ?? (name === 'wide') === Boolean(options.wide),
);
const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`;
console.error(`At full size, expect: ${chosen.map(([name, [, seconds]]) => `${name} ${seconds} s`).join(', ')}.`);
if (run.peers && chosen.some(([name]) => ['events', 'ingest', 'reading', 'invoices'].includes(name)))
  await installPeers(run.temporal);

console.log(`${machine}${options.scale === 1 ? '' : `, at a scale of ${options.scale}`}\n\n${HEADER}`);
for (const [name, [measure]] of chosen) {
  const start = Date.now();
  try {
    for await (const row of measure(run)) {
      rows.push(row);
      console.log(lineOf(row));
    }
  } catch (error) {
    fail(name, error);
  }
  await cleanUp();
  console.error(`(${name} took ${Math.round((Date.now() - start) / 1000)} s)`);
  const figures = { machine, scale: options.scale, rows, details: run.details, failures };
  if (options.json) writeFileSync(options.json, `${JSON.stringify(figures, null, 2)}\n`);
}
if (run.details.length > 0) console.log(['', HEADER, ...run.details.map(lineOf)].join('\n'));
// A failed row may have left a client waiting.
process.stdout.write('', () => process.exit(failures.length > 0 ? 1 : 0));
