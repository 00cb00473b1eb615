import { AUDIENCES } from './reserved';
import type { Condition, Deadlines, Definition, Snapshot, State, Timer } from './types';

export function stateOf(definition: Definition, name: string): State {
  const state = definition.states.get(name);
  if (!state) throw new Error(`${definition.name} has no state ${name}`);
  return state;
}

export const isMet = ({ behaviour }: Definition, data: unknown, condition?: Condition): boolean =>
  !condition || behaviour.guards[condition.name]?.holds(data) === condition.expected;

/** The same for timers that escalate for one reason, whoever is told. */
export function ladderOf({ outcome }: Pick<Timer, 'outcome'>): string {
  if ('to' in outcome) return `to ${outcome.to}`;
  return `${AUDIENCES.has(outcome.name) ? 'escalate' : outcome.name} ${outcome.argument ?? ''}`.trimEnd();
}

export interface RunningTimer {
  timer: Timer;
  instant: number;
}

const deadlineAmong = (running: RunningTimer[]): number | null =>
  running.reduce<number | null>(
    (first, { timer, instant }) => (timer.principal ? Math.min(instant, first ?? instant) : first),
    null,
  );

/** The state's timers whose guards hold. A postponement moves the deadline, and the timers that hang on it. */
export function runningTimers(definition: Definition, snapshot: Snapshot): RunningTimer[] {
  const { data, postponed, restarted, since } = snapshot;
  const start = restarted ?? since;
  const running: RunningTimer[] = [];
  for (const timer of stateOf(definition, snapshot.state).timers) {
    if (!isMet(definition, data, timer.guard)) continue;
    const stated = timer.date === undefined ? undefined : definition.behaviour.dates[timer.date]?.read(data, start);
    running.push({ timer, instant: (stated ?? start + timer.afterMs) + timer.offsetMs });
  }
  if (postponed === undefined) return running;
  const shift = postponed - (deadlineAmong(running) ?? postponed);
  const dates = new Set(running.flatMap(({ timer }) => (timer.principal ? [timer.date] : [])));
  return running.map((each) => (dates.has(each.timer.date) ? { ...each, instant: each.instant + shift } : each));
}

/** A timer runs again when its date moves later. */
export const isPending = ({ fired }: Snapshot, { timer, instant }: RunningTimer): boolean =>
  instant > (fired[timer.name] ?? Number.NEGATIVE_INFINITY);

export function deadlinesOf(definition: Definition, snapshot: Snapshot): Deadlines {
  const running = runningTimers(definition, snapshot);
  let dueAt: number | null = null;
  for (const each of running) if (isPending(snapshot, each)) dueAt = Math.min(each.instant, dueAt ?? each.instant);
  return { deadline: deadlineAmong(running), dueAt: snapshot.test ? null : dueAt };
}
