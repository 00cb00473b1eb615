import { cancelTransition, checkNames, checkValues, expressionsOf } from './checks';
import { spellingOf, withoutCommand } from './notation';
import { type Finding, type Outline, readOutline } from './outline';
import { kindsIn } from './remember';
import { AUDIENCES, CREATE, FINISH_STEP, RESERVED_EVENTS } from './reserved';
import { checkChoices, checkGaps } from './shape';
import { ladderOf } from './timers';
import type { Behaviour, Condition, Definition, Memory, State, Timer, Transition } from './types';
import { warningsOf } from './warnings';

export type { Finding };

function eventsOf(outline: Outline): Map<string, string> {
  const events = new Map<string, string>();
  const written = [
    CREATE,
    ...RESERVED_EVENTS,
    ...(outline.facts ?? []),
    ...(outline.opens ?? []),
    ...(outline.internal ?? []),
    ...outline.transitions.flatMap(({ event }) => event ?? []),
  ];
  for (const event of written) {
    const name = events.get(spellingOf(withoutCommand(event))) ?? withoutCommand(event);
    events.set(spellingOf(event), name).set(spellingOf(name), name);
  }
  for (const [event, aliases] of Object.entries(outline.aliases ?? {})) {
    for (const alias of aliases) events.set(spellingOf(alias), events.get(spellingOf(event)) ?? event);
  }
  return events;
}

/** Gives a guard that the definition names its expression. */
function resolved<Guarded extends { guard?: Condition }>(guarded: Guarded, { guards }: Outline): Guarded {
  const named = guards.find(({ name }) => name === guarded.guard?.name);
  return named ? { ...guarded, guard: { ...guarded.guard, expression: named.value } } : guarded;
}

function memoriesOf(outline: Outline, named: (event: string) => string): Definition['memories'] {
  if (outline.remember.length === 0) return undefined;
  const kinds = new Map([
    ...expressionsOf(outline).flatMap(({ value }) => kindsIn(value)),
    ...outline.timers.flatMap(({ timer }) => (timer.date ? [[timer.date, 'date'] as const] : [])),
  ]);
  const memories = new Map<string, Memory[]>();
  for (const { event, values } of outline.remember) {
    const own = values.map(({ name, value }) => ({ name, value, kind: kinds.get(name) }));
    memories.set(named(event), [...(memories.get(named(event)) ?? []), ...own]);
  }
  return memories;
}

function timersOf(written: Outline['timers'], outline: Outline): Timer[] {
  const rungs = new Map<string, number>();
  return written
    .toSorted((a, b) => a.timer.afterMs + a.timer.offsetMs - (b.timer.afterMs + b.timer.offsetMs))
    .map(({ state, timer }) => {
      const level = (rungs.get(ladderOf(timer)) ?? 0) + 1;
      rungs.set(ladderOf(timer), level);
      const act = 'to' in timer.outcome ? undefined : timer.outcome.name;
      const chases = !act || AUDIENCES.has(act) || act === 'emit' || outline.commands.some(({ name }) => name === act);
      return {
        ...resolved(timer, outline),
        name: `${ladderOf(timer)} ${level}`,
        level,
        principal: chases && level === 1 && timer.offsetMs === 0 && state !== undefined,
        ofAnyState: state === undefined,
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
  return outline.states.map(({ name, error, awaits, final: declaredFinal, cancelled }, index) => {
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
      cutShort: final && (cancelled ?? fromAnyState.some(({ to }) => to === name)),
      awaits: awaits ?? (compensating ? FINISH_STEP : own.find(({ event }) => event)?.event),
      transitions: takesAny ? [...own, ...fromAnyState.filter(({ to }) => to !== name)] : own,
      timers: timersOf(
        outline.timers.filter(({ state }) => state === name || (takesAny && state === undefined)),
        outline,
      ),
    };
  });
}

function assemble<Data>(name: string, outline: Outline, behaviour: Behaviour<Data>): Definition<Data> | undefined {
  const events = eventsOf(outline);
  const named = (event: string): string => events.get(spellingOf(event)) ?? event;
  const transitions = outline.transitions.map(({ line: _, ...rest }) => ({
    ...resolved(rest, outline),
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
    facts: new Set(outline.facts?.map(named)),
    internal: new Set([...RESERVED_EVENTS, ...(outline.internal ?? []).map(named)]),
    compensation: outline.compensation && {
      during: outline.compensation.during,
      after: cancelTransition(outline)?.to ?? '',
      undo: new Map(outline.compensation.undo.map(({ state, action }) => [state, action])),
    },
    channels: new Map(Object.entries(outline.channels ?? {})),
    memories: memoriesOf(outline, named),
    commands: new Map(
      outline.commands.map(({ name, channel = `edi.command.${name}`, data }) => [
        name,
        { channel, data: data.map(({ line: _, ...field }) => field) },
      ]),
    ),
    behaviour,
  };
}

/** Gives the definition only if no finding is an error. */
export function parseDefinition<Data>(
  name: string,
  source: string,
  behaviour: Behaviour<Data>,
): { definition?: Definition<Data>; findings: Finding[] } {
  const { outline, findings, declared, lineAt } = readOutline(source);
  if (declared) findings.push(...checkNames(outline, behaviour), ...checkValues(outline));
  const definition = declared ? assemble(name, outline, behaviour) : undefined;
  if (definition) {
    // What seems to be missing may stand on a line that is at fault.
    if (findings.length === 0)
      findings.push(...checkGaps(definition, outline, lineAt), ...warningsOf(definition, outline));
    findings.push(...checkChoices(definition, outline));
  }
  findings.sort((a, b) => a.line - b.line);
  return findings.some(({ severity }) => severity === 'error') ? { findings } : { definition, findings };
}

/** A stored version was checked in its day, and must go on loading when the checks grow stricter. */
export function loadDefinition<Data>(name: string, source: string, behaviour: Behaviour<Data>): Definition<Data> {
  const { outline, findings } = readOutline(source);
  const definition = findings.length === 0 ? assemble(name, outline, behaviour) : undefined;
  if (!definition) throw new Error(`A stored version of ${name} does not load: ${findings[0]?.message}`);
  return definition;
}

/** The same for two sources that differ only in comments, spacing, or the order of sections. */
export const meaningOf = (source: string): string =>
  JSON.stringify(
    Object.entries(readOutline(source).outline).sort(([a], [b]) => a.localeCompare(b)),
    (key, value) => (key === 'line' && typeof value === 'number' ? undefined : value),
  );

/** The name of an event in a definition, however it was spelled. */
export const eventNamed = (definition: Definition, spelling: string): string | undefined =>
  definition.events.get(spelling) ?? definition.events.get(spellingOf(spelling));
