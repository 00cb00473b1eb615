import { z } from 'zod';

const UNSTORABLE = /[\0\p{Cs}]/u;

export const anyText = z.string({ error: ({ input }) => (input == null ? 'is required' : 'must be text') });

/** Narrows text to what PostgreSQL can hold, and to a length. */
export const storable = (text: z.ZodString, longest: number) =>
  text
    .max(longest, `has more than ${longest} characters`)
    .refine((value) => !UNSTORABLE.test(value), 'holds a NUL or half of a surrogate pair');
