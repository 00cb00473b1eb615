import type { Migration } from '../engine/migration';
import type { CycleEvent, Message, Snapshot } from '../engine/types';
import type { StoredDefinition } from './catalogue';
import type { Cycle } from './cycles';

export type Status = 'applied' | 'held' | 'duplicate' | 'rejected' | 'ignored';

/** A party as an event names it, most precise identifier first. */
export interface PartyNames {
  identifiers: string[];
  name?: string;
}

export interface KeyTarget {
  process: string;
  key: string;
  qualifier?: string;
  /** Will do where no cycle has `qualifier`, as last year's invoice does for this year's correction. */
  otherQualifier?: string;
  test: boolean;
  buyer?: PartyNames;
  supplier?: PartyNames;
  /** The two parties may just as well be the other way round. */
  eitherWay?: true;
  /** The cycle under this key that an operator chose, whatever its parties. */
  attached?: string;
}

export type Target = KeyTarget | { cycle: string };

/** An event on its way to a cycle. */
export interface EventRequest {
  /** The idempotency key, per actor. Without one the event is never taken for a duplicate. */
  id?: string;
  actorId: number;
  receivedAt: number;
  target: Target;
  event: CycleEvent;
  /** It comes from the installation itself or from an operator's action, and so may be an internal event. */
  trusted?: true;
  /** Emitted with it if it is applied. */
  messages?: Message[];
  /** Moves the cycle to another version. The event's data depends on the cycle as it is under the lock. */
  migration?: { to: StoredDefinition; dataFor(cycle: Cycle): Migration | undefined };
  /** If it must wait, nobody need know: `always`, or where its supplier is a stranger to the process. */
  quiet?: 'always' | 'from-stranger';
}

export interface EventResult {
  status: Status;
  cycle: string | null;
  state: string | null;
  reason: string | null;
  /** The cycles that it might have meant. */
  candidates?: string[];
}

/** What a cycle is worth. A credit is negative. */
export interface Worth {
  amount: string | null;
  currency: string | null;
}

export type Appraiser = (process: string, snapshot: Snapshot) => Worth;

/** The actors that the first migration makes. */
export const SYSTEM_ACTOR = 1;
export const COMMAND_LINE_ACTOR = 2;
