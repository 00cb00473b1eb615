import { z } from 'zod';
import { parseDuration } from '../engine/notation';

/** A key with nothing after it means the default. */
const or = <T extends z.ZodType>(schema: T, fallback?: unknown) => z.preprocess((value) => value || fallback, schema);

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
  prefix: or(text.transform((prefix) => prefix.replace(/^\/+|\/+$/g, '')).optional()),
  region: or(text.optional()),
  endpoint: or(z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' }).optional()),
  profile: or(text.optional()),
  mode: or(text.toLowerCase().pipe(z.enum(['governance', 'compliance'])), 'governance'),
});

export const archiveSettings = z.strictObject({
  retentionYears: or(text.regex(/^([1-9]\d?|100)$/, 'expected whole years, from 1 to 100').transform(Number), '10'),
  sealEvery: or(duration, '1h'),
  s3: or(bucket.optional()),
});

export type BucketSettings = z.infer<typeof bucket>;
