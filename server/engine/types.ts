// Instants are milliseconds since the epoch.

export interface State {
  name: string;
  /** A state that needs a person. */
  error: boolean;
  /** The cycle has ended here, though a late fact may still reopen it. */
  final: boolean;
  /** A final state that any other can lead to, such as a cancellation. */
  cutShort: boolean;
  /** The event that normally moves the cycle on. */
  awaits?: string;
  /** Its own transitions, then the any-state ones. */
  transitions: Transition[];
  timers: Timer[];
}

export interface Transition {
  /** Absent for an any-state transition. */
  from?: string;
  to: string;
  /** Absent for an automatic transition. */
  event?: string;
  guard?: { name: string; expected: boolean };
  actions: Action[];
}

/** `emit(channel)`, `escalate(reason)`, or one of the process's own actions. */
export interface Action {
  name: string;
  argument?: string;
}

export interface Timer {
  afterMs: number;
  /** A date that the process reads from the cycle's data, which replaces the duration where there is one. */
  date?: string;
  outcome: Action | { to: string };
  /** The rung, among the state's timers that escalate for the same reason. Counts from 1. */
  level: number;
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
  /** Channels by escalation reason, where the default is not wanted. */
  channels: ReadonlyMap<string, string>;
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
  | { status: 'applied'; data: Data }
  | { status: 'held'; data: Data; reason: string }
  | { status: 'duplicate' | 'rejected'; reason: string };

export interface Guard<Data> {
  holds(data: Data): boolean;
  /** When it came to hold, where that can be later or earlier than the event that shows it. */
  since?(data: Data): number | undefined;
  /** A word for the history, on the state that it lets the cycle enter. */
  note?(data: Data): string | undefined;
}

/** What a process adds to its YAML in code. Every function is pure. */
export interface Behaviour<Data = unknown> {
  initialData: Data;
  /** Takes an event into the data, before any guard is asked. */
  record(data: Data, event: CycleEvent): Recorded<Data>;
  guards: Record<string, Guard<Data>>;
  actions: Record<string, { run(data: Data, event: CycleEvent): Message[] }>;
  dates: Record<string, { read(data: Data): number | undefined }>;
  concerns(data: Data): Concern[];
}

export interface Escalation {
  reason: string;
  level: number;
  at: number;
  open: boolean;
  /** A timer's closes when the cycle leaves the state, a concern's when it no longer holds, an action's by hand. */
  source: 'timer' | 'concern' | 'action';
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
  /** Indexes of the current state's timers that have fired. */
  fired: number[];
  escalations: Escalation[];
  data: Data;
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
}

export interface Deadlines {
  /** The next deadline, or the last missed one once all have passed. */
  deadline: number | null;
  /** When a timer must next fire. */
  dueAt: number | null;
}

export type Decision<Data = unknown> =
  | { changed: false; status: 'duplicate' | 'ignored' | 'rejected'; reason: string }
  | ({ changed: true; effect: Effect; snapshot: Snapshot<Data> } & Deadlines);
