import { TIMEOUT } from '../../../server/engine/reserved';
import { groupBy, nameOf, type SeenCycle } from './cycles';
import type { Diary } from './diary';
import { instant, type Report } from './faults';

/** The deadlines that the driver worked out for itself, against the timeouts in the histories. */
export function checkDeadlines(diary: Diary, cycles: SeenCycle[], now: number, report: Report): void {
  const named = groupBy(cycles, nameOf);
  for (const { outcome, due, met, ...target } of diary.deadlines) {
    const name = `The deadline ${outcome} of ${nameOf(target)}, due ${instant(due)},`;
    const theirs = named.get(nameOf(target)) ?? [];
    const [first, ...again] = theirs
      .flatMap(({ entries }) => entries)
      .filter(({ event, outcomes }) => event === TIMEOUT && outcomes.includes(outcome));
    if (again.length > 0) report('deadline', `${name} fired ${again.length + 1} times`);
    if (first && first.recordedAt < due) report('deadline', `${name} fired at ${instant(first.recordedAt)}`);
    if (first && typeof met === 'number' && first.recordedAt > met) {
      report('deadline', `${name} fired at ${instant(first.recordedAt)}, though it was met at ${instant(met)}`);
    }
    // One that is still waiting to fire is for the check of progress.
    const forgotten = theirs.length > 0 && !theirs.some(({ dueAt }) => dueAt !== null && dueAt <= now);
    if (!first && met === undefined && due <= now && forgotten) report('deadline', `${name} will never fire`);
  }
}
