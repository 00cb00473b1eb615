import { z } from 'zod';
import { count, duration, listOf, section, variable, word, yesOrNo } from '../runtime/setting-values';

const typePattern = word.regex(/^[^*]*\*?$/, 'a * may only stand at the end, as in edi.escalation.*');
const someTypes = listOf(typePattern).refine((types) => types.length > 0, 'list what it takes, as in [edi.invoices]');

const filters = {
  partners: listOf(word).optional(),
  audience: listOf(z.enum(['partner', 'operator', 'ticket'])).optional(),
};

export const kafkaConnection = z.strictObject({
  brokersEnv: variable.default('KAFKA_BROKERS'),
  tls: yesOrNo.default(false),
  sasl: z
    .strictObject({
      mechanism: z.enum(['plain', 'scram-sha-256', 'scram-sha-512']),
      usernameEnv: variable,
      passwordEnv: variable,
    })
    .optional(),
});

export const kafkaTopic = word.regex(/^[\w.-]{1,249}$/, "a topic's name has only letters, digits, '.', '_' and '-'");

const kafka = kafkaConnection.extend({
  kind: z.literal('kafka'),
  types: someTypes,
  ...filters,
  topic: kafkaTopic.optional(),
});

const webhook = z.strictObject({
  kind: z.literal('webhook'),
  types: someTypes,
  ...filters,
  urlEnv: variable,
  secretEnv: variable,
});

const address = word.pipe(z.email({ pattern: z.regexes.html5Email, error: 'expected a mail address' }));
const smtp = z.strictObject({
  kind: z.literal('smtp'),
  types: listOf(typePattern).default([]),
  ...filters,
  urlEnv: variable.default('SMTP_URL'),
  from: address,
  fromName: word.optional(),
  to: listOf(address).default([]),
  language: z.enum(['en', 'fr']).default('en'),
});

const folder = z.strictObject({
  kind: z.literal('folder'),
  types: someTypes.default(['edi.outgoing.*']),
  ...filters,
  path: word,
});

const destination = z.discriminatedUnion(
  'kind',
  [kafka, webhook, smtp, folder],
  'expected kafka, webhook, smtp or folder',
);

const NAME = "a destination's name has only letters, digits, '.', '_' and '-'";

export const outboxSettings = {
  destinations: section(z.record(z.string().regex(/^[\p{L}\d._-]{1,100}$/u), destination, NAME)),
  deliveries: section(
    z.strictObject({
      attempts: count.default(15),
      firstRetry: duration.prefault('5s'),
      longestRetry: duration.prefault('1h'),
      timeout: duration.prefault('15s'),
      keep: duration.prefault('365d'),
      privateWebhooks: yesOrNo.default(false),
      reminders: section(
        z.strictObject({ gather: duration.prefault('5m'), every: duration.prefault('1d'), orders: count.default(50) }),
      ),
    }),
  ),
};

export type Destination = z.output<typeof destination>;
export type DestinationOf<Kind> = Extract<Destination, { kind: Kind }>;
export type KafkaConnection = z.output<typeof kafkaConnection>;
