import { auditSettings } from '../server/operations/settings';
import { renewOurSide } from '../server/operations/terms';
import { Dispatcher } from '../server/outbox/dispatcher';
import { pruneDeliveries } from '../server/outbox/prune';
import { afterDeliveries } from '../server/pipeline/deliveries';
import { Closer } from '../server/runtime/closer';
import { inTurn } from '../server/runtime/database';
import { quietReporter } from '../server/runtime/logger';
import type { Services } from '../server/runtime/services';
import type { FiringOptions } from '../server/store/deadlines';
import { advanceOutbox } from '../server/store/positions';
import { spaceReclaimer } from '../server/store/space';
import { startArchiving } from './archive';
import { runBulkActions } from './bulk';
import { DeadlineAlarm } from './deadlines';
import { startGateways } from './gateways';
import { escalateInbox } from './inbox';
import { keepPresent } from './presence';
import { openQueue } from './queue';
import { type Report, repeat } from './repeat';
import { startReporting } from './reports';

const ARM_EVERY_MS = 200;
const TICK_EVERY_MS = 1000;
const RECLAIM_EVERY_MS = 500;
const INBOX_EVERY_MS = 10_000;
/** No file takes this long, unless the process that was reading it has died. */
const ABANDONED_AFTER_MS = 600_000;
const TIDY_EVERY_MS = 600_000;

/** A queue job's work, which never overlaps itself: asking for it while it runs does nothing. */
class Chore {
  running?: Promise<unknown>;

  constructor(
    private readonly work: () => Promise<unknown>,
    private readonly report: Report,
  ) {}

  readonly run = async (): Promise<void> => {
    if (this.running) return;
    this.running = this.work().catch(this.report);
    await this.running;
    this.running = undefined;
  };
}

async function tick({ db }: Services): Promise<void> {
  await advanceOutbox(db);
  await db.query("INSERT INTO heartbeat VALUES ('worker', now()) ON CONFLICT (name) DO UPDATE SET at = excluded.at");
}

async function resumeAbandoned({ db, intake }: Services): Promise<void> {
  const abandoned = 'SELECT FROM interchange WHERE document_count IS NULL AND received_at < $1 LIMIT 1';
  const { rowCount } = await db.query(abandoned, [new Date(Date.now() - ABANDONED_AFTER_MS)]);
  if (rowCount) await intake.resume();
}

/** Fires deadlines and keeps the outbox moving. Any number of workers may share a database. */
export function startWorker(
  services: Services,
  redisUrl?: string,
  onFired?: FiringOptions['onFired'],
): Promise<{ close(): Promise<void> }> {
  return Closer.guard(async (closer) => {
    const report = quietReporter(services.logger, 'The worker met an error, and keeps trying.');
    const stop = new AbortController();
    // First, so that it closes last, and its seal covers the others' work.
    closer.add(startArchiving(services).close);
    const jobs = {
      deadline: new Chore(() => services.store.fireDue(Date.now(), { signal: stop.signal, onFired }), report),
      tick: new Chore(() => tick(services), report),
    };
    closer.add(() => Promise.all([jobs.deadline.running, jobs.tick.running]));
    const enqueue = await openQueue(services, redisUrl, { run: (name) => jobs[name].run(), report }, closer);
    await tick(services);

    // These timers live here and not in the queue, which may be wiped.
    const alarm = new DeadlineAlarm(services.store);
    let applied: unknown;
    async function followOurSide(): Promise<void> {
      const settings = services.settings.current();
      if (settings === applied) return;
      await auditSettings(services);
      await inTurn(services.db, 'our side', () => renewOurSide(services));
      applied = settings;
    }
    const every = (pause: number, step: () => Promise<unknown>) => repeat(step, pause, report, stop.signal);
    // Closing does not wait for these two, since a queue that is away would hold it up.
    every(ARM_EVERY_MS, async () => jobs.deadline.running ?? alarm.arm(enqueue));
    every(TICK_EVERY_MS, () => enqueue('tick'));
    const loops = [
      every(INBOX_EVERY_MS, () => escalateInbox(services, Date.now())),
      every(TICK_EVERY_MS, followOurSide),
      every(RECLAIM_EVERY_MS, spaceReclaimer(services.db)),
      every(TIDY_EVERY_MS, () => pruneDeliveries(services, Date.now(), stop.signal)),
      runBulkActions(services, report, stop.signal),
      keepPresent(services, report, stop.signal),
    ];
    closer.add(() => Promise.all(loops));
    closer.add(() => stop.abort());

    closer.add(
      new Dispatcher(services, { afterDeliveries: (outcomes) => afterDeliveries(services, outcomes), report }).close,
    );
    closer.add(startGateways(services, report).close);
    closer.add(startReporting(services, report).close);

    // Closing waits for no file either. One that a dead web server left is found by a later look.
    services.intake.resume().catch(report);
    every(ABANDONED_AFTER_MS / 10, () => resumeAbandoned(services));
    return { close: closer.close };
  });
}
