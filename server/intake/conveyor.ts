import { setImmediate } from 'node:timers/promises';

/** Items that are committed together. */
export interface Slice<Item> {
  items: Item[];
  /** Its share of a full commit. */
  weight: number;
  /** Its source has no more. */
  last?: boolean;
}

interface Source<Item, Result> {
  read(): Slice<Item>;
  keep(result: Result): void;
  failed: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

type Read<Item, Result> = Slice<Item> & { source: Source<Item, Result> };

/**
 * It calls `sent` once all its statements are on their way, and it only waits for the database. An error in an item's
 * place fails that item's source alone.
 */
type Commit<Item, Result> = (items: Item[], sent: () => void) => Promise<(Result | Error)[]>;

const TURN_MS = 2;

/**
 * Commits the slices of many sources, one commit at a time, and never waits for one to fill. The next commit's slices
 * are read while the database writes this one's, and no sooner, so that little is in memory.
 */
export class Conveyor<Item, Result> {
  /** They take turns, so that a large one lets the others in between. */
  private readonly unread: Source<Item, Result>[] = [];
  private readonly ready: Read<Item, Result>[] = [];
  private running?: Promise<void>;

  constructor(private readonly commit: Commit<Item, Result>) {}

  /** Hands each result to `keep`, and answers once the last slice is committed. After one that fails, none is. */
  add(read: () => Slice<Item>, keep: (result: Result) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.unread.push({ read, keep, failed: false, resolve, reject });
      this.running ??= this.run();
    });
  }

  async drained(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.unread.length + this.ready.length > 0) {
      await this.readAhead();
      let reading: Promise<void> | undefined;
      await this.serve(this.nextSlices(), () => {
        reading ??= setImmediate().then(() => this.readAhead());
      });
      await reading;
    }
    this.running = undefined;
  }

  private async readAhead(): Promise<void> {
    let weight = this.ready.reduce((sum, slice) => sum + slice.weight, 0);
    let pauseAt = performance.now() + TURN_MS;
    while (weight < 1) {
      const source = this.unread.shift();
      if (!source) return;
      if (source.failed) continue;
      try {
        const { items, weight: share, last } = source.read();
        this.ready.push({ items, weight: share, last, source });
        weight += share;
        if (!last) this.unread.push(source);
      } catch (error) {
        this.fail(source, error);
      }
      if (performance.now() < pauseAt) continue;
      await setImmediate();
      pauseAt = performance.now() + TURN_MS;
    }
  }

  private nextSlices(): Read<Item, Result>[] {
    let total = 0;
    const tooMany = this.ready.findIndex(({ weight }, index) => {
      total += weight;
      return index > 0 && total > 1;
    });
    return this.ready.splice(0, tooMany < 0 ? this.ready.length : tooMany);
  }

  private async serve(slices: Read<Item, Result>[], sent: () => void): Promise<void> {
    const live = slices.filter(({ source }) => !source.failed);
    if (live.length === 0) return;
    try {
      const results = await this.commit(
        live.flatMap(({ items }) => items),
        sent,
      );
      let start = 0;
      for (const { items, last, source } of live) {
        for (const result of results.slice(start, start + items.length)) {
          if (result instanceof Error) this.fail(source, result);
          else source.keep(result);
        }
        start += items.length;
        if (last && !source.failed) source.resolve();
      }
    } catch (error) {
      for (const { source } of live) this.fail(source, error);
    }
  }

  private fail(source: Source<Item, Result>, error: unknown): void {
    source.failed = true;
    source.reject(error);
  }
}
