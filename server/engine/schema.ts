// The shape of a definition's YAML. It validates each section, and gives editors their JSON Schema.
import { z } from 'zod';

// Every scalar is read as text, whereas an editor sees numbers and booleans.
const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');
const text = z.string('must be text');
const scalar = z.union([text, z.number(), z.boolean()], 'must be one value or expression').transform(String);
const list = z.array(scalar, 'must be a list, such as [first, second]');
const word = text.regex(/^[\w.-]+$/, 'may hold only letters, digits, dots, dashes and underscores');
const name = text.regex(/^[A-Za-z][\w-]*$/, 'must be one word of letters, digits, dashes and underscores');
const values = z.record(name, scalar, 'must be lines of the form "NAME: VALUE"');
const described = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  schema.describe(description).optional();

export const stateOptions = z.strictObject({
  awaits: described(text, 'The event that is shown as the next step.'),
  final: described(flag, 'The cycle has ended here. By default, true for a state with no transition or timer.'),
  cancelled: described(flag, 'The cycle has ended here without success, and counts as cancelled.'),
  undo: described(z.literal('none'), 'What is emitted on the way into this state needs no undoing.'),
});

const states = z.array(z.union([scalar, z.record(text, stateOptions)]));

const command = z.strictObject({
  channel: described(word, "The message's type. By default edi.command.NAME."),
  data: described(values, 'Its fields: plain text, or expressions over event.NAME and cycle.NAME.'),
});

const compensation = z.strictObject({
  during: text.describe('The state while the steps are carried out.'),
  undo: described(z.record(text, word), 'By state, the command that undoes what was done on entering it.'),
});

export const SECTIONS = {
  states: states.describe('The states. A cycle starts in the first.'),
  errors: states.describe('The states that need a person.'),
  transitions: z.record(text, z.union([text, z.array(text)])).meta({
    description: 'FROM -> TO: on EVENT [if GUARD] [do ACTION, ACTION], or automatic in place of on EVENT.',
    examples: [{ 'NEW -> APPROVED': 'on approve if small do emit(returns.label)' }],
  }),
  timers: z.union([text, z.array(text)]).meta({
    description: 'STATE timeout [DATE or] DURATION [+ DURATION] [if GUARD] -> ACTION or STATE',
    examples: [['SENT timeout 7d -> escalate(no-answer)']],
  }),
  remember: z.record(text, values).meta({
    description: 'By event, the values that it sets, which guards and commands read as cycle.NAME.',
    examples: [{ request: { amount: 'event.amount' } }],
  }),
  guards: values.meta({ description: 'Named conditions.', examples: [{ small: 'cycle.amount <= 100' }] }),
  commands: z.record(name, command).describe('Messages with data, which transitions, timers and undoing may emit.'),
  compensation: compensation.describe('How a cancellation is undone.'),
  facts: list.describe('Events that are recorded in any state, and held if their cycle does not exist yet.'),
  opens: list.describe('The events that start a cycle, besides create.'),
  internal: list.describe('Events that POST /events does not take.'),
  aliases: z.record(text, list).describe('By event, its other spellings.'),
  channel: word.describe("The process's word in channel names. By default its name."),
  channels: z.record(text, word).describe('By the reason of an escalation, its whole channel name.'),
};

export type Sections = { [Name in keyof typeof SECTIONS]?: z.output<(typeof SECTIONS)[Name]> };

export function jsonSchema(): object {
  const whole = z.strictObject(SECTIONS).partial().required({ states: true });
  return z.toJSONSchema(whole.meta({ title: 'An edicycle process definition' }), { io: 'input', target: 'draft-7' });
}
