import { z } from 'zod';
import { kafkaConnection, kafkaTopic } from '../outbox/settings';
import { duration, listOf, word } from '../runtime/setting-values';

/** OpenAS2's `module.MessageFileModule.filename`, below its `storageBaseDir`. */
const OPENAS2_LAYOUT = '{sender}-{receiver}/inbox/{messageId}';

function isPattern(text: string): boolean {
  const fields: string[] = text.match(/\{(sender|receiver|messageId)\}/g) ?? [];
  return text.split(/[{}]/).length === fields.length * 2 + 1 && new Set(fields).size === fields.length;
}

const folder = z.strictObject({
  path: word,
  pattern: word
    .refine(isPattern, 'may hold {sender}, {receiver} and {messageId}, once each, and *')
    .refine((text) => !text.split('/').includes(''), 'is a path below the folder, with no / at either end')
    .default(OPENAS2_LAYOUT),
  stableFor: duration.prefault('5s'),
  watchFor: duration.prefault('1h'),
});

const events = kafkaConnection.extend({ topic: kafkaTopic, group: word.default('edicycle') });

/** A folder or a topic may be given by its name alone. */
const named = (key: string) => (value: unknown) => (typeof value === 'string' ? { [key]: value } : value);

export const gatewaySettings = {
  inbox: listOf(z.preprocess(named('path'), folder)).default([]),
  erpEvents: z.preprocess((value) => (value ? named('topic')(value) : undefined), events.optional()).optional(),
};

export type InboxFolder = z.output<typeof folder>;
export type ErpEvents = z.output<typeof events>;

export function hasErpTopic(settings: { erpEvents?: ErpEvents }): boolean {
  return settings.erpEvents !== undefined;
}
