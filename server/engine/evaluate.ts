// Works out an expression, in exact decimals. It can read the values that it is given, and nothing else.
import Big from 'big.js';
import { z } from 'zod';
import { type Expression, nameOf, type Operation } from './expression';

/** The data lacks what an expression needs. */
export class DataFault extends Error {}

export interface Scope {
  event?: unknown;
  cycle?: Record<string, unknown>;
}

const DECIMAL = /^-?\d{1,40}(\.\d{1,60})?$/;
/** `00123` is an identifier, and not the same as `123`. */
const ZERO_PADDED = /^-?0\d/;
const MOST_PLACES = 20;
const INSTANT = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

const isNumber = (value: unknown): value is Big | number => value instanceof Big || Number.isFinite(value);
const isDecimal = (value: unknown): value is Big | number | string =>
  isNumber(value) || (typeof value === 'string' && DECIMAL.test(value));

function fault(name: string, value: unknown, wanted: string): DataFault {
  if (value == null) return new DataFault(`${name} is missing`);
  return new DataFault(`${name} must be ${wanted}, and is ${JSON.stringify(value).slice(0, 80)}`);
}

export function asNumber(value: unknown, name: string): Big {
  if (isDecimal(value)) return new Big(value);
  throw fault(name, value, 'a number such as 1500.50');
}

/** A day stands for its start in UTC. */
export function asInstant(value: unknown, name: string): number {
  const written = INSTANT.safeParse(value).data;
  if (written) return Date.parse(written);
  throw fault(name, value, 'a date such as 2027-01-31 or 2027-01-31T09:30:00Z');
}

function asTruth(value: unknown, name: string): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || value == null) return false;
  throw fault(name, value, 'true or false');
}

/** A name in a list gives that member of each item. */
function member(value: unknown, name: string): unknown {
  if (Array.isArray(value) && !/^\d+$/.test(name)) return value.flatMap((item) => member(item, name));
  const holds = typeof value === 'object' && value !== null && Object.hasOwn(value, name);
  return holds ? (value as Record<string, unknown>)[name] : null;
}

function same(left: unknown, right: unknown): boolean {
  if (isDecimal(left) && isDecimal(right)) {
    const identifiers =
      [left, right].every((each) => typeof each === 'string') &&
      [left, right].some((each) => ZERO_PADDED.test(`${each}`));
    return identifiers ? left === right : new Big(left).eq(right);
  }
  const written = (value: unknown) => JSON.stringify(typeof value === 'boolean' ? `${value}` : value);
  return written(left) === written(right);
}

/** An operation's operands, each worked out when it is asked for. Ask once, or nesting doubles the work at each level. */
class Operands {
  constructor(
    private readonly all: Expression[],
    private readonly scope: Scope,
  ) {}

  value(index: number): unknown {
    const operand = this.all[index];
    return operand ? compute(operand, this.scope) : null;
  }

  values(): unknown[] {
    return this.all.map((_, index) => this.value(index));
  }

  name(index: number): string {
    const operand = this.all[index];
    return operand?.kind === 'field' ? nameOf(operand) : 'a value';
  }

  number = (index: number): Big => asNumber(this.value(index), this.name(index));
  truth = (index: number): boolean => asTruth(this.value(index), this.name(index));

  /** Of every operand and every item of a list. A value that the cycle has yet to remember is left out. */
  numbers(): Big[] {
    return this.all.flatMap((operand, index) => {
      const value = this.value(index);
      if (value === null && operand.kind === 'field' && operand.root === 'cycle') return [];
      return [value].flat().map((item) => asNumber(item, this.name(index)));
    });
  }

  extreme(sign: 1 | -1): Big | null {
    return this.numbers().reduce<Big | null>((best, each) => (best && each.cmp(best) !== sign ? best : each), null);
  }
}

const OPERATIONS: Record<Operation, (of: Operands) => unknown> = {
  or: (of) => of.truth(0) || of.truth(1),
  and: (of) => of.truth(0) && of.truth(1),
  not: (of) => !of.truth(0),
  '==': (of) => same(of.value(0), of.value(1)),
  '!=': (of) => !same(of.value(0), of.value(1)),
  in(of) {
    const sought = of.value(0);
    return sought !== null && [of.value(1)].flat().some((item) => same(sought, item));
  },
  '<': (of) => of.number(0).lt(of.number(1)),
  '<=': (of) => of.number(0).lte(of.number(1)),
  '>': (of) => of.number(0).gt(of.number(1)),
  '>=': (of) => of.number(0).gte(of.number(1)),
  '??': (of) => of.value(0) ?? of.value(1),
  '+': (of) => of.number(0).plus(of.number(1)),
  '-': (of) => of.number(0).minus(of.number(1)),
  '*': (of) => of.number(0).times(of.number(1)),
  '/'(of) {
    const divisor = of.number(1);
    if (divisor.eq(0)) throw new DataFault(`${of.name(1)} is zero, and cannot divide`);
    return of.number(0).div(divisor);
  },
  list: (of) => of.values(),
  has: (of) => of.value(0) !== null,
  number: (of) => of.number(0),
  date: (of) => new Big(asInstant(of.value(0), of.name(0))).div(86_400_000),
  count: (of) => new Big([of.value(0) ?? []].flat().length),
  abs: (of) => of.number(0).abs(),
  round(of) {
    const places = asNumber(of.value(1) ?? 0, of.name(1)).toNumber();
    if (Number.isInteger(places) && places >= 0 && places <= MOST_PLACES) return of.number(0).toFixed(places);
    throw new DataFault(`round() takes from 0 to ${MOST_PLACES} places`);
  },
  sum: (of) => of.numbers().reduce((total, each) => total.plus(each), new Big(0)),
  min: (of) => of.extreme(-1),
  max: (of) => of.extreme(1),
};

function compute(expression: Expression, scope: Scope): unknown {
  if (expression.kind === 'constant') return expression.value;
  if (expression.kind === 'number') return new Big(expression.digits);
  if (expression.kind === 'field') return expression.path.reduce(member, scope[expression.root]) ?? null;
  return OPERATIONS[expression.name](new Operands(expression.operands, scope));
}

function asJson(value: unknown): unknown {
  if (value instanceof Big) return value.toFixed();
  return Array.isArray(value) ? value.map(asJson) : value;
}

/** As JSON, in which a number that was worked out is a decimal string. */
export const valueIn = (expression: Expression, scope: Scope): unknown => asJson(compute(expression, scope));

export const holdsIn = (expression: Expression, scope: Scope): boolean => new Operands([expression], scope).truth(0);
