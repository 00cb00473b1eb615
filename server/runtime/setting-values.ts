// The settings file is read as text throughout, so numbers and flags are parsed here.
import { z } from 'zod';
import { parseDuration } from '../engine/notation';

export const word = z.string('expected a value').trim().min(1, 'cannot be empty');
export const yesOrNo = z.stringbool('expected true or false');

const WHOLE = 'expected a whole number from 1';
export const count = z.coerce.number(WHOLE).int(WHOLE).min(1, WHOLE);

/** In milliseconds. */
export const duration = word.transform((text, context) => {
  try {
    return parseDuration(text);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

/** One value needs no brackets. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (value ? [value].flat() : []), z.array(item));

/** A key with nothing after it, or a file with nothing in it, means the default. */
export const optional = <Schema extends z.ZodType>(schema: Schema, empty?: unknown) =>
  z.preprocess((value) => value || empty, schema);

export const section = <Schema extends z.ZodType>(schema: Schema) => optional(schema, {});

function faultOfVariable({ input }: { input?: unknown }): string {
  if (input) return 'expected the name of an environment variable, such as HELPDESK_URL, and not its value';
  return `is ${input === undefined ? 'missing' : 'empty'}: give it the name of the environment variable that holds the value`;
}

export const variable = z.string({ error: faultOfVariable }).regex(/^(?!whsec_)[A-Za-z_]\w*$/);

export function fromEnvironment(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}
