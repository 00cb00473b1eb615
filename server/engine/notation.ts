// The one-line phrases of a definition: arrows, triggers and timers.
import type { Action, Condition, Timer, Transition } from './types';

export class NotationError extends Error {}

const ARROW = /\s*(?:->|→)\s*/;
const ANY_STATE = '(any)';
const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const LONGEST_TIMER_DAYS = 36_500;

/** Events are compared without regard to case or spacing. */
export const spellingOf = (event: string): string => event.trim().replace(/\s+/g, ' ').toLowerCase();

/** "on cancel command" is the event `cancel`, under either spelling. */
export const withoutCommand = (event: string): string => event.replace(/ command$/i, '');

/** `A -> B`, `A, B -> C` or `(any) -> C`. The sources are empty for any state. */
export function parseArrow(text: string): { sources: string[]; to: string } {
  const [from, to, ...rest] = text.trim().split(ARROW);
  if (!from || !to || rest.length > 0) throw new NotationError(`"${text}" is not of the form "FROM -> TO"`);
  return { sources: from === ANY_STATE ? [] : from.split(/\s*,\s*/), to };
}

function parseAction(text: string): Action {
  const [, name, argument] = /^([\w-]+)(?:\(\s*([\w.-]+)?\s*\))?$/.exec(text) ?? [];
  if (!name) throw new NotationError(`"${text}" is not an action, such as emit(channel) or escalate(reason)`);
  return { name, argument };
}

const conditionOf = (word?: string, name?: string): Condition | undefined =>
  name ? { name, expected: word === 'if' } : undefined;

/** `on EVENT` or `automatic`, then perhaps `if GUARD` or `unless GUARD`, then perhaps `do ACTION, ACTION`. */
export function parseTrigger(text: string): Pick<Transition, 'event' | 'guard' | 'actions'> {
  const phrase = text.trim().replace(/\s+/g, ' ');
  const match = /^(?:automatic|on (.+?))(?: (if|unless) ([\w-]+))?(?: do (.+))?$/.exec(phrase);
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

export type WrittenTimer = Omit<Timer, 'name' | 'level' | 'principal'>;

const TIMER = /^(\S+) timeout (?:([\w-]+) or )?(.+?)(?: ([+-]) (\S+))?(?: (if|unless) ([\w-]+))?$/;

/** `STATE timeout [DATE or] DURATION [+ DURATION] [if GUARD] -> ACTION(ARGUMENT)`, or `-> STATE`. */
export function parseTimer(text: string): { state?: string; timer: WrittenTimer } {
  const [when = '', outcome, ...rest] = text.trim().replace(/\s+/g, ' ').split(ARROW);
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
