// Instants are milliseconds since the epoch.
import type { Expression } from './expression';

export interface State {
  name: string;
  /** The type of the message that says it was entered. */
  channel: string;
  /** A state that needs a person. */
  error: boolean;
  /** The cycle has ended here, though a late fact may still reopen it. */
  final: boolean;
  /** A final state that any other can lead to, such as a cancellation, or one that is declared `cancelled`. */
  cutShort: boolean;
  /** The event that normally moves the cycle on. */
  awaits?: string;
  /** Its own transitions, then the any-state ones. */
  transitions: Transition[];
  timers: Timer[];
}

export interface Condition {
  /** A guard's name, or the text of an expression written in its place. */
  name: string;
  expected: boolean;
  /** Absent for a guard of the process's code. */
  expression?: Expression;
}

/** A value that an event sets. */
export interface Memory {
  name: string;
  value: Expression;
  /** What the definition takes it for. */
  kind?: 'number' | 'date';
}

/** A user's own message. */
export interface Command {
  channel: string;
  data: { name: string; value: Expression }[];
}

export interface Transition {
  /** Absent for an any-state transition. */
  from?: string;
  to: string;
  /** Absent for an automatic transition. */
  event?: string;
  guard?: Condition;
  actions: Action[];
}

/** One of the engine's actions, one of the definition's commands, or one of the process's tasks. */
export interface Action {
  name: string;
  argument?: string;
}

export interface Timer {
  /** Its ladder and level, which stay the same when a later version retimes it. */
  name: string;
  afterMs: number;
  /** A date that the process reads from the cycle's data, which replaces the duration where there is one. */
  date?: string;
  /** How long after that, or before it. */
  offsetMs: number;
  /** It runs only while this holds. */
  guard?: Condition;
  outcome: Action | { to: string };
  /** The rung, among the state's timers that escalate for the same reason. Counts from 1. */
  level: number;
  /** It is the deadline of the awaited step, and not a warning, a later rung or another matter. */
  principal: boolean;
  /** It was written for `(any)`. */
  ofAnyState: boolean;
}

export interface Definition<Data = unknown> {
  name: string;
  /** The word that stands for the process in channels: `po` in `edi.po.confirmed`. */
  channel: string;
  initial: State;
  /** In the order in which they were declared. */
  states: ReadonlyMap<string, State>;
  /** Every accepted spelling of an event, to its name. */
  events: ReadonlyMap<string, string>;
  /** Events that may start a cycle. */
  opening: ReadonlySet<string>;
  /** Events that are recorded in any state. All others are steps, taken only where a transition allows. */
  facts: ReadonlySet<string>;
  /** Events that only the installation itself and its operators' actions may send. */
  internal: ReadonlySet<string>;
  /** Where `cancel` undoes what was done: the states during and after that, and each state's undoing action. */
  compensation?: { during: string; after: string; undo: ReadonlyMap<string, string> };
  /** Channels by escalation reason, where the default is not wanted. */
  channels: ReadonlyMap<string, string>;
  /** By event, where the definition has a `remember` section. */
  memories?: ReadonlyMap<string, Memory[]>;
  commands: ReadonlyMap<string, Command>;
  behaviour: Behaviour<Data>;
}

export interface CycleEvent {
  name: string;
  /** When it happened. */
  at: number;
  data?: unknown;
  /** The document that it was read from. */
  documentId?: string;
  /** Which party sent that document, where either might have. */
  from?: 'buyer' | 'supplier';
  /** On the event that starts a cycle: it is test traffic. */
  test?: boolean;
  /** It comes from a past file, so that nobody is to be told of it. */
  backfill?: true;
  /** Who sent it. */
  actor?: number;
}

export interface Message {
  /** The channel. */
  type: string;
  data: Record<string, unknown>;
}

/** Something in a cycle's data that needs a person for as long as it holds. */
export interface Concern {
  reason: string;
  /** Tells two concerns with one reason apart. */
  subject?: string;
  detail: string;
}

export type Recorded<Data> =
  | {
      status: 'applied';
      data: Data;
      /** It is kept, but takes none of the transitions that name it. */
      inert?: true;
      /** It asks for the cycle's cancellation, for this reason. */
      cancels?: string;
    }
  | { status: 'held'; data: Data; reason: string }
  | { status: 'duplicate' | 'rejected'; reason: string };

export interface Guard<Data> {
  holds(data: Data): boolean;
  /** When it came to hold, where that can be later or earlier than the event that shows it. */
  since?(data: Data): number | undefined;
  /** A word for the history, on the state that it lets the cycle enter. */
  note?(data: Data): string | undefined;
}

export interface PlannedStep {
  action: string;
  /** What it undoes, where one action may undo several things. */
  subject?: string;
  detail?: Record<string, unknown>;
  /** A plan of only such steps needs no approval. */
  routine?: true;
}

export interface Step extends PlannedStep {
  status: 'pending' | 'running' | 'done' | 'failed';
  /** When it was last emitted. */
  since?: number;
  note?: string;
}

export interface Cancellation {
  reason: string;
  /** The actor who asked, and so cannot approve. */
  by?: number;
}

export interface Compensation extends Cancellation {
  /** Grows whenever the steps change, so that an approval is always of what was seen. */
  plan: number;
  status: 'awaiting-approval' | 'running' | 'done' | 'refused' | 'failed';
  steps: Step[];
}

/** How a process undoes what its data says has happened. */
export interface Undoing<Data> {
  /** What is left to undo besides the steps already approved. `again` once the cancellation is in force. */
  plan(data: Data, approved: Step[], again: boolean): PlannedStep[];
  /** Whether the partner's answer has ended a running step. */
  outcome(data: Data, step: Step): Pick<Step, 'status' | 'note'> | undefined;
  /** Takes a finished step into the data. */
  record(data: Data, step: Step): Data;
}

export type Audience = 'partner' | 'operator' | 'ticket';

/** What a process adds to its YAML in code. Every function is pure. */
export interface Behaviour<Data = unknown> {
  initialData: Data;
  /** Takes an event into the data, before any guard is asked. */
  record(data: Data, event: CycleEvent, state: State): Recorded<Data>;
  guards: Record<string, Guard<Data>>;
  /** What a guard means, as a clause for a refusal: `the invoice is booked`. */
  meanings?: Record<string, string>;
  /** The actions that the installation carries out in the same commit. */
  tasks: string[];
  dates: Record<string, { read(data: Data, since: number): number | undefined }>;
  concerns(data: Data, cancelled: boolean): Concern[];
  /** Adds to an escalation of a timer or an action, and may give it to another audience. */
  explain?(data: Data, reason: string, audience: Audience): { detail?: string; audience?: Audience; partner?: string };
  undoing?: Undoing<Data>;
  /** Whether an opening event reuses the key of a cycle that has ended, rather than belonging to it. */
  startsAnew?(data: Data, event: CycleEvent, state: State): boolean;
  /** Whether an event belongs to this cycle, though its key has since been reused or its year has turned. */
  owns?(data: Data, event: CycleEvent): boolean;
}

export interface Escalation {
  reason: string;
  level: number;
  at: number;
  open: boolean;
  audience: Audience;
  /** A concern's closes when it no longer holds, and the others when the cycle leaves the state. */
  source: 'timer' | 'concern' | 'action';
  /** The name of the timer that raised it. */
  timer?: string;
  subject?: string;
  detail?: string;
  /** A person closed this concern, and it has held ever since. */
  waived?: true;
}

export interface Snapshot<Data = unknown> {
  state: string;
  since: number;
  /** A test cycle never escalates. */
  test: boolean;
  /** By the name of a timer of the state, the instant for which it has fired. */
  fired: Record<string, number>;
  /** Timers of the state that fired under an earlier version, and that this one lacks. */
  dropped?: { timer: Pick<Timer, 'outcome'>; instant: number }[];
  /** Those that stand, and the latest of the closed. */
  escalations: Escalation[];
  data: Data;
  /** When the state's timers started again, as they do for each step of a compensation. */
  restarted?: number;
  /** The state's deadline, as an operator has set it. */
  postponed?: number;
  /** Deadlines up to this instant had passed when past files were taken in. */
  backfilled?: number;
  assignee?: string;
  /** What its definition reads as `cycle.NAME`. */
  remembered?: Record<string, unknown>;
  /** The states entered that have an undoing action. */
  visited?: string[];
  /** Set once the cancellation is in force. */
  cancelled?: Cancellation;
  compensations?: Compensation[];
}

/** Work for the installation, in the same commit. */
export interface Task {
  name: string;
  data?: Record<string, unknown>;
}

/** What an event did, as the history keeps it. */
export interface Effect {
  status: 'applied' | 'held' | 'rejected';
  reason?: string;
  /** The state before the event; absent for the event that started the cycle. */
  from?: string;
  /** `at` is given only where it is not the event's own. */
  entered: { state: string; at?: number; note?: string }[];
  /** Commands and escalations. The domain event of each state entered is implied. */
  messages?: Message[];
  tasks?: Task[];
  /** None of its messages is to be delivered. */
  backfill?: true;
}

export interface Deadlines {
  /** The deadline of the awaited step, which stays once it is missed. */
  deadline: number | null;
  /** When a timer must next fire. */
  dueAt: number | null;
}

export type Decision<Data = unknown> =
  | { changed: false; status: 'duplicate' | 'ignored' | 'rejected'; reason: string }
  | ({ changed: true; effect: Effect; snapshot: Snapshot<Data> } & Deadlines);
