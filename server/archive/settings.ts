import { z } from 'zod';
import { parseDuration } from '../engine/notation';
import { optional } from '../runtime/setting-values';

const text = z.string('expected text').trim();

const duration = text.transform((value, context) => {
  try {
    return parseDuration(value);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

const bucket = z.strictObject({
  bucket: z.string("expected the bucket's name").regex(/^[\w.-]{3,255}$/, "expected the bucket's name alone"),
  prefix: optional(text.transform((prefix) => prefix.replace(/^\/+|\/+$/g, '')).optional()),
  region: optional(text.optional()),
  endpoint: optional(z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' }).optional()),
  profile: optional(text.optional()),
  mode: optional(text.toLowerCase().pipe(z.enum(['governance', 'compliance'])), 'governance'),
});

export const archiveSettings = z.strictObject({
  retentionYears: optional(
    text.regex(/^([1-9]\d?|100)$/, 'expected whole years, from 1 to 100').transform(Number),
    '10',
  ),
  sealEvery: optional(duration, '1h'),
  s3: optional(bucket.optional()),
});

export type BucketSettings = z.infer<typeof bucket>;
