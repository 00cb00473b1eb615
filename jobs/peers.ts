import { quietReporter } from '../server/runtime/logger';
import { BEAT_MS, Peers } from '../server/runtime/peers';
import type { Services } from '../server/runtime/services';
import { repeat } from './repeat';

/** Refuses to join servers that it disagrees with, and tells if they drift apart later. Gives the way to leave. */
export async function joinPeers(services: Services, duties: string[]): Promise<() => Promise<void>> {
  const peers = new Peers(services, duties);
  const report = quietReporter(services.logger, 'This server cannot keep in step with the others.');
  const stopper = new AbortController();
  async function beat(): Promise<void> {
    for (const message of await peers.beat()) report(new Error(message));
  }
  // Listed first, so that of two that start at once neither misses the other.
  await peers.beat();
  const beating = repeat(beat, BEAT_MS, report, stopper.signal);
  async function leave(): Promise<void> {
    stopper.abort();
    await beating;
    await peers.leave().catch(report);
  }
  try {
    await peers.demandAgreement();
    return leave;
  } catch (error) {
    await leave();
    throw error;
  }
}
