import { z } from 'zod';
import { Refusal } from '../auth/refusal';
import { anyText, storable } from '../runtime/storable-text';

const MOST_FAULTS = 10;

export const text = (longest: number) => storable(anyText, longest).regex(/\S/, 'is empty');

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
function invalid(error: z.ZodError): Refusal {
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
