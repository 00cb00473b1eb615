// Why an event is refused, for whoever sent it.
import type { Condition, Definition, State, Transition } from './types';

function inWords({ behaviour }: Definition, { name, expected }: Condition): string {
  if (!/^[\w-]+$/.test(name)) return `${expected ? 'if' : 'unless'} ${name}`;
  return `${expected ? 'if' : 'unless'} ${behaviour.meanings?.[name] ?? `its condition "${name}" holds`}`;
}

export function notAllowed(definition: Definition, state: State, event: string): string {
  const isInternal = (name: string) => definition.internal.has(name);
  const ways = state.transitions.flatMap(({ event: other, guard }) => {
    if (!other || isInternal(other)) return [];
    return guard ? `"${other}" ${inWords(definition, guard)}` : `"${other}"`;
  });
  const takes = [...new Set(ways)].join(', ');
  const refusal = `"${event}" is not allowed in ${state.name}`;
  if (state.error && state.transitions.some(({ event: other }) => other && isInternal(other))) {
    return `${refusal}, an error state that an operator can resolve${takes && `. It also takes ${takes}`}`;
  }
  return `${refusal}, which takes ${takes || 'no event'}`;
}

export function conditionsUnmet(definition: Definition, state: string, event: string, ways: Transition[]): string {
  const conditions = ways.flatMap(({ guard }) => (guard ? inWords(definition, guard) : []));
  return `"${event}" is not allowed now: ${state} takes it ${conditions.join(', or ').replace(/^if/, 'only if')}`;
}
