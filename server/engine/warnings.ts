// The anti-patterns of a process manager: they load, and lose or double work one day.
import { conditionsOf } from './checks';
import { writeAction } from './notation';
import type { Finding, Outline } from './outline';
import { CANCEL } from './reserved';
import { reachedFrom, successors } from './shape';
import type { Action, Definition, State } from './types';

const warning = (line: number, message: string): Finding => ({ severity: 'warning', line, message });

const MANY_STATES = 30;

/** An automatic transition is sure to take the cycle on. */
function passesThrough({ transitions }: State): boolean {
  const guards = transitions.flatMap(({ event, guard }) => (event ? [] : [guard]));
  return guards.some(
    (one) => !one || guards.some((other) => other?.name === one.name && other.expected !== one.expected),
  );
}

function* waiting(definition: Definition, outline: Outline): Generator<Finding> {
  for (const { name, line, final: declaredFinal } of outline.states) {
    const state = definition.states.get(name);
    if (!state) continue;
    const stuck = successors(state).length === 0;
    const watched = outline.timers.some(
      ({ state: owner, timer }) => owner === name || (owner === undefined && !timer.guard),
    );
    if (state.error && stuck && !declaredFinal) yield warning(line, `Error state ${name} has no way out`);
    if (state.final) continue;
    if (!watched && !passesThrough(state))
      yield warning(line, `State ${name} has no timer, so a cycle can wait in it unnoticed`);
    if (stuck && name !== definition.compensation?.during && !state.error)
      yield warning(line, `State ${name} has no way out, and is not final`);
    if (state.transitions.some(({ event, guard }) => !event && !guard)) {
      for (const { event, line } of outline.transitions.filter(({ from, event }) => from === name && event)) {
        if (name !== definition.initial.name)
          yield warning(line, `${name} is always left at once, so it never takes "${event}"`);
      }
    }
  }
}

function* forgottenUndoing(definition: Definition, outline: Outline): Generator<Finding> {
  const { behaviour, commands, compensation, states } = definition;
  if (behaviour.undoing) return;
  const isEffect = ({ name }: Action) => name === 'emit' || commands.has(name);
  for (const { to, actions, line } of outline.transitions) {
    const [state, effect] = [states.get(to), actions.find(isEffect)];
    if (!effect || !state || state.final || state.error || compensation?.undo.has(to)) continue;
    const waived = outline.states.some(({ name, undo }) => name === to && undo);
    const undoneOnTheWay = state.transitions.some(({ event, actions }) => event === CANCEL && actions.some(isEffect));
    if (waived || undoneOnTheWay) continue;
    const cure = `name its undoing under compensation.undo, or write "${to}: { undo: none }" under states`;
    yield warning(line, `${writeAction(effect)} into ${to} has no undo: ${cure}`);
  }

  if (!compensation) return;
  const afterEffect = reachedFrom(definition, ...compensation.undo.keys());
  for (const { state, timer, line } of outline.timers) {
    if ('to' in timer.outcome && timer.outcome.to === compensation.after && (!state || afterEffect.has(state)))
      yield warning(line, `This timer goes to ${compensation.after} and undoes nothing: write "-> cancel()"`);
  }
}

function* unused(outline: Outline): Generator<Finding> {
  const guards = new Set(conditionsOf(outline).map(({ name }) => name));
  for (const { name, line } of outline.guards)
    if (!guards.has(name)) yield warning(line, `Nothing uses the guard "${name}"`);
  const actions = new Set([
    ...outline.transitions.flatMap(({ actions }) => actions.map(({ name }) => name)),
    ...outline.timers.flatMap(({ timer }) => ('to' in timer.outcome ? [] : timer.outcome.name)),
    ...(outline.compensation?.undo.map(({ action }) => action) ?? []),
  ]);
  for (const { name, line } of outline.commands)
    if (!actions.has(name)) yield warning(line, `Nothing emits the command "${name}"`);
}

export function* warningsOf(definition: Definition, outline: Outline): Generator<Finding> {
  yield* waiting(definition, outline);
  yield* forgottenUndoing(definition, outline);
  yield* unused(outline);
  const excess = outline.states[MANY_STATES - 1];
  if (excess)
    yield warning(
      excess.line,
      `${outline.states.length} states are hard to follow: keep those that the business speaks of`,
    );
}
