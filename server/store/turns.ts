import { setImmediate } from 'node:timers/promises';

/** About a millisecond of work on events. */
const TURN = 50;

/** Maps in order, and lets the event loop turn meanwhile, so that a large batch does not hold up small requests. */
export async function mapInTurns<Item, Result>(
  items: Item[],
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.length > 0 && results.length % TURN === 0) await setImmediate();
    results.push(map(item, results.length));
  }
  return results;
}
