import { z } from 'zod';

/** A key with nothing after it, or a file with nothing in it, means the default. */
export const optional = <T extends z.ZodType>(schema: T, empty?: unknown) =>
  z.preprocess((value) => value || empty, schema);
