// Moving a cycle to another version: it keeps its place in time, and what has fired stays fired.
import { instantOf, isPending, ladderOf, type RunningTimer, runningTimers, stateOf } from './timers';
import type { Definition, Snapshot, Timer } from './types';

/** The data of a migration's event. It needs no other version, so that a replay gives the same. */
export interface Migration {
  from: number;
  to: number;
  /** Those that take another name. */
  states?: Record<string, string>;
  /** The new version's timers that count as fired, each with the fired one that it stands for, if one. */
  spent?: Record<string, string | null>;
  /** The fired timers that it lacks, lest a later version bring them back to fire again. */
  dropped?: Snapshot['dropped'];
  /** What the new version would have kept of the cycle's past, where it keeps other things. */
  recalled?: Pick<Snapshot, 'remembered' | 'visited'>;
}

export const renamed = (states: Migration['states'], state: string): string =>
  (states && Object.hasOwn(states, state) && states[state]) || state;

/** Those whose guards do not hold too. */
function allTimers(definition: Definition, snapshot: Snapshot): RunningTimer[] {
  const running = runningTimers(definition, snapshot);
  return stateOf(definition, snapshot.state).timers.map(
    (timer) =>
      running.find((each) => each.timer === timer) ?? { timer, instant: instantOf(definition, snapshot, timer) },
  );
}

type Act = Pick<Timer, 'outcome'>;
/** A timer of the old version, or without a name one that it had dropped. */
type Forebear = { timer: Act & { name?: string }; instant: number };

const verbOf = ({ outcome }: Act): string => ('to' in outcome ? 'to' : outcome.name);
const actOf = (timer: Act): string => `${verbOf(timer)} ${ladderOf(timer)}`;

/** Ever looser signs that a timer of the new version is one of the old: unchanged, retimed, or with another reason. */
const LIKENESSES: ((one: Forebear, other: RunningTimer) => boolean)[] = [
  (one, other) => actOf(one.timer) === actOf(other.timer) && one.instant === other.instant,
  (one, other) => actOf(one.timer) === actOf(other.timer),
  (one, other) => verbOf(one.timer) === verbOf(other.timer) && one.instant === other.instant,
];

function spentTimers(
  before: Snapshot,
  old: RunningTimer[],
  fresh: RunningTimer[],
): Pick<Migration, 'spent' | 'dropped'> {
  const { dropped: earlier = [] } = before;
  const fired: Forebear[] = [...old.filter((each) => !isPending(before, each)), ...earlier];
  if (fired.length === 0) return {};
  const heirs = new Map<RunningTimer, Forebear>();
  const unclaimed = new Set<Forebear>([...old, ...earlier]);
  for (const alike of LIKENESSES) {
    for (const timer of fresh) {
      const forebear = heirs.has(timer) ? undefined : [...unclaimed].find((each) => alike(each, timer));
      if (!forebear) continue;
      heirs.set(timer, forebear);
      unclaimed.delete(forebear);
    }
  }
  const spent = fresh.flatMap((each) => {
    const forebear = heirs.get(each);
    if (forebear && fired.includes(forebear)) return [[each.timer.name, forebear.timer.name ?? null]];
    // A rung that is added below one already raised would say the same thing again.
    const passed = fired.some(
      ({ timer, instant }) => ladderOf(timer) === ladderOf(each.timer) && each.instant < instant,
    );
    return passed && !forebear ? [[each.timer.name, null]] : [];
  });
  const dropped = fired.flatMap((each) =>
    unclaimed.has(each) ? { timer: { outcome: each.timer.outcome }, instant: each.instant } : [],
  );
  return { spent: Object.fromEntries(spent), dropped: dropped.length > 0 ? dropped : undefined };
}

function relocated(before: Snapshot, { states, recalled }: Migration): Snapshot {
  const { remembered, visited } = recalled ?? before;
  return { ...before, state: renamed(states, before.state), remembered, visited };
}

/** Completes a migration for one cycle. */
export function migrationOf(from: Definition, to: Definition, before: Snapshot, plan: Migration): Migration {
  if (Object.keys(before.fired).length === 0 && !before.dropped) return plan;
  return { ...plan, ...spentTimers(before, allTimers(from, before), allTimers(to, relocated(before, plan))) };
}

/** The snapshot under the new version. Its timers still count from the day on which it entered its state. */
export function migrated(definition: Definition, before: Snapshot, migration: Migration): Snapshot {
  const snapshot = relocated(before, migration);
  const spent = Object.entries(migration.spent ?? {});
  const timers = spent.length > 0 ? allTimers(definition, snapshot) : [];
  snapshot.fired = Object.fromEntries(
    timers.flatMap(({ timer, instant }) =>
      spent.some(([name]) => name === timer.name) ? [[timer.name, instant]] : [],
    ),
  );
  snapshot.dropped = migration.dropped;
  snapshot.escalations = before.escalations.map((escalation) => {
    if (!escalation.open || escalation.source !== 'timer') return escalation;
    const heir = spent.find(([, forebear]) => forebear === escalation.timer);
    return heir ? { ...escalation, timer: heir[0] } : { ...escalation, open: false };
  });
  return snapshot;
}
