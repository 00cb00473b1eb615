import { Compensator } from './compensator';
import { DataFault } from './evaluate';
import { type Migration, migrated } from './migration';
import { conditionsUnmet, notAllowed } from './refusals';
import { remember } from './remember';
import {
  ANNOUNCE,
  ASSIGN,
  CANCEL,
  COMPENSATION_EVENTS,
  type CompensationOrder,
  MIGRATE,
  NOTE,
  POSTPONE,
  RESOLVE,
  type Resolution,
  TIMEOUT,
} from './reserved';
import { deadlinesOf, stateOf } from './timers';
import { APPLIED, AutomaticLoop, type Outcome, Turn, type Unchanged } from './turn';
import type { CycleEvent, Decision, Definition, Effect, Snapshot, State } from './types';

const LONGEST_REASON = 2000;

export function nextStep(definition: Definition, state: string): string | undefined {
  const { final, awaits } = stateOf(definition, state);
  return final ? undefined : awaits;
}

export function phaseOf(state: State): 'running' | 'done' | 'cancelled' | 'error' {
  if (state.error) return 'error';
  if (!state.final) return 'running';
  return state.cutShort ? 'cancelled' : 'done';
}

function record(turn: Turn): Outcome & { inert?: true } {
  const recorded = turn.definition.behaviour.record(turn.snapshot.data, turn.event, turn.state);
  if ('data' in recorded) turn.snapshot.data = recorded.data;
  if (recorded.status === 'applied') turn.cancelling = recorded.cancels;
  return recorded;
}

function step(turn: Turn, starting: boolean): Outcome {
  const { definition, event } = turn;
  const { name, transitions } = turn.state;
  const candidates = transitions.filter((transition) => transition.event === event.name);
  const isFact = definition.facts.has(event.name);
  if (candidates.length === 0 && !isFact && !starting) {
    const startsOnly = ![...definition.states.values()].some((state) =>
      state.transitions.some((transition) => transition.event === event.name),
    );
    if (startsOnly) return { status: 'duplicate', reason: 'The cycle has already started' };
    return { status: 'rejected', reason: notAllowed(definition, turn.state, event.name) };
  }

  const outcome = record(turn);
  if (outcome.status !== 'applied' || outcome.inert) return outcome;
  const memories = definition.memories?.get(event.name);
  if (memories) turn.snapshot.remembered = remember(memories, turn.scope);
  const chosen = candidates.find((transition) => turn.allows(transition));
  if (chosen) turn.take(chosen);
  else if (candidates.length > 0 && !isFact) {
    return { status: 'rejected', reason: conditionsUnmet(definition, name, event.name, candidates) };
  }
  return outcome;
}

function migrate({ definition, event, snapshot, entered }: Turn): Outcome {
  const { state } = snapshot;
  const migration = event.data as Migration;
  Object.assign(snapshot, migrated(definition, snapshot, migration));
  if (snapshot.state !== state)
    entered.push({ state: snapshot.state, note: `Was ${state} in version ${migration.from}` });
  return APPLIED;
}

function play(turn: Turn, starting: boolean): Outcome {
  const { definition, event, snapshot } = turn;
  switch (event.name) {
    case TIMEOUT:
      return !snapshot.test && turn.fireTimers() ? APPLIED : { status: 'ignored', reason: 'No deadline is due' };
    case RESOLVE:
      return turn.resolve(event.data as Resolution)
        ? record(turn)
        : { status: 'ignored', reason: 'That escalation is not open' };
    case POSTPONE:
      if (deadlinesOf(definition, snapshot).deadline === null)
        return { status: 'ignored', reason: 'It has no deadline' };
      snapshot.postponed = (event.data as { until: number }).until;
      return APPLIED;
    case ASSIGN:
      snapshot.assignee = (event.data as { assignee?: string }).assignee;
      return APPLIED;
    case MIGRATE:
      return migrate(turn);
    case NOTE:
    case ANNOUNCE:
      return APPLIED;
    default:
      return step(turn, starting);
  }
}

function reasonIn({ data }: CycleEvent): string {
  const reason = (data as { reason?: unknown } | null | undefined)?.reason;
  return typeof reason === 'string' && reason.trim() ? reason.slice(0, LONGEST_REASON) : 'No reason was given';
}

const takesEffect = (outcome: Outcome): outcome is Exclude<Outcome, Unchanged> =>
  outcome.status === 'applied' || outcome.status === 'held';

/** Plays the event, and then all that follows from it. */
function playOut(turn: Turn, starting: boolean): Outcome {
  const { definition, event, snapshot } = turn;
  let compensator: Compensator | undefined;
  const compensating = () =>
    (compensator ??= definition.compensation && new Compensator(turn, definition.compensation));

  let outcome: Outcome | undefined;
  if (event.name === CANCEL) outcome = compensating()?.request({ reason: reasonIn(event), by: event.actor });
  else if (COMPENSATION_EVENTS.has(event.name)) {
    outcome = compensating()?.obey(event.name, event.data as CompensationOrder) ?? {
      status: 'ignored',
      reason: 'It has no compensation',
    };
  }
  outcome ??= play(turn, starting);
  if (!takesEffect(outcome)) return outcome;

  if (!snapshot.cancelled) turn.settle();
  if (turn.cancelling) compensating()?.request({ reason: turn.cancelling, by: event.actor });
  const approvals = compensator || snapshot.compensations || snapshot.cancelled ? compensating()?.review() : undefined;
  turn.reviewEscalations(
    definition.behaviour.concerns(snapshot.data, snapshot.cancelled !== undefined).concat(approvals ?? []),
  );
  return outcome;
}

/**
 * What an event does to a cycle; without a snapshot, the event starts one. Pure: it reads no clock and runs no effect.
 * A rejected attempt on a cycle is a change, since the history keeps it, but leaves the snapshot as it was.
 */
export function decide(definition: Definition, before: Snapshot | undefined, event: CycleEvent, now: number): Decision {
  const { initial, behaviour } = definition;
  const test = event.test === true;
  const start = before ?? { state: '', since: 0, test, fired: {}, escalations: [], data: behaviour.initialData };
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
    outcome = playOut(turn, !before);
  } catch (error) {
    if (error instanceof AutomaticLoop) outcome = { status: 'rejected', reason: error.message };
    else if (error instanceof DataFault)
      outcome = { status: 'rejected', reason: `For "${event.name}", ${error.message}` };
    else throw error;
  }
  if (takesEffect(outcome)) {
    const { snapshot, entered, messages, tasks, backfill } = turn;
    return changed(snapshot, {
      status: outcome.status,
      reason: outcome.reason,
      from: before?.state,
      entered,
      messages: messages.length > 0 ? messages : undefined,
      tasks: tasks.length > 0 ? tasks : undefined,
      backfill: backfill || undefined,
    });
  }

  const { status, reason } = outcome;
  if (status === 'rejected' && before && event.name !== MIGRATE)
    return changed(before, { status, reason, from: before.state, entered: [] });
  return { changed: false, status, reason };
}
