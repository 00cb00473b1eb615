import { z } from 'zod';
import { Refusal } from '../auth/refusal';

/** What PostgreSQL's text cannot hold. */
const UNSTORABLE = /[\0\p{Cs}]/u;
const MOST_FAULTS = 10;

export function text(longest: number) {
  return z
    .string({ error: ({ input }) => (input == null ? 'is required' : 'must be text') })
    .max(longest, `has more than ${longest} characters`)
    .regex(/\S/, 'is empty')
    .refine((value) => !UNSTORABLE.test(value), 'holds a NUL or half of a surrogate pair');
}

export const flag = z.stringbool({ truthy: ['true', '1'], falsy: ['false', '0'], error: 'must be true or false' });

function faultsOf(error: z.ZodError): { field: string; message: string }[] {
  return error.issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.slice(0, MOST_FAULTS).map((key) => ({ field: key.slice(0, 100), message: 'is not known here' }))
        : [{ field: issue.path.join('.') || 'body', message: issue.message }],
    )
    .slice(0, MOST_FAULTS);
}

/** A 400 that names each field at fault, in `detail` for people and in `errors` for programs. */
export function invalid(error: z.ZodError): Refusal {
  return new Refusal(400, describeFaults(error), { errors: faultsOf(error) });
}

export function describeFaults(error: z.ZodError): string {
  return faultsOf(error)
    .map(({ field, message }) => `${field}: ${message}`)
    .join('; ');
}

export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(result.error);
  return result.data;
}
