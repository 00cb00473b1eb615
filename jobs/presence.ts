import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Services } from '../server/runtime/services';
import { type Report, repeat } from './repeat';

const BEAT_EVERY_MS = 3000;

const BEAT = `with forgotten as (delete from worker where seen_at < now() - interval '1 hour' and id <> $1)
  insert into worker (id, host, pid) values ($1, $2, $3) on conflict (id) do update set seen_at = now()`;

/** Shows this worker on the health page until `signal` aborts. */
export async function keepPresent({ db }: Services, report: Report, signal: AbortSignal): Promise<void> {
  const id = randomUUID();
  await repeat(() => db.query(BEAT, [id, hostname(), process.pid]), BEAT_EVERY_MS, report, signal);
  await db.query('delete from worker where id = $1', [id]).catch(report);
}
