// Which states there are ways between, and the cell of a grid that each state takes.
import { CANCEL, TIMEOUT } from '../engine/reserved';
import type { Condition, Definition, State } from '../engine/types';
import type { Move } from './types';

interface Way extends Move {
  causes: string[];
}

export interface Cell {
  column: number;
  /** The main line is row 0. */
  row: number;
}

const guarded = (cause: string, guard?: Condition) =>
  guard ? `${cause} ${guard.expected ? 'if' : 'unless'} ${guard.name}` : cause;

function exitsOf({ transitions, timers }: State) {
  return [
    ...transitions.map(({ from, to, event, guard }) => ({
      to,
      any: from === undefined,
      cause: guarded(event ?? 'automatic', guard),
    })),
    ...timers.flatMap(({ outcome, guard }) =>
      'to' in outcome ? { to: outcome.to, any: false, cause: guarded('timeout', guard) } : [],
    ),
  ];
}

/** A move that was taken from any state gets a way of its own, so that the path has no gap. */
export function waysOf({ states, compensation }: Definition, taken: Move[]) {
  const ways = new Map<string, Way>();
  const fromAny = new Map<string, Set<string>>();
  function add(from: string, to: string, ...causes: string[]) {
    const key = JSON.stringify([from, to]);
    ways.set(key, { from, to, causes: [...new Set([...(ways.get(key)?.causes ?? []), ...causes])] });
  }
  const addFromAny = (to: string, cause: string) => fromAny.set(to, (fromAny.get(to) ?? new Set<string>()).add(cause));

  for (const state of states.values()) {
    for (const { to, any, cause } of exitsOf(state)) {
      if (any) addFromAny(to, cause);
      else add(state.name, to, cause);
    }
  }
  if (compensation) {
    addFromAny(compensation.during, CANCEL);
    add(compensation.during, compensation.after, 'undone');
  }
  const own = [...ways.values()];
  for (const { from, to } of taken) if (states.has(from) && states.has(to)) add(from, to);
  return { own, all: [...ways.values()], fromAny };
}

/** Not the way that a cycle takes when its awaited step never comes, nor that of a late fact out of a final state. */
function isForward({ final, awaits = TIMEOUT }: State, { causes }: Way): boolean {
  return !final && (awaits === TIMEOUT || causes.some((cause) => !cause.startsWith('timeout')));
}

/** The longest way forward from the start that meets no error and no undoing. The state declared first wins a tie. */
export function mainLineOf({ states, initial, compensation }: Definition, ways: Way[]): string[] {
  const usual = [...states.values()].filter(
    ({ name, error, cutShort }) => !error && !cutShort && name !== compensation?.during,
  );
  const longest = new Map<string, string[]>();
  function from(name: string): string[] {
    const known = longest.get(name);
    if (known) return known;
    // A way back to a state that is being explored adds nothing.
    longest.set(name, []);
    const state = states.get(name);
    const targets = new Set(ways.flatMap((way) => (way.from === name && state && isForward(state, way) ? way.to : [])));
    const onward = usual.filter((next) => targets.has(next.name)).map((next) => from(next.name));
    const line = [name, ...onward.reduce((best, each) => (each.length > best.length ? each : best), [])];
    longest.set(name, line);
    return line;
  }
  return from(initial.name);
}

/** A side state stands under the state that leads to it, or after the side state that does. */
export function cellsOf({ states }: Definition, main: string[], ways: Way[]): Map<string, Cell> {
  const cells = new Map(main.map((name, column) => [name, { column, row: 0 }]));
  const waiting = (name: string) => ways.flatMap(({ from, to }) => (from === name && !cells.has(to) ? to : []));
  const isFree = ({ column, row }: Cell) =>
    column >= 0 && ![...cells.values()].some((cell) => cell.column === column && cell.row === row);

  function place(name: string, wanted: Cell) {
    for (let { row } = wanted; !cells.has(name); row++) {
      const cell = [0, 1, -1].map((shift) => ({ column: wanted.column + shift, row })).find(isFree);
      if (cell) cells.set(name, cell);
    }
  }
  function spread() {
    for (const [name, { column, row }] of cells) {
      for (const next of waiting(name)) place(next, row === 0 ? { column, row: 1 } : { column: column + 1, row });
    }
  }

  for (const [column, name] of main.entries()) {
    for (const first of waiting(name).slice(0, 1)) place(first, { column, row: 1 });
  }
  spread();
  // What only an any-state transition reaches stands near the end, as another ending.
  const hasNoWayIn = (name: string) => !ways.some(({ to }) => to === name);
  for (const name of [...[...states.keys()].filter(hasNoWayIn), ...states.keys()]) {
    if (cells.has(name)) continue;
    const leadsOn = ways.some(({ from }) => from === name);
    place(name, { column: Math.max(0, main.length - (leadsOn ? 2 : 1)), row: 1 });
    spread();
  }
  return cells;
}
