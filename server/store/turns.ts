import { setImmediate } from 'node:timers';

/** A small request needs several turns of the event loop, and waits this long at each. */
const TURN_MS = 0.5;
/** A job that is far from its end may hold locks that others need, so it gets a turn this often at least. */
const LONGEST_WAIT_MS = 100;

interface Waiter {
  itemsLeft: number;
  since: number;
  resume(): void;
}

const waiters: Waiter[] = [];

// One job a turn, and the nearest to its end. Jobs that took turns evenly would all end at once, and the database would
// stand idle until then, with all their objects alive.
function resumeOne(): void {
  const overdue = performance.now() - LONGEST_WAIT_MS;
  const next =
    waiters.find(({ since }) => since < overdue) ??
    waiters.reduce((best, waiter) => (waiter.itemsLeft < best.itemsLeft ? waiter : best));
  waiters.splice(waiters.indexOf(next), 1);
  if (waiters.length > 0) setImmediate(resumeOne);
  next.resume();
}

const nextTurn = (itemsLeft: number) =>
  new Promise<void>((resume) => {
    if (waiters.push({ itemsLeft, since: performance.now(), resume }) === 1) setImmediate(resumeOne);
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
