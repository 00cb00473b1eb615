// The notation of guards and values. jsep reads it, and only what is listed here is let through.
import jsep from 'jsep';
import { didYouMean, nearest } from './suggest';

export class NotationError extends Error {}

/** Each function's least and most arguments. */
const FUNCTIONS = {
  not: [1, 1],
  has: [1, 1],
  number: [1, 1],
  date: [1, 1],
  count: [1, 1],
  abs: [1, 1],
  round: [1, 2],
  sum: [1, 20],
  min: [1, 20],
  max: [1, 20],
} as const;
/** By precedence. */
const OPERATORS = {
  or: 1,
  and: 2,
  '==': 6,
  '!=': 6,
  in: 7,
  '<': 7,
  '<=': 7,
  '>': 7,
  '>=': 7,
  '??': 8,
  '+': 9,
  '-': 9,
  '*': 10,
  '/': 10,
} as const;
const SPELLINGS: Record<string, Operation> = { '=': '==', '===': '==', '!==': '!=', '&&': 'and', '||': 'or' };
const ROOTS = ['event', 'cycle'] as const;
const LONGEST = 1000;

export type Operation = keyof typeof FUNCTIONS | keyof typeof OPERATORS | 'list';
export interface Field {
  kind: 'field';
  root: (typeof ROOTS)[number];
  path: string[];
}
export type Expression =
  | Field
  | { kind: 'constant'; value: string | boolean | null }
  | { kind: 'number'; digits: string }
  | { kind: 'operation'; name: Operation; operands: Expression[] };

for (const [operator, precedence] of Object.entries({ ...OPERATORS, '=': 6 })) jsep.addBinaryOp(operator, precedence);

const isIn = <Table extends object>(table: Table, name: PropertyKey): name is keyof Table => Object.hasOwn(table, name);
const operation = (name: Operation, operands: (jsep.Expression | null)[]): Expression => ({
  kind: 'operation',
  name,
  operands: operands.map(convert),
});

function fieldOf(node: jsep.CoreExpression): Field {
  if (node.type === 'Identifier') {
    const root = ROOTS.find((each) => each === node.name);
    if (root) return { kind: 'field', root, path: [] };
    const hint = didYouMean(node.name, ROOTS) || ': write event.NAME, cycle.NAME, or text between quotes';
    throw new NotationError(`Unknown name "${node.name}"${hint}`);
  }
  if (node.type === 'MemberExpression' && !node.optional) {
    const field = fieldOf(node.object as jsep.CoreExpression);
    const property = node.property as jsep.CoreExpression;
    if (property.type === 'Literal') return { ...field, path: [...field.path, String(property.value)] };
    if (property.type === 'Identifier' && !node.computed) return { ...field, path: [...field.path, property.name] };
  }
  throw new NotationError('A field is written event.name, event.lines[0].name or event["other name"]');
}

function callOf({ callee, arguments: operands }: jsep.CallExpression): Expression {
  const name = String(callee.name ?? '');
  if (!isIn(FUNCTIONS, name)) {
    const known = Object.keys(FUNCTIONS);
    throw new NotationError(
      `Unknown function "${name}"${didYouMean(name, known) || `: there are ${known.join(', ')}`}`,
    );
  }
  const [least, most] = FUNCTIONS[name];
  if (operands.length >= least && operands.length <= most) return operation(name, operands);
  throw new NotationError(`${name}() takes ${most === 1 ? 'one value' : `from ${least} to ${most} values`}`);
}

function convert(written: jsep.Expression | null): Expression {
  const node = written as jsep.CoreExpression | null;
  switch (node?.type) {
    case 'Literal':
      // The digits as written, which a binary number would round.
      if (typeof node.value !== 'number') return { kind: 'constant', value: node.value as string | boolean | null };
      if (/^\d*\.?\d+$/.test(node.raw)) return { kind: 'number', digits: node.raw };
      throw new NotationError(`Write ${node.raw} in plain digits, as in 1500.50`);
    case 'Identifier':
    case 'MemberExpression': {
      const field = fieldOf(node);
      if (field.path.length === 0) throw new NotationError(`Name a field, as in ${field.root}.amount`);
      return field;
    }
    case 'ArrayExpression':
      return operation('list', node.elements);
    case 'CallExpression':
      return callOf(node);
    case 'UnaryExpression':
      if (node.operator === '!') return operation('not', [node.argument]);
      if (node.operator !== '-') throw new NotationError(`There is no operator ${node.operator}`);
      return { kind: 'operation', name: '-', operands: [{ kind: 'number', digits: '0' }, convert(node.argument)] };
    case 'BinaryExpression': {
      const name = SPELLINGS[node.operator] ?? node.operator;
      if (!isIn(OPERATORS, name)) throw new NotationError(`There is no operator ${name}`);
      return operation(name, [node.left, node.right]);
    }
    default:
      throw new NotationError(
        'This is not one expression: join its parts with "and" or "or", write not(...), and write numbers as 1500.50',
      );
  }
}

/** Undoes a word processor's quotes and dashes, except within a text. */
const straightened = (text: string): string =>
  text.replace(/"[^"]*"|'[^']*'|[“‘](.*?)[”’]|[–−]/g, (found, quoted?: string) => {
    if (quoted !== undefined) return JSON.stringify(quoted);
    return found.length === 1 ? '-' : found;
  });

export function parseExpression(text: string): Expression {
  if (text.length > LONGEST) throw new NotationError(`An expression may hold ${LONGEST} characters`);
  try {
    return convert(jsep(straightened(text)));
  } catch (error) {
    throw new NotationError(`In "${text}": ${(error as Error).message}`);
  }
}

/** What reads no field is plain text, so that `currency: EUR` needs no second pair of quotes. */
export function parseValue(text: string): Expression {
  const root = /^(\w+)\.\w+$/.exec(text)?.[1];
  const misspelt = root !== undefined && (root === 'data' || nearest(root, ROOTS) !== undefined);
  const computed = misspelt || /\b(event|cycle)[.[]|^(true|false|“[^”]*”)$/.test(text);
  return computed ? parseExpression(text) : { kind: 'constant', value: text };
}

export const nameOf = ({ root, path }: Field): string => [root, ...path].join('.');

export function fieldsIn(expression: Expression): Field[] {
  if (expression.kind === 'field') return [expression];
  return expression.kind === 'operation' ? expression.operands.flatMap(fieldsIn) : [];
}
