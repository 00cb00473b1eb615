import type { Deadlines, Definition, Snapshot, State, Timer } from './types';

export function stateOf(definition: Definition, name: string): State {
  const state = definition.states.get(name);
  if (!state) throw new Error(`${definition.name} has no state ${name}`);
  return state;
}

export function instantOf({ behaviour }: Definition, snapshot: Snapshot, timer: Timer): number {
  const stated = timer.date === undefined ? undefined : behaviour.dates[timer.date]?.read(snapshot.data);
  return stated ?? snapshot.since + timer.afterMs;
}

export function deadlinesOf(definition: Definition, snapshot: Snapshot): Deadlines {
  let next: number | null = null;
  let missed: number | null = null;
  for (const [index, timer] of stateOf(definition, snapshot.state).timers.entries()) {
    const instant = instantOf(definition, snapshot, timer);
    if (snapshot.fired.includes(index)) missed = Math.max(instant, missed ?? instant);
    else next = Math.min(instant, next ?? instant);
  }
  return { deadline: next ?? missed, dueAt: snapshot.test ? null : next };
}
