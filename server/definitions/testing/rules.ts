import { decide } from '../../engine/decide';
import { parseDefinition } from '../../engine/parse';
import { plainBehaviour } from '../../processes/plain';

export function defined(source: string) {
  const { definition, findings } = parseDefinition('loan', source, plainBehaviour);
  if (!definition) throw new Error(JSON.stringify(findings));
  return definition;
}

/** A process that waits for an answer, under these timers. */
export const chasing = (timers: string[], waiting = 'WAITING') => `
states: [NEW, ${waiting}, DONE]
transitions:
  NEW -> ${waiting}: on ask
  ${waiting} -> DONE: on answer
timers:
  - NEW timeout 90d -> escalate(idle)
${timers.map((timer) => `  - ${waiting} timeout ${timer}`).join('\n')}
`;

/** One cycle in memory. `send` gives the event's effect, or why it had none. */
export function cycleOf(source: string) {
  const cycle = {
    definition: defined(source),
    snapshot: undefined,
    dueAt: null,
    send(name: string, data?: unknown, at = 0) {
      const decision = decide(cycle.definition, cycle.snapshot, { name, at, data }, at);
      if (!decision.changed) return decision;
      Object.assign(cycle, { snapshot: decision.snapshot, dueAt: decision.dueAt });
      return decision.effect;
    },
    runUntil(end: number, from = 0) {
      while (cycle.dueAt !== null && cycle.dueAt <= end) cycle.send('timeout', undefined, Math.max(cycle.dueAt, from));
    },
  };
  return cycle;
}
