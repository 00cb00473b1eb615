import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../server/runtime/logger';

export type Report = (error: Error) => void;

const REPEAT_ERROR_AFTER_MS = 60_000;

/** An outage fails several times a second; each distinct failure is logged once a minute. */
export function quietReporter(logger: Logger, heading: string): Report {
  const recent = new Set<string>();
  return (error) => {
    if (recent.has(error.message)) return;
    recent.add(error.message);
    setTimeout(() => recent.delete(error.message), REPEAT_ERROR_AFTER_MS).unref();
    logger.error({ err: error }, heading);
  };
}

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
