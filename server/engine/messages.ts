import type { Definition, Effect, Escalation, Message } from './types';

export const ESCALATION_PREFIX = 'edi.escalation.';

/** `AckedByERP` becomes `acked-by-erp`, and `PO_SENT` `po-sent`. */
const channelWord = (state: string): string =>
  state
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .replaceAll('_', '-')
    .toLowerCase();

export const stateChannel = (definition: Definition, state: string): string =>
  `edi.${definition.channel}.${channelWord(state)}`;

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

/** All that an event emitted: a domain event for each state entered, then its commands and escalations. */
export function emittedBy(definition: Definition, effect: Effect): Message[] {
  const entries = effect.entered.map(({ state, note }, index) => ({
    type: stateChannel(definition, state),
    data: { state, from: effect.entered[index - 1]?.state ?? effect.from ?? null, note },
  }));
  const messages = effect.messages ? [...entries, ...effect.messages] : entries;
  return effect.backfill ? messages.map(({ type, data }) => ({ type, data: { ...data, backfill: true } })) : messages;
}
