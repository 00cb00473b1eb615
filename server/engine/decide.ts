import { RESOLVE, type Resolution, TIMEOUT } from './reserved';
import { deadlinesOf, stateOf } from './timers';
import { AutomaticLoop, Turn } from './turn';
import type { CycleEvent, Decision, Definition, Effect, Snapshot, State } from './types';

type Outcome = { status: 'applied' | 'held'; reason?: string } | Unchanged;
type Unchanged = { status: 'duplicate' | 'ignored' | 'rejected'; reason: string };

const APPLIED: Outcome = { status: 'applied' };

export function nextStep(definition: Definition, state: string): string | undefined {
  const { final, awaits } = stateOf(definition, state);
  return final ? undefined : awaits;
}

export function phaseOf(state: State): 'running' | 'done' | 'cancelled' | 'error' {
  if (state.error) return 'error';
  if (!state.final) return 'running';
  return state.cutShort ? 'cancelled' : 'done';
}

function record(definition: Definition, turn: Turn, event: CycleEvent): Outcome {
  const recorded = definition.behaviour.record(turn.snapshot.data, event);
  if ('data' in recorded) turn.snapshot.data = recorded.data;
  return recorded;
}

function step(definition: Definition, turn: Turn, event: CycleEvent, starting: boolean): Outcome {
  const { name, transitions } = turn.state;
  const candidates = transitions.filter((transition) => transition.event === event.name);
  const isFact = definition.facts.has(event.name);
  if (candidates.length === 0 && !isFact && !starting) {
    const startsOnly = ![...definition.states.values()].some((state) =>
      state.transitions.some((transition) => transition.event === event.name),
    );
    if (startsOnly) return { status: 'duplicate', reason: 'The cycle has already started' };
    const allowed = [...new Set(transitions.flatMap((transition) => transition.event ?? []))];
    const instead = allowed.length > 0 ? `which takes "${allowed.join('", "')}"` : 'which takes no event';
    return { status: 'rejected', reason: `"${event.name}" is not allowed in ${name}, ${instead}` };
  }

  const outcome = record(definition, turn, event);
  if (outcome.status !== 'applied') return outcome;
  const chosen = candidates.find((transition) => turn.allows(transition));
  if (chosen) turn.take(chosen);
  else if (candidates.length > 0 && !isFact) {
    const conditions = candidates.map(({ guard }) => `${guard?.expected ? 'if' : 'unless'} ${guard?.name}`);
    return { status: 'rejected', reason: `In ${name}, "${event.name}" is allowed only ${conditions.join(' or ')}` };
  }
  return outcome;
}

function play(definition: Definition, turn: Turn, event: CycleEvent, starting: boolean): Outcome {
  if (event.name === TIMEOUT) {
    const fired = !turn.snapshot.test && turn.fireTimers();
    return fired ? APPLIED : { status: 'ignored', reason: 'No deadline is due' };
  }
  if (event.name === RESOLVE) {
    const wasOpen = turn.resolve(event.data as Resolution);
    return wasOpen ? record(definition, turn, event) : { status: 'ignored', reason: 'That escalation is not open' };
  }
  return step(definition, turn, event, starting);
}

/**
 * What an event does to a cycle; without a snapshot, the event starts one. Pure: it reads no clock and runs no effect.
 * A rejected attempt on a cycle is a change, since the history keeps it, but leaves the snapshot as it was.
 */
export function decide(definition: Definition, before: Snapshot | undefined, event: CycleEvent, now: number): Decision {
  const { initial, behaviour } = definition;
  const test = event.test === true;
  const start = before ?? { state: '', since: 0, test, fired: [], escalations: [], data: behaviour.initialData };
  const turn = new Turn(definition, start, event, now);
  const changed = (snapshot: Snapshot, effect: Effect): Decision => ({
    changed: true,
    effect,
    snapshot,
    ...deadlinesOf(definition, snapshot),
  });

  let outcome: Outcome;
  try {
    if (!before) turn.enter(initial.name, event.at);
    outcome = play(definition, turn, event, !before);
    if (outcome.status === 'applied' || outcome.status === 'held') {
      turn.settle();
      turn.reviewConcerns();
      const { status, reason } = outcome;
      const messages = turn.messages.length > 0 ? turn.messages : undefined;
      return changed(turn.snapshot, { status, reason, from: before?.state, entered: turn.entered, messages });
    }
  } catch (error) {
    if (!(error instanceof AutomaticLoop)) throw error;
    outcome = { status: 'rejected', reason: error.message };
  }

  const { status, reason } = outcome as Unchanged;
  if (status === 'rejected' && before) return changed(before, { status, reason, from: before.state, entered: [] });
  return { changed: false, status, reason };
}
