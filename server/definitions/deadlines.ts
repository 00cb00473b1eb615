// A definition with other deadlines, for a what-if that needs no file.
import { Refusal } from '../auth/refusal';
import { parseDuration } from '../engine/notation';
import { didYouMean } from '../engine/suggest';
import type { Definition, State } from '../engine/types';

/** By state, a duration in place of its deadline's (`3d`), or a move of the deadline (`+2d`, `-12h`). */
export type Deadlines = Record<string, string>;

function changeOf(state: string, written: string): { sign?: number; ms: number } {
  const [, sign, duration = ''] = /^\s*([+-])?\s*(.*?)\s*$/s.exec(written) ?? [];
  try {
    return { sign: sign ? Number(`${sign}1`) : undefined, ms: parseDuration(duration.toLowerCase()) };
  } catch (error) {
    throw new Refusal(400, `The deadline of ${state}: ${(error as Error).message}.`);
  }
}

export function checkDeadlines(deadlines: Deadlines, definitions: Definition[]): void {
  const timed = new Set(
    definitions.flatMap(({ states }) =>
      [...states.values()].flatMap(({ name, timers }) => (timers.some(({ principal }) => principal) ? name : [])),
    ),
  );
  for (const [state, written] of Object.entries(deadlines)) {
    const hint = didYouMean(state, timed) || `: those that have one are ${[...timed].join(', ') || 'none'}.`;
    if (!timed.has(state)) throw new Refusal(400, `There is no state ${state} with a deadline${hint}`);
    changeOf(state, written);
  }
}

/** The timers that are written from the deadline, such as `7d + 23d`, go with it. */
function retimed(state: State, written: string): State {
  const deadline = state.timers.find(({ principal }) => principal);
  const { sign, ms } = changeOf(state.name, written);
  const timers = state.timers.map((timer) => {
    if (timer.date !== deadline?.date || timer.afterMs !== deadline?.afterMs) return timer;
    return sign ? { ...timer, offsetMs: timer.offsetMs + sign * ms } : { ...timer, afterMs: ms };
  });
  return { ...state, timers };
}

export function withDeadlines(definition: Definition, deadlines: Deadlines): Definition {
  const states = new Map(definition.states);
  for (const [name, written] of Object.entries(deadlines)) {
    const state = states.get(name);
    if (state) states.set(name, retimed(state, written));
  }
  return { ...definition, states, initial: states.get(definition.initial.name) ?? definition.initial };
}
