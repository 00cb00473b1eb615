import { ESCALATION_PREFIX } from '../engine/messages';
import type { Definition } from '../engine/types';
import { matches } from '../outbox/routes';

const OURS = [
  'edi.invoices',
  'edi.command.*',
  'edi.dead-letter.*',
  'edi.document.*',
  'edi.escalation.document.*',
  'edi.interchange.*',
  'edi.outgoing.*',
];

function typesOf({ channel, channels, commands, states }: Definition): string[] {
  const actions = [...states.values()].flatMap(({ transitions, timers }) => [
    ...transitions.flatMap((transition) => transition.actions),
    ...timers.flatMap(({ outcome }) => ('name' in outcome ? outcome : [])),
  ]);
  return [
    ...channels.values(),
    ...[...states.values(), ...commands.values()].map((each) => each.channel),
    ...actions.flatMap(({ name, argument }) => (name === 'emit' && argument) || []),
    `${ESCALATION_PREFIX}${channel}.*`,
  ];
}

/** The patterns that no message could match, as when they are misspelt. */
export function idlePatterns(patterns: string[], definitions: Definition[]): string[] {
  const known = OURS.concat(definitions.flatMap(typesOf));
  return patterns.filter((pattern) => !known.some((type) => matches(type, pattern) || matches(pattern, type)));
}
