import { stateOf } from './timers';
import type { Definition, Effect, Escalation, Message } from './types';

export const ESCALATION_PREFIX = 'edi.escalation.';

export function escalationMessage(
  definition: Definition,
  escalation: Escalation,
  state: string,
  partner?: string,
): Message {
  const { reason, level, audience, subject, detail } = escalation;
  return {
    type: definition.channels.get(reason) ?? `${ESCALATION_PREFIX}${definition.channel}.${reason}`,
    data: { reason, level, audience, partner, state, subject, detail },
  };
}

/** What the message says of its escalation. Nothing for a command. */
export const escalationIn = ({ data }: Message) =>
  'reason' in data && 'level' in data && 'audience' in data
    ? (data as Pick<Escalation, 'reason' | 'level' | 'audience'>)
    : undefined;

/** All that an event emitted: a domain event for each state entered, then its commands and escalations. */
export function emittedBy(definition: Definition, effect: Effect): Message[] {
  const entries = effect.entered.map(({ state, note }, index) => ({
    type: stateOf(definition, state).channel,
    data: { state, from: effect.entered[index - 1]?.state ?? effect.from ?? null, note },
  }));
  const messages = effect.messages ? [...entries, ...effect.messages] : entries;
  return effect.backfill ? messages.map(({ type, data }) => ({ type, data: { ...data, backfill: true } })) : messages;
}
