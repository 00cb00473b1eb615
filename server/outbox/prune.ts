import { v7 as timeOrderedId } from 'uuid';
import type { Services } from '../runtime/services';

const AT_ONCE = 5000;

// Ids sort by creation, so this reads only the old end of the table.
const PRUNE = `DELETE FROM delivery WHERE id = ANY(ARRAY(
  SELECT id FROM delivery WHERE id < $1 AND status = 'delivered' AND settled_at < $2
  ORDER BY id LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED))`;

/** Forgets the attempts of what arrived long ago. The message itself stays in the feed and in its cycle's history. */
export async function pruneDeliveries({ db, settings }: Services, now: number, signal?: AbortSignal): Promise<void> {
  const msecs = Math.max(0, now - settings.current().deliveries.keep);
  while (!signal?.aborted) {
    const { rowCount } = await db.query(PRUNE, [timeOrderedId({ msecs }), new Date(msecs)]);
    if (rowCount !== AT_ONCE) return;
  }
}
