import { checkNames, checkShape } from './checks';
import { spellingOf } from './notation';
import { type Finding, type Outline, readOutline } from './outline';
import { CREATE, RESERVED_EVENTS } from './reserved';
import type { Behaviour, Definition, State, Timer, Transition } from './types';

export type { Finding };

/** "on cancel command" is the event `cancel`, under either spelling. */
const withoutCommand = (event: string): string => event.replace(/ command$/i, '');

function eventsOf(outline: Outline): Map<string, string> {
  const events = new Map<string, string>();
  const written = [
    CREATE,
    ...RESERVED_EVENTS,
    ...outline.facts,
    ...(outline.opens ?? []),
    ...outline.transitions.flatMap(({ event }) => event ?? []),
  ];
  for (const event of written) {
    const name = events.get(spellingOf(withoutCommand(event))) ?? withoutCommand(event);
    events.set(spellingOf(event), name).set(spellingOf(name), name);
  }
  for (const [event, aliases] of Object.entries(outline.aliases)) {
    for (const alias of aliases) events.set(spellingOf(alias), events.get(spellingOf(event)) ?? event);
  }
  return events;
}

function timersOf(outline: Outline, state: string): Timer[] {
  const rungs = new Map<string, number>();
  return outline.timers
    .filter((entry) => entry.state === state)
    .sort((a, b) => a.timer.afterMs - b.timer.afterMs)
    .map(({ timer }) => {
      const ladder = JSON.stringify(timer.outcome);
      const level = (rungs.get(ladder) ?? 0) + 1;
      rungs.set(ladder, level);
      return { ...timer, level };
    });
}

function statesOf(outline: Outline, transitions: Transition[]): State[] {
  const fromAnyState = transitions.filter(({ from }) => from === undefined);
  return outline.states.map(({ name, error, awaits, final: declaredFinal }, index) => {
    const own = transitions.filter(({ from }) => from === name);
    const timers = timersOf(outline, name);
    const final = declaredFinal ?? (index > 0 && own.length === 0 && timers.length === 0);
    return {
      name,
      error,
      final,
      cutShort: final && fromAnyState.some(({ to }) => to === name),
      awaits: awaits ?? own.find(({ event }) => event)?.event,
      transitions: final ? own : [...own, ...fromAnyState.filter(({ to }) => to !== name)],
      timers,
    };
  });
}

function assemble<Data>(name: string, outline: Outline, behaviour: Behaviour<Data>): Definition<Data> | undefined {
  const events = eventsOf(outline);
  const named = (event: string): string => events.get(spellingOf(event)) ?? event;
  const transitions = outline.transitions.map(({ line: _, ...rest }) => ({
    ...rest,
    event: rest.event && named(rest.event),
  }));
  const states = statesOf(outline, transitions);
  const [initial] = states;
  if (!initial) return undefined;
  const leavingInitial = transitions.flatMap(({ from, event }) => (from === initial.name && event) || []);
  return {
    name,
    channel: outline.channel ?? name,
    initial,
    states: new Map(states.map((state) => [state.name, state])),
    events,
    opening: new Set([CREATE, ...(outline.opens?.map(named) ?? leavingInitial)]),
    facts: new Set(outline.facts.map(named)),
    channels: new Map(Object.entries(outline.channels)),
    behaviour,
  };
}

/** Gives the definition only if no finding is an error. */
export function parseDefinition<Data>(
  name: string,
  source: string,
  behaviour: Behaviour<Data>,
): { definition?: Definition<Data>; findings: Finding[] } {
  const { outline, findings } = readOutline(source);
  if (findings.length === 0) findings.push(...checkNames(outline, behaviour));
  const definition = findings.length === 0 ? assemble(name, outline, behaviour) : undefined;
  if (definition) findings.push(...checkShape(definition, outline));
  findings.sort((a, b) => a.line - b.line);
  return findings.some(({ severity }) => severity === 'error') ? { findings } : { definition, findings };
}

/** The name of an event in a definition, however it was spelled. */
export const eventNamed = (definition: Definition, spelling: string): string | undefined =>
  definition.events.get(spelling) ?? definition.events.get(spellingOf(spelling));
