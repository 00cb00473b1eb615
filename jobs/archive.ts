import { setTimeout as sleep } from 'node:timers/promises';
import { Archive } from '../server/archive/archive';
import { Closer } from '../server/runtime/closer';
import type { Logger } from '../server/runtime/logger';
import type { Services } from '../server/runtime/services';

const LOOK_EVERY_MS = 500;
const RETRY_AFTER_MS = 2000;
/** How long a shutdown may spend on the last seal. What is left waits for the next start. */
const FAREWELL_MS = 5000;

/** Logs an outage when it begins and when it ends, however long it lasts. */
async function repeat(what: string, work: () => Promise<unknown>, logger: Logger, signal: AbortSignal): Promise<void> {
  for (let failing = false; !signal.aborted; ) {
    try {
      await work();
      if (failing) logger.info(`${what} works again.`);
      failing = false;
    } catch (error) {
      if (!failing) logger.error(`${what} has stopped, and will catch up. ${(error as Error).message}`);
      failing = true;
    }
    await sleep(failing ? RETRY_AFTER_MS : LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
  }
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
    repeat('Archiving', () => archiver.run(signal), logger, signal),
    repeat('Sealing', async () => (await sealer.due()) && seal(signal), logger, signal),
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
