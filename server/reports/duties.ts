// Who answers for what, by each process's own vocabulary.
import { CREATE, RESERVED_EVENTS } from '../engine/reserved';
import type { Definition } from '../engine/types';
import { builtInProcesses } from '../processes';

export type Role = 'buyer' | 'supplier';

const BOTH: Role[] = ['buyer', 'supplier'];

const builtIn = ({ name }: Definition) => builtInProcesses.find((process) => process.name === name);

function takersOf(definition: Definition, event: string): Role[] {
  const process = builtIn(definition);
  // A user's definition does not say whose step it is, so it counts for each party that the cycle names.
  if (!process) return BOTH;
  const { by, internal } = process.vocabulary.steps[event] ?? {};
  return !internal && (by === 'buyer' || by === 'supplier') ? [by] : [];
}

/** The parties that must take the state's next step by a deadline. */
export function owersOf(definition: Definition, name: string): Role[] {
  const state = definition.states.get(name);
  if (!state?.awaits || state.final || name === definition.compensation?.during) return [];
  return state.timers.some(({ principal }) => principal) ? takersOf(definition, state.awaits) : [];
}

/** Several states may await one step. Its verdicts are all kept under the first of them in which it is owed. */
export function judgedUnder(definition: Definition, name: string): string {
  const step = definition.states.get(name)?.awaits;
  const alike = [...definition.states.values()].filter(({ awaits }) => awaits === step);
  return alike.find((state) => owersOf(definition, state.name).length > 0)?.name ?? name;
}

/** Whether the move leaves the awaited step undone, as an approval, a dispute or an instalment leaves a payment. */
export function fallsShort(definition: Definition, from: string, event: string, to: string): boolean {
  if (builtIn(definition)?.vocabulary.states[to]?.short) return true;
  const [awaited, next] = [definition.states.get(from)?.awaits, definition.states.get(to)];
  return event !== awaited && (next?.error === true || next?.awaits === awaited);
}

export const hasOwedSteps = (definition: Definition): boolean =>
  [...definition.states.keys()].some((state) => owersOf(definition, state).length > 0);

/** The parties of which an event is a sign of life. */
export function sendersOf(definition: Definition, event: string, opening: boolean): Role[] {
  if (event === CREATE || RESERVED_EVENTS.has(event)) return [];
  const takers = takersOf(definition, event);
  return opening && takers.length === 0 ? BOTH : takers;
}

export const rejectionsOf = (definition: Definition): string[] =>
  builtIn(definition)?.rejections ?? [...definition.states.values()].flatMap(({ name, error }) => (error ? name : []));

export const isFiling = (definition: Definition, event: string): boolean =>
  builtIn(definition)?.filing?.includes(event) ?? false;
