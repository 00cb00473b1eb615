// Fuzzes one target: `run.ts TARGET SECONDS SEED FOLDER`. It is a process of its own, so that it may run out of memory.
import { hash } from 'node:crypto';
import { ftruncateSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, Script } from 'node:vm';
import { Coverage } from './coverage';
import { Mutator } from './mutator';

/** Asking for the coverage costs more than most inputs do. */
const BATCH = 50;
const LONGEST_KEPT = 30_000;
const PUMPED_BYTES = 20_000;
/** In CPU time, as are the others but for the timeout. */
const SLOW_MS = { suspect: 100, finding: 2000 };
const TIMEOUT_MS = 30_000;

const [name = '', seconds, seed, folder = ''] = process.argv.slice(2);
const coverage = new Coverage();
await coverage.start();
const { filesUnder, TARGETS } = await import('./targets');
const target = TARGETS[name];
if (!target) throw new Error(`Cannot fuzz "${name}". Choose among: ${Object.keys(TARGETS).join(', ')}.`);

const kept = join(folder, 'corpus');
mkdirSync(kept, { recursive: true });
const running = join(folder, 'last-input');
const runningFile = openSync(running, 'w');
const findings = new Set<string>();
let executions = 0;

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
// Only a script's timeout can stop a regular expression.
const [context, script] = [createContext({ check: target.check }), new Script('check(bytes)')];

function report(bytes: Buffer, what: string, kind: string): void {
  if (findings.has(kind)) return;
  findings.add(kind);
  const file = join(folder, `finding-${hash('sha256', bytes).slice(0, 8)}`);
  writeFileSync(file, bytes);
  console.error(`${file}: ${what}`);
}

/** Gives the time that it took. */
function execute(input: string): number {
  const bytes = Buffer.from(input, 'latin1');
  ftruncateSync(runningFile, writeSync(runningFile, bytes, 0, bytes.length, 0));
  context.bytes = bytes;
  executions++;
  const start = cpuMs();
  try {
    script.runInContext(context, { timeout: TIMEOUT_MS, displayErrors: false });
  } catch (error) {
    const { message, stack = '' } = error as Error;
    const frames = stack.split('\n').filter((line) => /^ +at .*\/(server|fuzz)\//.test(line));
    const what = [message.slice(0, 300), ...frames.slice(0, 3)].join('\n');
    if (!/timed out/.test(message)) report(bytes, what, frames.slice(0, 2).join());
  }
  const spent = Math.round(cpuMs() - start);
  const allowed = SLOW_MS.finding * Math.max(1, bytes.length / 10_000);
  if (spent > allowed) report(bytes, `${bytes.length} bytes took ${spent} ms`, `slow ${executions}`);
  return spent;
}

/** Five times the input may take twice five times as long. */
function checkGrowth(pumped: (bytes: number) => string): void {
  const small = execute(pumped(PUMPED_BYTES));
  if (small < SLOW_MS.suspect) return;
  const input = pumped(5 * PUMPED_BYTES);
  const large = execute(input);
  if (large > SLOW_MS.finding && large > 10 * small)
    report(Buffer.from(input, 'latin1'), `took ${large} ms, and a fifth of it ${small} ms`, `slow ${executions}`);
}

const dictionary = filesUnder('server')
  .filter((file) => target.sources.some((path) => file.startsWith(path)) && !/test/.test(file))
  .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/'([\w:/. -]{1,80})'|\b([A-Z\d]{2,3}):/g)])
  .map(([, quoted, key]) => quoted ?? key ?? '');
const corpus = [...target.seeds(), ...filesUnder(kept).map((file) => readFileSync(file, 'latin1'))];
for (const input of corpus) execute(input);
await coverage.grew({ keep: true });
const atFirst = coverage.shareOf(target.sources);

/** Halves a batch that reached something new, down to the inputs that did. */
async function keepNew(inputs: string[]): Promise<void> {
  for (const input of inputs) execute(input);
  const [only] = inputs.length === 1 ? inputs : [];
  if (!(await coverage.grew({ keep: only !== undefined }))) return;
  if (only === undefined) {
    await keepNew(inputs.slice(0, inputs.length / 2));
    await keepNew(inputs.slice(inputs.length / 2));
  } else if (only.length <= LONGEST_KEPT) {
    corpus.push(only);
    writeFileSync(join(kept, hash('sha256', only).slice(0, 16)), only, 'latin1');
  }
}

const mutator = new Mutator(Number(seed), corpus, [...new Set(dictionary)]);
const [started, end] = [cpuMs(), Date.now() + Number(seconds) * 1000];
while (Date.now() < end) {
  await keepNew(Array.from({ length: BATCH }, () => mutator.next()));
  checkGrowth(mutator.pump());
  await coverage.grew({ keep: true });
}
rmSync(running);
const reached = `${atFirst.toFixed(1)}% to ${coverage.shareOf(target.sources).toFixed(1)}% of its reader reached`;
const spent = `${Math.round((cpuMs() - started) / 1000)} s of CPU`;
console.log(`${name}: ${executions} executions in ${spent}, ${reached}, ${findings.size} findings`);
process.exitCode = findings.size > 0 ? 1 : 0;
