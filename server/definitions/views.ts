// What the API and the console are told of definitions, migrations and what-ifs.
import type { Diagram } from '../diagram';
import type { Finding } from '../engine/parse';
import type { DefinitionFault } from '../runtime/definitions';

export type { DefinitionFault, Finding };

export interface ProcessSummary {
  name: string;
  version: number;
  /** `replaced`: a user's file stands in for a built-in definition. `retired`: one of their own that starts no cycles. */
  origin: 'built-in' | 'replaced' | 'own' | 'retired';
  changedAt: string;
  warnings: number;
  /** Of all versions, without test cycles. */
  counts: { state: string; count: number; final: boolean }[];
  /** Cycles in flight that a migration could bring up to date. */
  behind: number;
}

export interface ProcessList {
  items: ProcessSummary[];
  next: null;
  faults: DefinitionFault[];
}

interface VersionSummary {
  version: number;
  createdAt: string;
  fromFile: boolean;
  inFlight: number;
}

export interface ProcessDetail extends ProcessSummary {
  /** Newest first. */
  versions: VersionSummary[];
  migrations: MigrationRecord[];
  faults: DefinitionFault[];
}

export interface TimerView {
  /** Null for a timer of any state. */
  state: string | null;
  /** As a definition writes it: `payment-due or 30d + 7d if live`. */
  when: string;
  outcome: string;
  /** It is the deadline of the awaited step. */
  principal: boolean;
}

export interface ChangedLine {
  change: 'added' | 'removed' | 'kept';
  /** In the later version, or for a removed line in the earlier. */
  line: number;
  text: string;
}

export interface VersionDetail {
  version: number;
  source: string;
  diagram: Diagram;
  timers: TimerView[];
  /** The states that have a deadline, with its duration. */
  deadlines: { state: string; after: string }[];
  warnings: Finding[];
  /** The version that `differences` are from. */
  against: number | null;
  differences: ChangedLine[][];
}

export interface MigrationRecord {
  id: number;
  from: number[];
  to: number;
  states: Record<string, string>;
  by: string;
  reason: string;
  status: 'running' | 'done';
  total: number;
  moved: number;
  stayed: number;
  startedAt: string;
  finishedAt: string | null;
}

export interface Counted {
  what: string;
  cycles: number;
}

export interface MigrationPreview {
  from: number[];
  to: number;
  /** The cycles that would move. */
  cycles: number;
  /** `to` is null where the state has no counterpart, and must be mapped. */
  states: { version: number; state: string; to: string | null; cycles: number; dueAtOnce: number }[];
  /** The states that one may map to. */
  targets: string[];
  deadlinesMoved: number;
  dueAtOnce: number;
  /** What the timers that fall due at once will do. */
  firing: Counted[];
  /** The states that automatic transitions will take cycles on to. */
  movingOn: Counted[];
  staying: Counted[];
}

export interface Fate {
  /** Null if the cycle would not have started. */
  state: string | null;
  path: string[];
  escalations: { reason: string; level: number; audience: string; at: string }[];
  commands: string[];
  refused: string[];
}

const CHANGES = ['state', 'path', 'escalations', 'timing', 'commands', 'refusals'] as const;
export type Change = (typeof CHANGES)[number];

export interface Divergence {
  cycle: string;
  key: string;
  version: number;
  changes: Change[];
  before: Fate;
  after: Fate;
}

/** `recorded` were really raised. `before` and `after` are replays, under the rules of the day and the changed ones. */
export interface Tally {
  recorded: number;
  before: number;
  after: number;
}

export interface WhatIfReport {
  cycles: number;
  different: number;
  escalations: Tally;
  reasons: (Tally & { reason: string })[];
  items: Divergence[];
  next: string | null;
}
