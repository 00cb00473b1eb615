import type { Language } from '@/server/words';
import type { Chosen } from './chosen-files';
import { isWaiting, refreshHeld, type Sent, sendFile } from './send';

export interface Upload {
  key: number;
  name: string;
  /** The share of its bytes that has gone. */
  progress: number;
  sent?: Sent;
}

interface QueueState {
  uploads: Upload[];
  busy: boolean;
  /** Why the statuses on show may be out of date. */
  stale?: string;
}

/** Sends files one after another, so that they arrive in the order in which they are listed. */
export class UploadQueue {
  #state: QueueState = { uploads: [], busy: false };
  #waiting: { key: number; file: Chosen }[] = [];
  #nextKey = 0;
  #listeners = new Set<() => void>();

  constructor(
    private readonly maxBytes: number,
    private readonly language: Language,
  ) {}

  read = (): QueueState => this.#state;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  add(files: Chosen[]): void {
    const added = files.map((file) => ({ key: this.#nextKey++, file }));
    this.#waiting = this.#waiting.concat(added);
    const uploads = added.map(({ key, file }) => ({ key, name: file.name, progress: 0 }));
    this.#change({ uploads: [...uploads, ...this.#state.uploads] });
    if (!this.#state.busy) void this.#work();
  }

  clear(): void {
    this.#change({ uploads: [], stale: undefined });
  }

  async #work(): Promise<void> {
    this.#change({ busy: true });
    while (this.#waiting.length > 0) {
      for (const { key, file } of this.#waiting.splice(0)) {
        const sent = await sendFile(file, this.maxBytes, this.language, (progress) => this.#update(key, { progress }));
        this.#update(key, { sent });
      }
      await this.#refreshHeld();
    }
    this.#change({ busy: false });
  }

  async #refreshHeld(): Promise<void> {
    try {
      for (const { key, sent } of this.#state.uploads) {
        if (sent && isWaiting(sent)) this.#update(key, { sent: await refreshHeld(sent) });
      }
      this.#change({ stale: undefined });
    } catch (error) {
      this.#change({ stale: error instanceof Error ? error.message : String(error) });
    }
  }

  #update(key: number, change: Partial<Upload>): void {
    this.#change({ uploads: this.#state.uploads.map((each) => (each.key === key ? { ...each, ...change } : each)) });
  }

  #change(change: Partial<QueueState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
