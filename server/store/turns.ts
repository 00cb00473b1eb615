import { setImmediate } from 'node:timers';

const TURN_MS = 2;

interface Waiter {
  itemsLeft: number;
  resume(): void;
}

const waiters: Waiter[] = [];

// One job a turn, and the nearest to its end. Jobs that took turns evenly would all end at once, and the database would
// stand idle until then, with all their objects alive.
function resumeOne(): void {
  const nearest = waiters.reduce((best, waiter) => (waiter.itemsLeft < best.itemsLeft ? waiter : best));
  waiters.splice(waiters.indexOf(nearest), 1);
  if (waiters.length > 0) setImmediate(resumeOne);
  nearest.resume();
}

const nextTurn = (itemsLeft: number) =>
  new Promise<void>((resume) => {
    if (waiters.push({ itemsLeft, resume }) === 1) setImmediate(resumeOne);
  });

/** Maps in order, and lets the event loop turn meanwhile, so that a large batch does not hold up small requests. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + TURN_MS;
  for (const item of items) {
    results.push(work(item, results.length));
    if (performance.now() < pauseAt || results.length === items.length) continue;
    await nextTurn(items.length - results.length);
    pauseAt = performance.now() + TURN_MS;
  }
  return results;
}
