import { setImmediate } from 'node:timers/promises';

const LONGEST_HOLD_MS = 20;

/** `map` for a list that may be long: it lets the process answer other requests every few milliseconds. */
export async function pacedMap<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + LONGEST_HOLD_MS;
  for (const item of items) {
    results.push(work(item, results.length));
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + LONGEST_HOLD_MS;
  }
  return results;
}
