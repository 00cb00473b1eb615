// What would lose a cycle: a loop, a choice that cannot be made, a state with no way in.
import { error } from './checks';
import { spellingOf, writeCondition } from './notation';
import type { Finding, LineFinder, Outline } from './outline';
import { didYouMean } from './suggest';
import type { Condition, Definition, State } from './types';

export const successors = (state: State): string[] => [
  ...state.transitions.map(({ to }) => to),
  ...state.timers.flatMap(({ outcome }) => ('to' in outcome ? [outcome.to] : [])),
];

export function reachedFrom({ states }: Definition, ...starts: string[]): Set<string> {
  const reached = new Set(starts);
  for (const name of reached) {
    const state = states.get(name);
    for (const next of state ? successors(state) : []) reached.add(next);
  }
  return reached;
}

const textOf = (guard?: Condition): string => (guard ? ` ${writeCondition(guard)}` : '');

/** Two guards may exclude each other, so only a loop that one condition keeps going is sure. */
function* automaticLoops({ states }: Definition, outline: Outline): Generator<Finding> {
  const automatic = outline.transitions.filter(({ event }) => !event);
  const reported = new Set<string>();
  for (const condition of new Set(['', ...automatic.map(({ guard }) => textOf(guard))])) {
    const passes = (name: string) =>
      states.get(name)?.transitions.find(({ event, guard }) => !event && (!guard || textOf(guard) === condition))?.to;
    for (const { name, line } of outline.states) {
      const path = new Set<string>();
      let next: string | undefined = name;
      for (; next !== undefined && !path.has(next) && !reported.has(next); next = passes(next)) path.add(next);
      if (next !== name || path.size === 0) continue;
      for (const each of path) reported.add(each);
      const closing = automatic.findLast(({ from, to }) => path.has(from ?? name) && passes(from ?? name) === to);
      yield error(
        closing?.line ?? line,
        `Automatic transitions loop for ever${condition}: ${[...path, name].join(' -> ')}`,
      );
    }
  }
}

function* rivals({ events }: Definition, { transitions }: Outline): Generator<Finding> {
  const taken = new Map<string, string>();
  for (const { from = '(any)', to, event, guard, line } of transitions) {
    const trigger = `${from} ${event ? events.get(spellingOf(event)) : ''}\n`;
    const words = event ? `"${event}"` : 'automatic';
    const rival = taken.get(trigger + textOf(guard));
    const always = taken.get(trigger);
    if (rival === to) yield error(line, `From ${from}, ${words}${textOf(guard)} is written twice`);
    else if (rival) yield error(line, `From ${from}, ${words}${textOf(guard)} leads to both ${rival} and ${to}`);
    else if (always) yield error(line, `From ${from}, ${words} always leads to ${always}: put this guarded line first`);
    taken.set(trigger + textOf(guard), to);
  }
}

function* unknownEvents({ events }: Definition, outline: Outline, lineAt: LineFinder): Generator<Finding> {
  const named = [
    ...outline.remember,
    ...Object.keys(outline.aliases ?? {}).map((event) => ({ event, line: lineAt('aliases', event) })),
  ];
  for (const { event, line } of named) {
    if (!events.has(spellingOf(event)))
      yield error(line, `Unknown event "${event}"${didYouMean(event, events.keys())}`);
  }
}

export function* checkGaps(definition: Definition, outline: Outline, lineAt: LineFinder): Generator<Finding> {
  const { initial, compensation } = definition;
  const reached = reachedFrom(definition, initial.name, compensation?.during ?? initial.name);
  for (const { name, line } of outline.states) {
    if (!reached.has(name)) yield error(line, `State ${name} cannot be reached`);
  }
  yield* unknownEvents(definition, outline, lineAt);
}

export function* checkChoices(definition: Definition, outline: Outline): Generator<Finding> {
  yield* automaticLoops(definition, outline);
  yield* rivals(definition, outline);
}
