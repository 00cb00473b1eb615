import { Refusal } from './refusal';

const ATTEMPTS_PER_NAME = 10;
const WINDOW_MS = 5 * 60_000;
/** Password checks share a small thread pool with all file work. */
const MOST_AT_ONCE = 16;

/** Limits sign-in attempts, for known and unknown names alike. */
export class Attempts {
  /** In order of expiry. */
  readonly #windows = new Map<string, { count: number; ends: number }>();
  #underWay = 0;

  /** Runs one attempt, which gives null when it fails. */
  async run<Result>(name: string, attempt: () => Promise<Result | null>, now = Date.now()): Promise<Result | null> {
    for (const [each, { ends }] of this.#windows) {
      if (ends > now) break;
      this.#windows.delete(each);
    }
    if (this.#underWay >= MOST_AT_ONCE) throw new Refusal(429, 'Too many people are signing in. Try again shortly.');
    const window = this.#windows.get(name) ?? { count: 0, ends: now + WINDOW_MS };
    if (window.count >= ATTEMPTS_PER_NAME) {
      throw new Refusal(429, `Too many failed sign-ins. Try again in ${Math.ceil((window.ends - now) / 60_000)} min.`);
    }
    // Counted before the outcome is known, so that attempts made at once cannot pass the limit.
    window.count += 1;
    this.#windows.set(name, window);
    this.#underWay += 1;
    try {
      const result = await attempt();
      if (result !== null) this.#windows.delete(name);
      return result;
    } finally {
      this.#underWay -= 1;
    }
  }
}
