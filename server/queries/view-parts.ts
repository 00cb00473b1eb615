// What the views are made of. A view's schema gives its type and its description in the API, and checks nothing.
import { z } from 'zod';
import type { Problem } from '../documents/model';
import { LANGUAGES } from '../words';

export const text = z.string();
export const textOrNull = text.nullable();
export const texts = z.array(text);
export const flag = z.boolean();
export const whole = z.int();
export const id = text.meta({ format: 'uuid' });
export const instant = text.meta({ format: 'date-time' });
export const decimal = text.meta({ format: 'decimal' });

export const version = whole.describe('Pass it as `seen` with an action.');
export const backfill = flag.describe('It came in a past file.');
export const nature = textOrNull.describe("An invoice's, such as `credit-note`.");
export const inEachLanguage = z.record(z.enum(LANGUAGES), text);

export const pageSchema = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: textOrNull.describe('Pass it as `after` to go on.') });

export const documentProblem = z.object({
  severity: z.enum(['error', 'warning']).describe('A fault that can hide lost data is an error.'),
  code: text,
  message: text,
  where: text.describe('Such as `segment 14 (SE), element 1`.'),
  place: z
    .object({ segment: text, position: whole.optional(), element: whole.optional(), component: whole.optional() })
    .optional(),
  stage: z.literal('semantics').optional().describe('Marks a broken business rule, as opposed to a fault of syntax.'),
}) satisfies z.ZodType<Problem>;
