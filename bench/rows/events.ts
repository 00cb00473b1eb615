import { measureTemporal, ourEngine } from '../engines';
import { median, percentile } from '../figures';
import { Installation } from '../installation';
import { type Measure, probing, type Run, range } from '../measuring';
import { tidily } from '../programs';
import { BULK, Driver, type EngineFigures, eventOf, SINGLY } from '../workload';

const TABLES_AND_INDEXES = 'SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables';

async function ourRound({ sized }: Run): Promise<EngineFigures & { batched: number }> {
  const installation = await new Installation().serve();
  const empty = await installation.number(TABLES_AND_INDEXES);
  const driver = new Driver(await ourEngine(installation));
  await driver.warmUp({ orders: sized(2000), ...BULK });
  await driver.warmUp({ orders: sized(300), ...SINGLY });
  const batched = await driver.eventsPerSecond({ orders: sized(12_000), ...BULK });
  const eventsPerSecond = await driver.eventsPerSecond({ orders: sized(2000), ...SINGLY });
  await installation.settle();
  const latency = await driver.latency(sized(100, 5));
  await installation.settle();
  const bytesPerCycle = ((await installation.number(TABLES_AND_INDEXES)) - empty) / driver.orders;
  return { batched, eventsPerSecond, ...latency, bytesPerCycle };
}

export const events: Measure = async function* (run) {
  // Rounds alternate, so that a change in the machine's load falls on both sides.
  const rounds: Awaited<ReturnType<typeof ourRound>>[] = [];
  for (const _ of range(run.rounds)) {
    rounds.push(await tidily(() => ourRound(run)));
    await run.restate.measure();
  }
  const rowsAgainst = (name: string, peer: EngineFigures | undefined) => {
    const row = (work: string, unit: string, own: keyof (typeof rounds)[number], theirs: keyof EngineFigures) => ({
      work,
      unit,
      ours: median(rounds.map((round) => round[own])),
      against: { name, figure: peer?.[theirs] },
    });
    return [
      { ...row('Events over HTTP, 500 a request', '/s', 'batched', 'eventsPerSecond'), atLeast: 10 },
      { ...row('Events over HTTP, one a request, 64 clients', '/s', 'eventsPerSecond', 'eventsPerSecond'), atLeast: 3 },
      { ...row('One event at low load, p50', ' ms', 'p50Ms', 'p50Ms'), atMost: 1 },
      { ...row('One event at low load, p99', ' ms', 'p99Ms', 'p99Ms'), atMost: 1 },
      { ...row('Disk for a finished cycle', ' B', 'bytesPerCycle', 'bytesPerCycle'), atMost: 0.7 },
    ];
  };
  yield* rowsAgainst('Restate', await run.restate.medians());
  if (!run.temporal) return;
  for (const { work, unit, ours, against } of rowsAgainst('Temporal', await measureTemporal(run)))
    yield { work, unit, ours, against };
};

const PROBE_PAUSE_MS = 5;
/** Clear of the orders of the bulk load. */
const FIRST_PROBED = 50_000_000;

export const busy: Measure = async function* ({ sized }) {
  const installation = await new Installation().serve();
  const driver = new Driver(await ourEngine(installation));
  await driver.warmUp({ orders: sized(2000), ...BULK });
  let order = FIRST_PROBED;
  const reads = async (path: string) => {
    const { key } = eventOf(order, 0);
    if (!(await installation.get(path + key)).includes('SENT')) throw new Error(`${path}${key} did not find it.`);
  };
  const probes = {
    'A single event': () => installation.send([eventOf(++order, 0)]),
    'A search': () => reads('/api/v1/search?q='),
    "The console's list": () => reads('/cycles?key='),
  };
  const probed = async (rounds: number) => {
    const times = [];
    for (const _ of range(rounds)) times.push(await probing(Promise.resolve(), Object.values(probes), PROBE_PAUSE_MS));
    return times;
  };
  await probed(sized(20, 3));
  await installation.settle();
  const atRest = await probed(sized(100, 5));
  const load = driver.eventsPerSecond({ orders: sized(20_000), ...BULK });
  const loaded = await probing(load, Object.values(probes), PROBE_PAUSE_MS);
  for (const [index, name] of Object.keys(probes).entries()) {
    const figure = percentile(
      atRest.flatMap((round) => round[index] ?? []),
      0.95,
    );
    const ours = percentile(loaded[index] ?? [], 0.95);
    yield {
      work: `${name} during a bulk load, p95`,
      unit: ' ms',
      ours,
      against: { name: 'at rest', figure },
      atMost: 10,
    };
  }
};
