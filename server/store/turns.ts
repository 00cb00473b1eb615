import { setImmediate } from 'node:timers/promises';

const TURN_MS = 2;

/** Maps in order, and lets the event loop turn meanwhile, so that a large batch does not hold up small requests. */
export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + TURN_MS;
  for (const item of items) {
    results.push(work(item, results.length));
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + TURN_MS;
  }
  return results;
}
