import { eventNamed, type Finding, loadDefinition } from '../engine/parse';
import type { Definition } from '../engine/types';
import { behaviourOf } from '../processes/index';
import { builtInOffer, parseOwn } from '../runtime/definitions';

/** What a replacement leaves out of the built-in definition, though the process's code counts on it. */
function omissions(own: Definition, builtIn: Definition): Finding[] {
  const names = (events: Iterable<string>) => [...new Set(events)].map((event) => `"${event}"`);
  const lacking = [
    [
      'events, so documents and steps that bring them are refused',
      names([...builtIn.events.values()].filter((event) => !eventNamed(own, event))),
    ],
    [
      'facts, so they are refused when they come out of turn',
      names(
        [...builtIn.facts].filter((event) => eventNamed(own, event) && !own.facts.has(eventNamed(own, event) ?? '')),
      ),
    ],
    [
      'states, which its pages and pipeline go by',
      [...builtIn.states.keys()].filter((state) => !own.states.has(state)),
    ],
  ] as const;
  return lacking.flatMap(([what, missing]) =>
    missing.length > 0
      ? {
          severity: 'warning',
          line: 1,
          message: `This replaces the built-in ${own.name} and lacks some of its ${what}: ${missing.join(', ')}`,
        }
      : [],
  );
}

/** The process's name decides the guards and actions that a definition may use, and what it replaces. */
export function checkDefinition(name: string, source: string): { definition?: Definition; findings: Finding[] } {
  const behaviour = behaviourOf(name);
  const { definition, findings } = parseOwn(name, source);
  const builtIn = definition && builtInOffer(name);
  if (!definition || !builtIn || builtIn.source === source) return { definition, findings };
  return {
    definition,
    findings: [...omissions(definition, loadDefinition(name, builtIn.source, behaviour)), ...findings],
  };
}
