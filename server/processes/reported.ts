// What the processes share in reading the data of an event that a service sends.
import Big from 'big.js';
import { z } from 'zod';
import type { Decimal } from '../documents/model';

const MOST_FAULTS = 5;
const DECIMAL = 'must be a decimal number with a point and no thousands separator, such as "1200.50"';

/** As text, which is exact, or as a JSON number. */
export const decimalUpTo = (digits: number, places: number) =>
  z.union(
    [
      z
        .string()
        .trim()
        .regex(new RegExp(`^-?\\d{1,${digits}}(\\.\\d{1,${places}})?$`), DECIMAL),
      z
        .number()
        .min(-(10 ** digits))
        .max(10 ** digits),
    ],
    DECIMAL,
  );

export const asDecimal = (value: string | number): Decimal =>
  typeof value === 'number' ? new Big(value).round(20).toFixed() : value;

/** A null counts as absent. */
export const given = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

export const day = given(z.iso.date('must be a day, such as 2027-01-31'));

/** Data is free JSON, so what is no object says nothing. */
export const membersOf = (data: unknown): object =>
  typeof data === 'object' && data !== null && !Array.isArray(data) ? data : {};

export const faultOf = ({ issues }: z.ZodError) => ({
  fault: issues
    .slice(0, MOST_FAULTS)
    .map(({ path, message }) => `${['data', ...path].join('.')}: ${message}`)
    .join('; '),
});
