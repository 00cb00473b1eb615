import { spellingOf, withoutCommand } from './notation';
import type { Finding, Outline } from './outline';
import { AUDIENCES, CANCEL, RESERVED_EVENTS } from './reserved';
import type { Action, Behaviour, Definition, State } from './types';

const error = (line: number, message: string): Finding => ({ severity: 'error', line, message });
const warning = (line: number, message: string): Finding => ({ severity: 'warning', line, message });

export const cancelTransition = ({ transitions }: Outline) =>
  transitions.find(({ from, event }) => from === undefined && spellingOf(withoutCommand(event ?? '')) === CANCEL);

/** Finds the names that stand for nothing. */
export function* checkNames(outline: Outline, behaviour: Behaviour): Generator<Finding> {
  const declared = new Set<string>();
  if (outline.states.length === 0) yield error(1, 'A definition needs at least one state');
  for (const { name, line } of outline.states) {
    if (declared.has(name)) yield error(line, `State ${name} is declared twice`);
    declared.add(name);
  }

  function* state(name: string | undefined, line: number) {
    if (name !== undefined && !declared.has(name)) yield error(line, `Unknown state ${name}`);
  }
  function* known(kind: 'guards' | 'dates', name: string | undefined, place: string, line: number) {
    if (name !== undefined && !Object.hasOwn(behaviour[kind], name)) {
      yield error(line, `Unknown ${kind.slice(0, -1)} "${name}" in ${place}`);
    }
  }
  function* action({ name, argument }: Action, place: string, line: number) {
    if (name === 'emit' || AUDIENCES.has(name)) {
      if (!argument) yield error(line, `In ${place}, ${name} needs a name between brackets`);
    } else if (name === CANCEL) {
      if (!outline.compensation) yield error(line, `In ${place}, cancel() needs a "compensation" section`);
    } else if (!behaviour.tasks.includes(name)) yield error(line, `Unknown action "${name}" in ${place}`);
  }

  if (outline.compensation) {
    const { during, undo = {}, line } = outline.compensation;
    for (const name of [during, ...Object.keys(undo)]) yield* state(name, line);
    if (!cancelTransition(outline)) yield error(line, 'A compensation needs a transition "(any) -> STATE: on cancel"');
  }

  for (const { from, to, event, guard, actions, line } of outline.transitions) {
    const place = `${from ?? '(any)'} -> ${to}`;
    yield* state(from, line);
    yield* state(to, line);
    yield* known('guards', guard?.name, place, line);
    for (const each of actions) yield* action(each, place, line);
    if (event && RESERVED_EVENTS.has(spellingOf(event))) yield error(line, `In ${place}, "${event}" is reserved`);
  }
  for (const { state: name, timer, line } of outline.timers) {
    const place = `the timer of ${name ?? '(any)'}`;
    yield* known('guards', timer.guard?.name, place, line);
    yield* state(name, line);
    yield* known('dates', timer.date, place, line);
    yield* 'to' in timer.outcome ? state(timer.outcome.to, line) : action(timer.outcome, place, line);
  }
}

const successors = (state: State): string[] => [
  ...state.transitions.map(({ to }) => to),
  ...state.timers.flatMap(({ outcome }) => ('to' in outcome ? [outcome.to] : [])),
];

const passesTo = (state: State | undefined): string | undefined =>
  state?.transitions.find(({ event, guard }) => !event && !guard)?.to;

function automaticLoop({ states }: Definition, start: State): string[] | undefined {
  const path = new Set([start.name]);
  for (let next = passesTo(start); next !== undefined; next = passesTo(states.get(next))) {
    if (path.has(next)) return next === start.name ? [...path, next] : undefined;
    path.add(next);
  }
}

/** Finds what would lose a cycle: a loop, a choice that cannot be made, a state with no way in or out. */
export function* checkShape(definition: Definition, outline: Outline): Generator<Finding> {
  const reached = new Set([definition.initial.name, definition.compensation?.during ?? definition.initial.name]);
  for (const name of reached) {
    const state = definition.states.get(name);
    for (const next of state ? successors(state) : []) reached.add(next);
  }

  for (const { name, line } of outline.states) {
    const state = definition.states.get(name);
    if (!state) continue;
    const loop = automaticLoop(definition, state);
    if (loop) yield error(line, `Automatic transitions loop for ever: ${loop.join(' -> ')}`);
    if (!reached.has(name)) yield error(line, `State ${name} cannot be reached`);
    if (state.error && successors(state).length === 0) yield warning(line, `Error state ${name} has no way out`);
    if (!state.final && state.timers.length === 0 && passesTo(state) === undefined) {
      yield warning(line, `State ${name} has no timer, so a cycle can wait in it unnoticed`);
    }
  }

  const triggers = new Map<string, string>();
  for (const { from = '(any)', to, event, guard, line } of outline.transitions) {
    const trigger = JSON.stringify([from, event && definition.events.get(spellingOf(event)), guard]);
    const rival = triggers.get(trigger);
    if (rival)
      yield error(line, `From ${from}, ${event ? `"${event}"` : 'automatic'} leads to both ${rival} and ${to}`);
    triggers.set(trigger, to);
  }
}
