export interface GathererLimits {
  /** Commits in flight at once. */
  lanes: number;
  /** Items in one commit, unless a single caller brings more. */
  batch: number;
  /** Items that may wait. */
  queue: number;
}

interface Caller<Item, Result> {
  items: Item[];
  resolve(results: Result[]): void;
  reject(error: unknown): void;
}

class Overloaded extends Error {
  readonly code = 'OVERLOADED';
}

/** A commit has a fixed cost, so a few items do better to wait for the one in flight, unless that is held up. */
const WORTH_A_LANE = 32;
const PATIENCE_MS = 10;

/** Lets callers share commits. It never waits for a batch to fill: items gather only while a commit is in flight. */
export class Gatherer<Item, Result> {
  private readonly callers: Caller<Item, Result>[] = [];
  private readonly running = new Set<Promise<void>>();
  private waiting = 0;
  private patience?: NodeJS.Timeout;

  constructor(
    private readonly commit: (items: Item[]) => Promise<Result[]>,
    private readonly limits: GathererLimits,
  ) {}

  /** The items stay together and in order. Answers once they are committed. */
  add(items: Item[]): Promise<Result[]> {
    if (this.waiting >= this.limits.queue) {
      return Promise.reject(new Overloaded('Too much is waiting to be written: try again shortly'));
    }
    return new Promise((resolve, reject) => {
      this.callers.push({ items, resolve, reject });
      this.waiting += items.length;
      this.startLane();
    });
  }

  async drained(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private startLane(overdue = false): void {
    if (this.callers.length === 0 || this.running.size >= this.limits.lanes) return;
    if (this.running.size > 0 && this.waiting < WORTH_A_LANE && !overdue) {
      this.patience ??= setTimeout(() => {
        this.patience = undefined;
        this.startLane(true);
      }, PATIENCE_MS);
      return;
    }
    clearTimeout(this.patience);
    this.patience = undefined;
    const lane = this.serve(this.nextCallers()).finally(() => {
      this.running.delete(lane);
      this.startLane();
    });
    this.running.add(lane);
  }

  private nextCallers(): Caller<Item, Result>[] {
    let count = 0;
    let size = 0;
    for (const { items } of this.callers) {
      if (count > 0 && size + items.length > this.limits.batch) break;
      count++;
      size += items.length;
    }
    this.waiting -= size;
    return this.callers.splice(0, count);
  }

  private async serve(callers: Caller<Item, Result>[]): Promise<void> {
    try {
      const results = await this.commit(callers.flatMap(({ items }) => items));
      let start = 0;
      for (const { items, resolve } of callers) {
        resolve(results.slice(start, start + items.length));
        start += items.length;
      }
    } catch (error) {
      for (const { reject } of callers) reject(error);
    }
  }
}
