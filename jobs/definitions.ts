import { resumeMigration } from '../server/definitions/migrate';
import type { Services } from '../server/runtime/services';
import { repeat } from './repeat';

const LOOK_MS = 300;
const RESUME_MS = 1000;
const AFTER_FAILURE_MS = 5000;

/** Takes up changed definitions, and carries on any migration that nobody is running. Gives the way to stop. */
export function keepDefinitions(services: Services): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const report = (error: Error) => services.logger.warn(`Definitions and migrations must wait: ${error.message}`);
  const loops = [
    repeat(() => services.definitions.look(), LOOK_MS, report, signal, AFTER_FAILURE_MS),
    repeat(() => resumeMigration(services, signal), RESUME_MS, report, signal, AFTER_FAILURE_MS),
  ];
  return async () => {
    stopper.abort();
    await Promise.all(loops);
  };
}
