/** Starts a cycle of any process in its first state. */
export const CREATE = 'create';
/** Fires the timers that are due. */
export const TIMEOUT = 'timeout';
/** A person closes an escalation: the data is a `Resolution`. */
export const RESOLVE = 'resolve';

/** The engine's own events, which no definition may take for a transition. */
export const RESERVED_EVENTS: ReadonlySet<string> = new Set([TIMEOUT, RESOLVE]);

export interface Resolution {
  /** With `subject`, names the escalation. */
  reason: string;
  subject?: string;
  note: string;
  decision?: string;
}
