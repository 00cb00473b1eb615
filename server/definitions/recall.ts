// What a version would have kept of a cycle's past, had the cycle been on it from the start.
import { isDeepStrictEqual } from 'node:util';
import { DataFault } from '../engine/evaluate';
import { type Migration, renamed } from '../engine/migration';
import { eventNamed } from '../engine/parse';
import { remember } from '../engine/remember';
import { MIGRATE } from '../engine/reserved';
import type { Definition, Snapshot } from '../engine/types';
import { effectOf, type PastEvent } from './histories';

const undoneStates = ({ compensation }: Definition) => new Set(compensation?.undo.keys());

export const needsRecall = (from: Definition, to: Definition, states: Migration['states'] = {}): boolean =>
  !isDeepStrictEqual([from.memories, undoneStates(from)], [to.memories, undoneStates(to)]) ||
  (undoneStates(to).size > 0 && Object.keys(states).length > 0);

function rememberedOf(to: Definition, applied: PastEvent[]): Record<string, unknown> {
  let remembered: Record<string, unknown> = {};
  for (const { event } of applied) {
    const scope = { event: event.data, cycle: remembered };
    for (const memory of to.memories?.get(eventNamed(to, event.name) ?? '') ?? []) {
      try {
        const value = remember([memory], scope)[memory.name];
        if (value !== undefined) remembered = { ...remembered, [memory.name]: value };
      } catch (error) {
        // Nobody asked that event for the value, so it is not its fault.
        if (!(error instanceof DataFault)) throw error;
      }
    }
  }
  return remembered;
}

/** The states entered, under the names that earlier migrations have given them. */
function pathOf(applied: PastEvent[]): string[] {
  let path: string[] = [];
  for (const past of applied) {
    const { from = '', entered } = effectOf(past);
    const states = past.event.name === MIGRATE ? (past.event.data as Migration).states : undefined;
    const fresh = entered.slice(renamed(states, from) === from ? 0 : 1).map(({ state }) => state);
    path = [...path.map((state) => renamed(states, state)), ...fresh];
  }
  return path;
}

export function recall(
  to: Definition,
  { remembered }: Snapshot,
  history: PastEvent[],
  states: Migration['states'],
): Migration['recalled'] {
  const applied = history.filter((past) => effectOf(past).status === 'applied');
  const visited = pathOf(applied)
    .map((state) => renamed(states, state))
    .filter((state) => to.compensation?.undo.has(state));
  return {
    remembered: to.memories && { ...remembered, ...rememberedOf(to, applied) },
    visited: visited.length > 0 ? visited : undefined,
  };
}
