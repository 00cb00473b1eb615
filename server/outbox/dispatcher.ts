import { setTimeout as sleep } from 'node:timers/promises';
import type { DeliveryOutcome } from '../pipeline/deliveries';
import type { Services } from '../runtime/services';
import type { Settings } from '../runtime/settings';
import { advanceOutbox } from '../store/positions';
import { blamesTheData, isolating } from '../store/transaction';
import { closeOtherCursors, cursorNames, openCursors } from './cursors';
import { Duties } from './duties';
import { follow } from './follow';
import { dueParcels, report, settle } from './queue';
import { withoutRecalled } from './recalled';
import { withdrawAnswered } from './reminders';
import { destinationsOf } from './routes';
import { openSender } from './senders';
import type { Attempt } from './types';

const BUSY_POLL_MS = 100;
const IDLE_POLL_MS = 1000;
/** A connection stays open this long for the next message. */
const LINGER_MS = 3000;
/** After a batch that failed whole, so that a dead destination's backlog does not take the machine. */
const LONGEST_REST_MS = 1000;
const WITHDRAW_EVERY_MS = 2000;

// The recursion hops through the index from one destination's earliest to the next's, whatever the backlog.
const FIND_WORK = `
  WITH RECURSIVE earliest AS (
    (SELECT destination, due_at FROM delivery WHERE due_at IS NOT NULL ORDER BY 1, 2 LIMIT 1)
    UNION ALL
    SELECT next.* FROM earliest e, LATERAL (
      SELECT destination, due_at FROM delivery WHERE due_at IS NOT NULL AND destination > e.destination
      ORDER BY 1, 2 LIMIT 1) next)
  SELECT ARRAY(SELECT name FROM feed_cursor WHERE position < (SELECT max(position) FROM outbox)) AS behind,
         ARRAY(SELECT destination FROM earliest WHERE due_at <= now()) AS due,
         ARRAY(SELECT DISTINCT destination FROM delivery_report) AS unreported,
         ARRAY(SELECT name FROM feed_cursor) AS cursors,
         EXISTS (SELECT FROM earliest) AS pending`;

type Work = Record<'behind' | 'due' | 'unreported' | 'cursors', string[]> & { pending: boolean };

interface DispatcherParts {
  /** May be told the same outcomes twice. */
  afterDeliveries(outcomes: DeliveryOutcome[]): Promise<void>;
  report(error: Error): void;
}

/** Follows the feed into deliveries, and sends them. Each destination goes at its own pace, in one worker at a time. */
export class Dispatcher {
  private readonly duties: Duties;
  private readonly stop = new AbortController();
  private readonly running: Promise<void>;
  private settings?: Settings;
  /** Deliveries may outlive the last destination. */
  private unfinished = true;
  private withdrawnAt = 0;

  constructor(
    private readonly services: Services,
    private readonly parts: DispatcherParts,
  ) {
    this.duties = new Duties(services.databaseUrl, parts.report);
    this.running = this.run();
  }

  readonly close = async (): Promise<void> => {
    if (this.stop.signal.aborted) return;
    this.stop.abort();
    await this.running;
    await this.duties.close();
  };

  private rest(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stop.signal }).catch(() => {});
  }

  private async run(): Promise<void> {
    while (!this.stop.signal.aborted) {
      const settings = this.services.settings.current();
      await this.poll(settings).catch(this.parts.report);
      await this.rest(destinationsOf(settings).size > 0 ? BUSY_POLL_MS : IDLE_POLL_MS);
    }
  }

  private async poll(settings: Settings): Promise<void> {
    const { services } = this;
    const changed = settings !== this.settings;
    const names = cursorNames(settings);
    if (names.length === 0 && !this.unfinished && !changed) return;

    await advanceOutbox(services.db);
    const [work] = (await services.db.query<Work>(FIND_WORK)).rows as [Work];
    const strays = work.cursors.some((name) => !names.includes(name));
    this.unfinished = work.pending || work.unreported.length > 0 || strays;
    if (changed || names.some((name) => !work.cursors.includes(name))) await openCursors(services, settings);
    if (strays) await closeOtherCursors(services, settings);
    this.settings = settings;
    for (const name of work.behind.filter((each) => names.includes(each))) this.follow(name);
    for (const name of work.due) this.duties.start(`send ${name}`, (held) => this.send(name, held));
    for (const name of work.unreported) this.report(name);
    if (names.length > 0 && Date.now() > this.withdrawnAt + WITHDRAW_EVERY_MS) {
      this.withdrawnAt = Date.now();
      if (work.pending || destinationsOf(settings).size > 0)
        this.duties.start('withdraw', () => withdrawAnswered(services));
    }
  }

  private repeat(duty: string, step: () => Promise<boolean>): void {
    this.duties.start(duty, async (held) => {
      while (held() && (await step()));
    });
  }

  private follow(name: string): void {
    this.repeat(`follow ${name}`, () => follow(this.services, name));
  }

  private report(name: string): void {
    this.repeat(`report ${name}`, () => report(this.services, name, this.parts.afterDeliveries));
  }

  /** What went out and cannot be recorded, as on a full disk, must not go out again and again meanwhile. */
  private async persist(attempts: Attempt[], held: () => boolean): Promise<void> {
    for (;;) {
      try {
        // A failure is no longer ours to count once another worker may be trying the same parcel.
        return await settle(this.services, held() ? attempts : attempts.filter(({ error }) => error === undefined));
      } catch (error) {
        if (this.stop.signal.aborted || blamesTheData(error)) throw error;
        this.parts.report(error as Error);
        await this.rest(BUSY_POLL_MS);
      }
    }
  }

  /** An attempt that can never be recorded is thrown, once the others of its batch are safe. */
  private async record(attempts: Attempt[], held: () => boolean): Promise<void> {
    const [fault] = await isolating<Attempt, Error>(
      attempts,
      (some) => this.persist(some, held).then(() => []),
      (_, error) => error,
    );
    if (!fault) return;
    await this.rest(LONGEST_REST_MS);
    throw fault;
  }

  private async send(name: string, held: () => boolean): Promise<void> {
    const { services } = this;
    const settings = services.settings.current();
    const sender = await openSender(services, name);
    try {
      for (let busyAt = Date.now(); held() && services.settings.current() === settings; ) {
        const parcels = await dueParcels(services, name, sender.batch);
        if (parcels.length === 0) {
          if (Date.now() > busyAt + LINGER_MS) return;
          await this.rest(BUSY_POLL_MS);
          continue;
        }
        const payable = await withoutRecalled(services, parcels);
        if (payable.length === 0) continue;
        const attempts = await sender.send(payable);
        busyAt = Date.now();
        if (attempts.length === 0) continue;
        await this.record(attempts, held);
        this.report(name);
        if (attempts.every(({ error }) => error !== undefined)) {
          return await this.rest(Math.min(LONGEST_REST_MS, settings.deliveries.firstRetry));
        }
      }
    } finally {
      await sender.close?.();
    }
  }
}
