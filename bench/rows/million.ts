import assert from 'node:assert/strict';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CycleSummary, Page } from '../../server/queries/views';
import { ourEngine } from '../engines';
import { counted, median, percentile, type Row } from '../figures';
import { Installation } from '../installation';
import { type Measure, millisecondsOf, range } from '../measuring';
import { multiply, serialIn } from '../million/multiply';
import { fateOf, hasDocuments, ordersAmong, populate } from '../million/population';
import { isShown, pathOf, READS, type Read, type Sample } from '../million/reads';
import { keyOf } from '../paperwork';
import { Program, scratchFolder, tidily } from '../programs';
import { BULK, Driver, supplierOf } from '../workload';

const COPIES = 100;
const UNTIMED = 2;

/** Makes the data folders `small` and `large` in the folder, unless an earlier run has. */
async function prepare(folder: string, cycles: number): Promise<void> {
  const [small, growing, large] = [join(folder, 'small'), join(folder, 'growing'), join(folder, 'large')];
  if (existsSync(large)) return;
  for (const unfinished of [small, growing]) rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o711 });
  await tidily(async () => {
    const installation = new Installation(small);
    const db = await populate(installation, cycles).then(() => installation.db());
    // Its last seal comes first.
    await installation.server?.stop();
    await db.query('VACUUM ANALYZE');
  });
  await new Program(['cp', '-a', small, growing]).output();
  console.error(
    `Multiplied by SQL in ${Math.round((await millisecondsOf(() => multiply(growing, COPIES))) / 1000)} s.`,
  );
  renameSync(growing, large);
}

/** Spread over the whole installation. */
async function samplesOf(installation: Installation, cycles: number, copies: number, count: number) {
  const orders = range(ordersAmong(cycles)).filter((order) => hasDocuments(order) && fateOf(order) === 'finished');
  const samples: Sample[] = [];
  for (const index of range(count)) {
    const order = orders[(index * 7919) % orders.length] ?? 0;
    const serial = serialIn((index * 37) % copies, order);
    const [cycle] = (await installation.call<Page<CycleSummary>>(`/cycles?key=${keyOf({ serial })}`)).items;
    assert(cycle?.amount && cycle.state === 'CLOSED', `The order ${keyOf({ serial })} is not closed.`);
    samples.push({ id: cycle.id, serial, supplier: supplierOf(order), amount: cycle.amount });
  }
  return samples;
}

async function time(installation: Installation, read: Read, sample: Sample): Promise<number> {
  const [path, start] = [pathOf(read, sample), performance.now()];
  const text = await installation.get(path);
  const taken = performance.now() - start;
  assert(await isShown(installation, read, sample, text), `${path} does not show what it should.`);
  return taken;
}

/** On a server that has just started and has nothing else to do. */
async function bulkRate(installation: Installation, orders: number): Promise<number> {
  await installation.serve();
  await installation.settle();
  // Past the orders that an earlier round or run has left in the folder.
  const driver = new Driver(await ourEngine(installation), 1_000_000 + (await installation.count()));
  await driver.warmUp({ orders: Math.ceil(orders / 6), ...BULK });
  return driver.eventsPerSecond({ orders, ...BULK });
}

export const million: Measure = async function* ({ sized, rounds, keep, details }) {
  const [folder, cycles, requests] = [keep ?? scratchFolder(), sized(10_000, 100), sized(20, 3)];
  await prepare(folder, cycles);
  const side = async (name: string, copies: number) => {
    const installation = await new Installation(join(folder, name)).serve();
    await installation.settle();
    const count = await installation.count();
    assert(count > 0.95 * cycles * copies, `${installation.dataDir} has only ${count} cycles.`);
    for (const table of ['cycle', 'report_trail'])
      assert.equal(await installation.number(`SELECT count(*) FROM ${table}`), count, `${table} is not whole.`);
    return { installation, samples: await samplesOf(installation, cycles, copies, UNTIMED + requests) };
  };
  const [small, large] = [await side('small', 1), await side('large', COPIES)];
  const among = `${counted(cycles * COPIES)} cycles`;
  const rowOf = (work: string, [few, many]: [number[], number[]]): Row => ({
    work,
    unit: ' ms',
    ours: percentile(many, 0.95),
    against: { name: counted(cycles), figure: percentile(few, 0.95) },
    atMost: 2,
    limit: 100,
  });

  for (const [family, reads] of Object.entries(READS)) {
    const all: [number[], number[]] = [[], []];
    const parts: Row[] = [];
    for (const read of reads) {
      const times: [number[], number[]] = [[], []];
      // The two take turns, so that a change in the machine's load falls on both.
      for (const index of range(UNTIMED + requests)) {
        for (const [at, { installation, samples }] of [small, large].entries()) {
          const taken = await time(installation, read, samples[index] as Sample);
          if (index >= UNTIMED) for (const list of [times, all]) list[at]?.push(taken);
        }
      }
      parts.push(rowOf(`\`${read.path}\``, times));
    }
    details.push(...parts);
    yield { ...rowOf(`${family} with ${among}, p95`, all), parts };
  }

  for (const { installation } of [small, large]) await installation.server?.stop();
  const [onEmpty, onLarge]: [number[], number[]] = [[], []];
  for (const _ of range(rounds)) {
    onEmpty.push(await tidily(() => bulkRate(new Installation(), sized(8000))));
    onLarge.push(await tidily(() => bulkRate(large.installation, sized(8000))));
  }
  yield {
    work: `Events, 500 a request, with ${among}`,
    unit: '/s',
    ours: median(onLarge),
    against: { name: 'empty', figure: median(onEmpty) },
    atLeast: 0.8,
  };
};
