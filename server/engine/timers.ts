import { DataFault, holdsIn } from './evaluate';
import { AUDIENCES } from './reserved';
import type { Condition, Deadlines, Definition, Snapshot, State, Timer } from './types';

export function stateOf(definition: Definition, name: string): State {
  const state = definition.states.get(name);
  if (!state) throw new Error(`${definition.name} has no state ${name}`);
  return state;
}

/** Undefined where the cycle has yet to remember what the condition reads. */
export function isMet({ behaviour }: Definition, snapshot: Snapshot, condition?: Condition): boolean | undefined {
  if (!condition) return true;
  const { name, expected, expression } = condition;
  if (!expression) return behaviour.guards[name]?.holds(snapshot.data) === expected;
  try {
    return holdsIn(expression, { cycle: snapshot.remembered }) === expected;
  } catch (error) {
    if (error instanceof DataFault) return undefined;
    throw error;
  }
}

export const escalates = ({ outcome }: Pick<Timer, 'outcome'>): boolean =>
  'name' in outcome && AUDIENCES.has(outcome.name);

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

/** When it fires, unless the deadline is postponed. */
export function instantOf({ behaviour }: Definition, snapshot: Snapshot, { date, afterMs, offsetMs }: Timer): number {
  const start = snapshot.restarted ?? snapshot.since;
  if (date === undefined) return start + afterMs + offsetMs;
  const remembered = snapshot.remembered?.[date];
  const stated =
    (typeof remembered === 'string' && Date.parse(remembered)) || behaviour.dates[date]?.read(snapshot.data, start);
  return (stated ?? start + afterMs) + offsetMs;
}

/** The state's timers whose guards hold. A postponement moves the deadline, and the timers that hang on it. */
export function runningTimers(definition: Definition, snapshot: Snapshot): RunningTimer[] {
  const { postponed } = snapshot;
  const running: RunningTimer[] = [];
  for (const timer of stateOf(definition, snapshot.state).timers) {
    // In doubt somebody is told, and nothing is done.
    if (isMet(definition, snapshot, timer.guard) ?? escalates(timer))
      running.push({ timer, instant: instantOf(definition, snapshot, timer) });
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
