// A report that a service sends as an event.
import Big from 'big.js';
import { z } from 'zod';
import { day, decimalUpTo, faultOf, given } from '../reported';
import type { Report } from './position';

const decimal = decimalUpTo(15, 9).transform((value) => new Big(value).round(9).toFixed());
const stock = given(decimal);
const quantity = given(decimal.refine((value) => !value.startsWith('-'), 'cannot be negative'));
const text = (longest: number) => given(z.string('must be text').trim().min(1).max(longest));

const schema = z.object(
  {
    onHand: stock,
    available: stock,
    onOrder: quantity,
    inTransit: quantity,
    committed: quantity,
    backordered: quantity,
    sold: quantity,
    minimum: quantity,
    maximum: quantity,
    reorderPoint: quantity,
    requested: quantity,
    pack: given(decimal.refine((value) => Number(value) > 0, 'must be more than 0')),
    leadDays: given(decimal.refine((value) => Number(value) >= 0 && Number(value) <= 999, 'must be from 0 to 999')),
    soldDays: given(z.number('must be a number of days').int().min(1).max(366)),
    date: day,
    unit: text(3),
    description: text(120),
    standard: given(z.enum(['x12', 'edifact'], 'must be x12 or edifact')),
  },
  'must be an object with a quantity, such as {"onHand": 40}',
);

export function reportIn(data: unknown): Report | { fault: string } {
  const parsed = schema.safeParse(data);
  if (!parsed.success) return faultOf(parsed.error);
  const { pack, leadDays, soldDays, date, unit, description, standard, ...measures } = parsed.data;
  const stated = Object.entries(measures).filter(([, value]) => value !== undefined);
  if (stated.length === 0) return { fault: 'data: needs a quantity, such as onHand or available' };
  const quantities = Object.fromEntries(stated);
  return { quantities, pack, leadDays, soldDays, day: date, unit: unit?.toUpperCase(), description, standard };
}
