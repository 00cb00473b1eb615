import { writeOutcome, writeTiming, writeTrigger } from '../engine/notation';
import type { Definition } from '../engine/types';

/** Mermaid's own entity codes keep any text from being read as its syntax, or as HTML. */
const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N} _.,()+/-]/gu, (mark) => `#${mark.codePointAt(0)};`);

/** A state diagram. States get ids of their own, since a name may be one of Mermaid's words. */
export function toMermaid({ states, initial, compensation }: Definition): string {
  const all = [...states.values()];
  const idOf = (name: string) => `s${all.findIndex((state) => state.name === name) + 1}`;
  const arrow = (from: string, to: string, label: string) => `${from} --> ${idOf(to)}: ${escaped(label)}`;
  const fromAny = new Set(all.flatMap(({ transitions }) => transitions.filter(({ from }) => from === undefined)));
  const errors = all.filter(({ error }) => error).map(({ name }) => idOf(name));

  const lines = [
    ...all.map(({ name }) => `state "${escaped(name)}" as ${idOf(name)}`),
    ...(fromAny.size > 0 ? ['state "any state" as anywhere'] : []),
    `[*] --> ${idOf(initial.name)}`,
    ...all.flatMap(({ name, final, transitions, timers }) => {
      const id = idOf(name);
      const notes = timers.filter(({ outcome }) => !('to' in outcome));
      return [
        ...transitions.flatMap((each) => (each.from === undefined ? [] : arrow(id, each.to, writeTrigger(each)))),
        ...timers.flatMap((timer) =>
          'to' in timer.outcome ? arrow(id, timer.outcome.to, `after ${writeTiming(timer)}`) : [],
        ),
        ...notes.map((timer) => `${id}: ${escaped(`after ${writeTiming(timer)}, ${writeOutcome(timer)}`)}`),
        ...(final ? [`${id} --> [*]`] : []),
      ];
    }),
    ...[...fromAny].map((each) => arrow('anywhere', each.to, writeTrigger(each))),
    ...(compensation
      ? [
          arrow('anywhere', compensation.during, 'cancel, with steps to undo'),
          arrow(idOf(compensation.during), compensation.after, 'undone'),
        ]
      : []),
    ...(errors.length > 0
      ? ['classDef failed stroke:#b4231f,stroke-width:2px', `class ${errors.join(',')} failed`]
      : []),
  ];
  return `${['stateDiagram-v2', ...lines].join('\n  ')}\n`;
}
