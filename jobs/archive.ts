import { Archive } from '../server/archive/archive';
import { Closer } from '../server/runtime/closer';
import type { Logger } from '../server/runtime/logger';
import type { Services } from '../server/runtime/services';
import { repeat } from './repeat';

const LOOK_EVERY_MS = 500;
const RETRY_AFTER_MS = 2000;
/** How long a shutdown may spend on the last seal. What is left waits for the next start. */
const FAREWELL_MS = 5000;

/** Logs an outage when it begins and when it ends, however long it lasts. */
function keepUp(what: string, work: () => Promise<unknown>, logger: Logger, signal: AbortSignal): Promise<void> {
  let failing = false;
  const step = async () => {
    await work();
    if (failing) logger.info(`${what} works again.`);
    failing = false;
  };
  const report = (error: Error) => {
    if (!failing) logger.error(`${what} has stopped, and will catch up. ${error.message}`);
    failing = true;
  };
  return repeat(step, LOOK_EVERY_MS, report, signal, RETRY_AFTER_MS);
}

/** Archives and seals until it is closed, and seals once more then. */
export function startArchiving(services: Services): { close(): Promise<void> } {
  const { logger } = services;
  const archive = new Archive(services);
  const { archiver, sealer } = archive;
  const stopper = new AbortController();
  const { signal } = stopper;

  async function seal(until: AbortSignal): Promise<void> {
    // The log is a witness outside the archive, which a local folder needs.
    for (const { number, sha256 } of await sealer.seal(until)) logger.info(`Seal ${number} has the digest ${sha256}.`);
  }
  const loops = [
    keepUp('Archiving', () => archiver.run(signal), logger, signal),
    keepUp('Sealing', async () => (await sealer.due()) && seal(signal), logger, signal),
  ];

  async function stop(): Promise<void> {
    stopper.abort();
    const impatience = setTimeout(() => archive.abort(), FAREWELL_MS);
    await Promise.all(loops);
    await seal(archive.signal).catch((error) =>
      logger.warn(`The last seal waits for the next start. ${error.message}`),
    );
    clearTimeout(impatience);
  }
  const closer = new Closer();
  closer.add(() => archive.close());
  closer.add(stop);
  return closer;
}
