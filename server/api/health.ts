import { DATABASE_AWAY, DISK_FULL } from '../runtime/outage-words';
import type { Services } from '../runtime/services';
import { type ApiResponse, json, problem } from './exchange';

const STALE_AFTER_SECONDS = 15;

/** Healthy means that work is being done: the database answers and has room, and a worker has ticked lately. */
export async function health(services: Services): Promise<ApiResponse> {
  if (services.outages.diskIsFull) return problem(503, DISK_FULL);
  try {
    const { rowCount } = await services.db.query(
      "SELECT FROM heartbeat WHERE name = 'worker' AND at > now() - make_interval(secs => $1)",
      [STALE_AFTER_SECONDS],
    );
    return rowCount ? json({ status: 'ok' }) : problem(503, `No worker has run in the last ${STALE_AFTER_SECONDS} s.`);
  } catch (error) {
    const outage = services.outages.note(error);
    if (!outage) services.logger.warn({ err: error }, 'The database did not answer the health check');
    return problem(503, outage ?? DATABASE_AWAY);
  }
}
