import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from './figures';
import type { EngineFigures } from './workload';

export interface Run {
  /** A full size, scaled by `--scale`. */
  sized(full: number, least?: number): number;
  rounds: number;
  peers: boolean;
  temporal: boolean;
  keep?: string;
  /** Restate's figures, which several rows are held against. `measure` adds a round; `medians` needs one at least. */
  restate: { measure(): Promise<void>; medians(): Promise<EngineFigures | undefined> };
  /** Rows for a second table, which is printed at the end. */
  details: Row[];
}

export type Measure = (run: Run) => AsyncGenerator<Row>;

export const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, at) => first + at);

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const rateOf = async (count: number, work: () => Promise<unknown>): Promise<number> =>
  (count * 1000) / (await millisecondsOf(work));

const PATIENCE_MS = 600_000;

export async function until(what: string, holds: () => Promise<unknown>, everyMs = 50): Promise<void> {
  const end = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(everyMs);
  }
}

/** Times each probe in turn, again and again, for as long as the work lasts. Gives each probe's times. */
export async function probing(work: Promise<unknown>, probes: (() => Promise<unknown>)[], pauseMs: number) {
  let working = true;
  const times = probes.map((): number[] => []);
  async function probeAll(): Promise<void> {
    do {
      for (const [index, probe] of probes.entries()) {
        times[index]?.push(await millisecondsOf(probe));
        await sleep(pauseMs);
      }
    } while (working);
  }
  await Promise.all([work.finally(() => (working = false)), probeAll()]);
  return times;
}
