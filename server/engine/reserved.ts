// The events and actions that the engine itself understands, in every process.
import type { Audience } from './types';

/** Starts a cycle in its first state. */
export const CREATE = 'create';
/** In a process with a compensation, asks for it. The data may have a `reason`. */
export const CANCEL = 'cancel';

/** Fires the timers that are due. */
export const TIMEOUT = 'timeout';
/** Closes an escalation: the data is a `Resolution`. */
export const RESOLVE = 'resolve';
/** `{until, reason}` */
export const POSTPONE = 'postpone deadline';
/** `{assignee}` */
export const ASSIGN = 'assign cycle';
/** `{note}` */
export const NOTE = 'add note';
/** Changes nothing, and gives a place in the history to the messages that come with it. */
export const ANNOUNCE = 'announce';
/** Moves the cycle to the version that decides this event. The data is a `Migration`. */
export const MIGRATE = 'migrate version';

// The data of each of these is a `CompensationOrder`.
export const APPROVE = 'approve compensation';
export const REFUSE = 'refuse compensation';
export const FINISH_STEP = 'finish step';
export const FAIL_STEP = 'fail step';
export const RETRY_STEP = 'retry step';
export const COMPENSATION_EVENTS: ReadonlySet<string> = new Set([APPROVE, REFUSE, FINISH_STEP, FAIL_STEP, RETRY_STEP]);

/** No definition may take these for a transition, and no caller send them. */
export const RESERVED_EVENTS: ReadonlySet<string> = new Set([
  TIMEOUT,
  RESOLVE,
  POSTPONE,
  ASSIGN,
  NOTE,
  ANNOUNCE,
  MIGRATE,
  ...COMPENSATION_EVENTS,
]);

/** The actions that escalate, and to whom. */
export const AUDIENCES: ReadonlyMap<string, Audience> = new Map([
  ['remind', 'partner'],
  ['escalate', 'operator'],
  ['ticket', 'ticket'],
]);

/** The task of carrying out a step of a compensation, for a process that has code. */
export const UNDO = 'undo';

export interface Resolution {
  /** With `subject`, names the escalation. */
  reason: string;
  subject?: string;
  note: string;
  decision?: string;
}

export interface CompensationOrder {
  /** Compensations and their steps count from 1. */
  compensation: number;
  plan?: number;
  step?: number;
  reason: string;
}
