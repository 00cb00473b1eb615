import type { Store } from '../server/store/store';
import type { Enqueue } from './queue';

/** A deadline gets its job only when it is this near, so that those met or postponed before cost nothing. */
const HORIZON_MS = 2000;
/** A job that has not fired its instant this long after it is taken for lost, and another is armed. */
const GRACE_MS = 300;

/** Keeps one delayed job armed for the next due instant. PostgreSQL holds the deadlines, so any job may be lost. */
export class DeadlineAlarm {
  private armed?: { instant: number; lostAt: number };

  constructor(private readonly store: Pick<Store, 'nextDue'>) {}

  async arm(enqueue: Enqueue): Promise<void> {
    const instant = await this.store.nextDue();
    const now = Date.now();
    if (instant === null || instant > now + HORIZON_MS) return;
    if (this.armed?.instant === instant && now < this.armed.lostAt) return;
    await enqueue('deadline', Math.max(0, instant - now));
    this.armed = { instant, lostAt: Math.max(instant, now) + GRACE_MS };
  }
}
