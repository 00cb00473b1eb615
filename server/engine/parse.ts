import { cancelTransition, checkNames, checkShape } from './checks';
import { spellingOf, withoutCommand } from './notation';
import { type Finding, type Outline, readOutline } from './outline';
import { AUDIENCES, CREATE, FINISH_STEP, RESERVED_EVENTS } from './reserved';
import { ladderOf } from './timers';
import type { Behaviour, Definition, State, Timer, Transition } from './types';

export type { Finding };

function eventsOf(outline: Outline): Map<string, string> {
  const events = new Map<string, string>();
  const written = [
    CREATE,
    ...RESERVED_EVENTS,
    ...outline.facts,
    ...(outline.opens ?? []),
    ...(outline.internal ?? []),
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

function timersOf(written: Outline['timers']): Timer[] {
  const rungs = new Map<string, number>();
  return written
    .toSorted((a, b) => a.timer.afterMs + a.timer.offsetMs - (b.timer.afterMs + b.timer.offsetMs))
    .map(({ state, timer }) => {
      const level = (rungs.get(ladderOf(timer)) ?? 0) + 1;
      rungs.set(ladderOf(timer), level);
      const chases = 'to' in timer.outcome || AUDIENCES.has(timer.outcome.name) || timer.outcome.name === 'emit';
      return {
        ...timer,
        name: `${ladderOf(timer)} ${level}`,
        level,
        principal: chases && level === 1 && timer.offsetMs === 0 && state !== undefined,
      };
    });
}

/** `AckedByERP` becomes `acked-by-erp`, and `PO_SENT` `po-sent`. */
const channelWord = (state: string): string =>
  state
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .replaceAll('_', '-')
    .toLowerCase();

function statesOf(channel: string, outline: Outline, transitions: Transition[]): State[] {
  const fromAnyState = transitions.filter(({ from }) => from === undefined);
  return outline.states.map(({ name, error, awaits, final: declaredFinal }, index) => {
    const own = transitions.filter(({ from }) => from === name);
    const compensating = name === outline.compensation?.during;
    const waits = index === 0 || compensating || own.length > 0 || outline.timers.some(({ state }) => state === name);
    const final = declaredFinal ?? !waits;
    const takesAny = !final && !compensating;
    return {
      name,
      channel: `edi.${channel}.${channelWord(name)}`,
      error,
      final,
      cutShort: final && fromAnyState.some(({ to }) => to === name),
      awaits: awaits ?? (compensating ? FINISH_STEP : own.find(({ event }) => event)?.event),
      transitions: takesAny ? [...own, ...fromAnyState.filter(({ to }) => to !== name)] : own,
      timers: timersOf(outline.timers.filter(({ state }) => state === name || (takesAny && state === undefined))),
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
  const channel = outline.channel ?? name;
  const states = statesOf(channel, outline, transitions);
  const [initial] = states;
  if (!initial) return undefined;
  const leavingInitial = transitions.flatMap(({ from, event }) => (from === initial.name && event) || []);
  return {
    name,
    channel,
    initial,
    states: new Map(states.map((state) => [state.name, state])),
    events,
    opening: new Set([CREATE, ...(outline.opens?.map(named) ?? leavingInitial)]),
    facts: new Set(outline.facts.map(named)),
    internal: new Set([...RESERVED_EVENTS, ...(outline.internal ?? []).map(named)]),
    compensation: outline.compensation && {
      during: outline.compensation.during,
      after: cancelTransition(outline)?.to ?? '',
      undo: new Map(Object.entries(outline.compensation.undo ?? {})),
    },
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
