// What a cycle keeps of its events' data, for later guards, timers and commands.
import { asInstant, asNumber, type Scope, valueIn } from './evaluate';
import { type Expression, nameOf, type Operation } from './expression';
import type { Command, Memory, Message } from './types';

const ARITHMETIC: ReadonlySet<Operation> = new Set([
  '<',
  '<=',
  '>',
  '>=',
  '+',
  '-',
  '*',
  '/',
  'number',
  'abs',
  'round',
]);

/** The remembered values that an expression takes for numbers or dates. */
export function kindsIn(expression: Expression): [name: string, kind: NonNullable<Memory['kind']>][] {
  if (expression.kind !== 'operation') return [];
  const kind = ARITHMETIC.has(expression.name) ? 'number' : expression.name === 'date' && 'date';
  return expression.operands.flatMap((operand): ReturnType<typeof kindsIn> => {
    if (operand.kind !== 'field') return kindsIn(operand);
    const [name, deeper] = operand.path;
    return kind && name && operand.root === 'cycle' && !deeper ? [[name, kind]] : [];
  });
}

/** A number or a date is checked when it comes, since only then can its sender put it right. */
export function remember(memories: Memory[], scope: Scope): Record<string, unknown> {
  const remembered = { ...scope.cycle };
  for (const { name, value: expression, kind } of memories) {
    const value = valueIn(expression, scope);
    const source = expression.kind === 'field' ? nameOf(expression) : `cycle.${name}`;
    if (kind === 'number') asNumber(value ?? remembered[name], source);
    if (value === null) continue;
    if (kind === 'date') asInstant(value, source);
    remembered[name] = value;
  }
  return remembered;
}

export const commandMessage = ({ channel, data }: Command, scope: Scope, context: Message['data']): Message => ({
  type: channel,
  data: { ...context, ...Object.fromEntries(data.map(({ name, value }) => [name, valueIn(value, scope)])) },
});
