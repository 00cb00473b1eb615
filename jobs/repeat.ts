import { setTimeout as sleep } from 'node:timers/promises';

export type Report = (error: Error) => void;

/** Runs `step` again and again until `signal` aborts. It pauses between, and may pause longer after a failure. */
export async function repeat(
  step: () => Promise<unknown>,
  pause: number,
  report: Report,
  signal: AbortSignal,
  pauseAfterFailure = pause,
): Promise<void> {
  while (!signal.aborted) {
    let wait = pause;
    await step().catch((error) => {
      wait = pauseAfterFailure;
      report(error);
    });
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}
