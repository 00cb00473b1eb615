// The names in a definition that stand for nothing.
import { type Expression, fieldsIn, nameOf } from './expression';
import { spellingOf, withoutCommand } from './notation';
import type { Finding, Outline, Placed } from './outline';
import { AUDIENCES, CANCEL, RESERVED_EVENTS } from './reserved';
import { didYouMean } from './suggest';
import type { Action, Behaviour, Condition } from './types';

export const error = (line: number, message: string): Finding => ({ severity: 'error', line, message });

const ENGINE_ACTIONS = ['emit', ...AUDIENCES.keys(), CANCEL];
/** The feed and the deliveries give these fields a meaning of their own. */
const TAKEN_FIELDS = new Set([
  ...['process', 'key', 'buyer', 'supplier', 'test', 'state', 'backfill'],
  ...['content', 'charset', 'partner', 'audience', 'compensation', 'step'],
]);

export const cancelTransition = ({ transitions }: Outline) =>
  transitions.find(({ from, event }) => from === undefined && spellingOf(withoutCommand(event ?? '')) === CANCEL);

const namesOf = (named: { name: string }[]): string[] => named.map(({ name }) => name);
const rememberedNames = ({ remember }: Outline): string[] => remember.flatMap(({ values }) => namesOf(values));

export const conditionsOf = ({ transitions, timers }: Outline): Placed<Condition>[] =>
  [...transitions, ...timers.map(({ timer, line }) => ({ ...timer, line }))].flatMap(({ guard, line }) =>
    guard ? { ...guard, line } : [],
  );

export const expressionsOf = (outline: Outline): Placed<{ value: Expression }>[] => [
  ...outline.guards,
  ...outline.remember.flatMap(({ values }) => values),
  ...outline.commands.flatMap(({ data }) => data),
  ...conditionsOf(outline).flatMap(({ expression, line }) => (expression ? { value: expression, line } : [])),
];

export function* checkNames(outline: Outline, behaviour: Behaviour): Generator<Finding> {
  const declared = new Set<string>();
  if (outline.states.length === 0) yield error(1, 'A definition needs at least one state');
  for (const { name, line } of outline.states) {
    if (declared.has(name)) yield error(line, `State ${name} is declared twice`);
    declared.add(name);
  }
  const known = {
    guard: [...Object.keys(behaviour.guards), ...namesOf(outline.guards)],
    date: [...Object.keys(behaviour.dates), ...rememberedNames(outline)],
    action: [...ENGINE_ACTIONS, ...behaviour.tasks, ...namesOf(outline.commands)],
  };

  function* state(name: string | undefined, line: number) {
    if (name !== undefined && !declared.has(name))
      yield error(line, `Unknown state ${name}${didYouMean(name, declared)}`);
  }
  function* named(kind: keyof typeof known, name: string | undefined, place: string, line: number) {
    if (name !== undefined && !known[kind].includes(name)) {
      yield error(line, `Unknown ${kind} "${name}" in ${place}${didYouMean(name, known[kind])}`);
    }
  }
  function* guard(condition: Condition | undefined, place: string, line: number) {
    if (!condition?.expression) yield* named('guard', condition?.name, place, line);
  }
  function* action({ name, argument }: Action, place: string, line: number) {
    yield* named('action', name, place, line);
    if ((name === 'emit' || AUDIENCES.has(name)) && !argument)
      yield error(line, `In ${place}, ${name} needs a name between brackets`);
    if (name === CANCEL && !outline.compensation)
      yield error(line, `In ${place}, cancel() needs a "compensation" section`);
    if (name === 'emit' && outline.commands.some((command) => command.name === argument))
      yield error(line, `In ${place}, write ${argument}() to emit that command with its data`);
  }

  if (outline.compensation) {
    const { during, undo, line } = outline.compensation;
    yield* state(during, line);
    for (const each of undo) yield* state(each.state, each.line);
    if (!cancelTransition(outline)) yield error(line, 'A compensation needs a transition "(any) -> STATE: on cancel"');
    if (undo[0] && behaviour.undoing)
      yield error(undo[0].line, 'This process plans its own undoing, and takes no "undo"');
  }
  for (const { name, line } of outline.guards) {
    if (Object.hasOwn(behaviour.guards, name)) yield error(line, `The process already has a guard "${name}"`);
  }
  for (const { name, line } of outline.commands) {
    if (ENGINE_ACTIONS.includes(name) || behaviour.tasks.includes(name))
      yield error(line, `There is already an action "${name}"`);
  }

  for (const { from, to, event, guard: condition, actions, line } of outline.transitions) {
    const place = `${from ?? '(any)'} -> ${to}`;
    yield* state(from, line);
    yield* state(to, line);
    yield* guard(condition, place, line);
    for (const each of actions) yield* action(each, place, line);
    if (event && RESERVED_EVENTS.has(spellingOf(event))) yield error(line, `In ${place}, "${event}" is reserved`);
  }
  for (const { state: name, timer, line } of outline.timers) {
    const place = `the timer of ${name ?? '(any)'}`;
    yield* guard(timer.guard, place, line);
    yield* state(name, line);
    yield* named('date', timer.date, place, line);
    yield* 'to' in timer.outcome ? state(timer.outcome.to, line) : action(timer.outcome, place, line);
  }
}

/** Finds the values that nothing sets, and those of an event that are read where there is no event. */
export function* checkValues(outline: Outline): Generator<Finding> {
  const remembered = rememberedNames(outline);
  for (const { value, line } of expressionsOf(outline)) {
    for (const { root, path } of fieldsIn(value)) {
      const [name = ''] = path;
      if (root === 'event' || remembered.includes(name)) continue;
      yield error(line, `Nothing under "remember" sets cycle.${name}${didYouMean(name, remembered)}`);
    }
  }
  for (const { name, line } of outline.commands.flatMap(({ data }) => data)) {
    if (TAKEN_FIELDS.has(name)) yield error(line, `Messages have a field "${name}" of their own: choose another name`);
  }

  function* eventless(where: string, line: number, guard: Condition | undefined, actions: string[]) {
    const read = [
      guard?.expression ?? outline.guards.find(({ name }) => name === guard?.name)?.value ?? [],
      ...outline.commands.flatMap(({ name, data }) => (actions.includes(name) ? data.map(({ value }) => value) : [])),
    ];
    const field = read
      .flat()
      .flatMap(fieldsIn)
      .find(({ root }) => root === 'event');
    if (field) yield error(line, `${where} has no event, and cannot read ${nameOf(field)}: set it under "remember"`);
  }
  for (const { event, guard, actions, line } of outline.transitions) {
    if (!event) yield* eventless('An automatic transition', line, guard, namesOf(actions));
  }
  for (const { timer, line } of outline.timers) {
    yield* eventless('A timer', line, timer.guard, 'to' in timer.outcome ? [] : [timer.outcome.name]);
  }
  for (const { action, line } of outline.compensation?.undo ?? [])
    yield* eventless('Undoing', line, undefined, [action]);
}
