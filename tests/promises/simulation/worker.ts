// A worker that takes its turns when told to. Its parts are the product's, but for the queue and the wire.
import { Dice } from '../../../demo/dice';
import { DeadlineAlarm } from '../../../jobs/deadlines';
import { escalateInbox } from '../../../jobs/inbox';
import { attemptEach } from '../../../server/outbox/attempts';
import { follow } from '../../../server/outbox/follow';
import { dueParcels, report, settle } from '../../../server/outbox/queue';
import { withoutRecalled } from '../../../server/outbox/recalled';
import type { Parcel } from '../../../server/outbox/types';
import { afterDeliveries } from '../../../server/pipeline/deliveries';
import type { Services } from '../../../server/runtime/services';
import { advanceOutbox } from '../../../server/store/positions';
import type { Diary } from '../checker';
import type { Clock } from './clock';

/** The types that each destination takes. */
const DESTINATIONS = { erp: ['edi.invoices'], audit: ['edi.po.*', 'edi.vmi.*', 'edi.escalation.ctc.*'] };

export const SETTINGS = {
  destinations: Object.fromEntries(
    Object.entries(DESTINATIONS).map(([name, types]) => [name, { kind: 'folder', path: name, types }]),
  ),
  deliveries: { firstRetry: '1h' },
};

const AT_ONCE = 5000;
const MOST_FAILURES = 3;
// Pauses run on the database's clock, which stays behind.
const END_PAUSES = 'update delivery set due_at = now() where due_at > now()';

export class Worker {
  readonly tally = { 'deadlines fired': 0, 'queues wiped': 0, 'deliveries made': 0, 'deliveries failed': 0 };
  private readonly alarm: DeadlineAlarm;
  /** The instants of the delayed jobs. */
  private jobs: number[] = [];
  private readonly receivers: [string, (event: { id: string }) => void][];

  constructor(
    private readonly services: Services,
    private readonly clock: Clock,
    private readonly seed: string,
    diary: Diary,
  ) {
    this.alarm = new DeadlineAlarm(services.store);
    this.receivers = Object.entries(DESTINATIONS).map(([name, types]) => {
      const pattern = new RegExp(`^(${types.join('|').replaceAll('*', '.*')})$`);
      const takes = ({ type, data }: Parcel['event']) => pattern.test(type) && data.audience !== 'partner';
      return [name, diary.destination(name, takes)];
    });
  }

  async arm(): Promise<void> {
    await this.alarm.arm(async (_, delay = 0) => this.jobs.push(this.clock.now + delay));
  }

  wipeQueue(): void {
    if (this.jobs.length > 0) this.tally['queues wiped']++;
    this.jobs = [];
  }

  /** As a job that was armed for a deadline that has since been met. */
  addStaleJob(): void {
    this.jobs.push(this.clock.now);
  }

  async runJobs(): Promise<void> {
    const { now } = this.clock;
    if (!this.jobs.some((at) => at <= now)) return;
    this.jobs = this.jobs.filter((at) => at > now);
    await this.services.store.fireDue(now, { onFired: () => this.tally['deadlines fired']++ });
  }

  escalateInbox(): Promise<void> {
    return escalateInbox(this.services, this.clock.now);
  }

  /** Sends all that can be sent, and says how many it tried. What fails waits for the next turn. */
  async deliver(): Promise<number> {
    const { services } = this;
    let tried = 0;
    await services.db.query(END_PAUSES);
    await advanceOutbox(services.db);
    for (const [name, receive] of this.receivers) {
      while (await follow(services, name));
      for (;;) {
        const parcels = await dueParcels(services, name, AT_ONCE);
        if (parcels.length === 0) break;
        tried += parcels.length;
        const payable = await withoutRecalled(services, parcels);
        await settle(services, await attemptEach(payable, async (parcel) => this.carry(parcel, receive)));
      }
      while (await report(services, name, (outcomes) => afterDeliveries(services, outcomes)));
    }
    return tried;
  }

  /** Ids are random, so a message's fate hangs on what it says. */
  private carry({ event, failures }: Parcel, receive: (event: { id: string }) => void): void {
    const dice = new Dice(`${this.seed} ${event.type} ${event.data.key} ${event.time} ${failures}`);
    const failing = failures < MOST_FAILURES && dice.chance(0.08);
    // Half of those that fail have arrived all the same.
    if (!failing || dice.chance(0.5)) receive(event);
    this.tally[failing ? 'deliveries failed' : 'deliveries made']++;
    if (failing) throw new Error('No answer');
  }
}
