// The one-line phrases of a definition: arrows, triggers and timers.
import { NotationError, parseExpression } from './expression';
import type { Action, Condition, Timer, Transition } from './types';

const ARROW = / ?(?:[-–—]>|→) ?/;
const ANY_STATE = '(any)';
const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const LONGEST_TIMER_DAYS = 36_500;
const LONGEST_PHRASE = 2000;

function phraseOf(text: string): string {
  if (text.length > LONGEST_PHRASE) throw new NotationError(`A line may hold ${LONGEST_PHRASE} characters`);
  return text.trim().replace(/\s+/g, ' ');
}

/** Events are compared without regard to case or spacing. */
export const spellingOf = (event: string): string => event.trim().replace(/\s+/g, ' ').toLowerCase();

/** "on cancel command" is the event `cancel`, under either spelling. */
export const withoutCommand = (event: string): string => event.replace(/ command$/i, '');

/** `A -> B`, `A, B -> C` or `(any) -> C`. The sources are empty for any state. */
export function parseArrow(text: string): { sources: string[]; to: string } {
  const [from, to, ...rest] = phraseOf(text).split(ARROW);
  if (!from || !to || rest.length > 0) throw new NotationError(`"${text}" is not of the form "FROM -> TO"`);
  return { sources: from === ANY_STATE ? [] : from.split(/\s*,\s*/), to };
}

function parseAction(text: string): Action {
  const [, name, argument] = /^([\w-]+)(?:\(\s*([\w.-]+)?\s*\))?$/.exec(text) ?? [];
  if (!name) throw new NotationError(`"${text}" is not an action, such as emit(channel) or escalate(reason)`);
  return { name, argument };
}

/** A guard's name, or an expression in its place. */
function conditionOf(word?: string, name?: string): Condition | undefined {
  if (!name) return undefined;
  const condition = { name, expected: word === 'if' };
  return /^[\w-]+$/.test(name) ? condition : { ...condition, expression: parseExpression(name) };
}

/** `on EVENT` or `automatic`, then perhaps `if GUARD` or `unless GUARD`, then perhaps `do ACTION, ACTION`. */
export function parseTrigger(text: string): Pick<Transition, 'event' | 'guard' | 'actions'> {
  const match = /^(?:automatic|on (.+?))(?: (if|unless) (.+?))?(?: do ([^"']+))?$/.exec(phraseOf(text));
  if (!match) throw new NotationError(`"${text}" must be "on EVENT" or "automatic"`);
  const [, event, condition, guard, actions] = match;
  return {
    event,
    guard: conditionOf(condition, guard),
    actions: actions ? actions.split(/ ?, ?/).map(parseAction) : [],
  };
}

export function parseDuration(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([smhd])$/.exec(text) ?? [];
  const ms = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  if (!(ms > 0)) throw new NotationError(`"${text}" is not a duration, such as 30s, 15m, 4h or 7d`);
  if (ms > LONGEST_TIMER_DAYS * UNIT_MS.d) throw new NotationError(`"${text}" is over ${LONGEST_TIMER_DAYS} days`);
  return ms;
}

/** In the largest unit that divides it: `36h`, `7d`. */
export function writeDuration(ms: number): string {
  const [unit, size] = Object.entries(UNIT_MS).findLast(([, each]) => ms % each === 0) ?? ['s', UNIT_MS.s];
  return `${ms / size}${unit}`;
}

export const writeCondition = ({ name, expected }: Condition): string => `${expected ? 'if' : 'unless'} ${name}`;

export const writeAction = ({ name, argument = '' }: Action): string => `${name}(${argument})`;

export const writeOutcome = ({ outcome }: Pick<Timer, 'outcome'>): string =>
  'to' in outcome ? outcome.to : writeAction(outcome);

/** `approve if small do refund()` */
export function writeTrigger({ event, guard, actions }: Omit<Transition, 'to'>): string {
  const doing = actions.length > 0 && `do ${actions.map(writeAction).join(', ')}`;
  return [event ?? (!guard && 'automatic'), guard && writeCondition(guard), doing].filter(Boolean).join(' ');
}

/** When a timer fires: `payment-due or 30d + 7d if live`. */
export function writeTiming({ date, afterMs, offsetMs, guard }: WrittenTimer): string {
  const offset = offsetMs !== 0 && `${offsetMs < 0 ? '-' : '+'} ${writeDuration(Math.abs(offsetMs))}`;
  return [date && `${date} or`, writeDuration(afterMs), offset, guard && writeCondition(guard)]
    .filter(Boolean)
    .join(' ');
}

export type WrittenTimer = Omit<Timer, 'name' | 'level' | 'principal' | 'ofAnyState'>;

const TIMER = /^(\S+) timeout (?:([\w-]+) or )?(.+?)(?: ([+-]) (\S+))?(?: (if|unless) (.+))?$/;

/** `STATE timeout [DATE or] DURATION [+ DURATION] [if GUARD] -> ACTION(ARGUMENT)`, or `-> STATE`. */
export function parseTimer(text: string): { state?: string; timer: WrittenTimer } {
  const [when = '', outcome, ...rest] = phraseOf(text).split(ARROW);
  const [, state, date, duration, sign, offset, condition, guard] = TIMER.exec(when) ?? [];
  if (!state || !duration || !outcome || rest.length > 0) {
    throw new NotationError(`"${text.trim()}" is not of the form "STATE timeout 7d -> escalate(reason)"`);
  }
  return {
    state: state === ANY_STATE ? undefined : state,
    timer: {
      afterMs: parseDuration(duration),
      date,
      offsetMs: offset ? parseDuration(offset) * (sign === '-' ? -1 : 1) : 0,
      guard: conditionOf(condition, guard),
      outcome: outcome.includes('(') ? parseAction(outcome) : { to: outcome },
    },
  };
}
