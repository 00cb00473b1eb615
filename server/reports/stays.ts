// A cycle's history as the states that it stayed in. Pure.
import { decide } from '../engine/decide';
import { MIGRATE, RESERVED_EVENTS, TIMEOUT } from '../engine/reserved';
import { deadlinesOf } from '../engine/timers';
import type { Definition, Effect, Snapshot } from '../engine/types';
import type { Payload } from '../store/chain';
import { fallsShort, isFiling, owersOf } from './duties';

export interface Entry {
  definition: Definition;
  event: string;
  at: number;
  recordedAt: number;
  actorId: number;
  documentId: string | null;
  effect: Effect;
  /** Read only for the processes in which a party owes a step. */
  payload: string | null;
}

export interface Stay {
  definition: Definition;
  state: string;
  from: number;
  backfilled: boolean;
  /** Absent while it lasts. */
  to?: number;
  /** Of a step that a party owed: the deadline as it stood when the stay ended. */
  deadline?: number | null;
  /** `step` where the awaited step ended it, and not a cancellation, a waiver or a revision. */
  endedBy?: 'step' | 'timer';
}

function replay({ definition, event: name, at, recordedAt, actorId, documentId, payload }: Entry, before?: Snapshot) {
  const { data, from, backfill }: Payload = JSON.parse(payload ?? '{}');
  const event = { name, at, data, from, backfill, actor: actorId, documentId: documentId ?? undefined };
  const decision = decide(definition, before, event, recordedAt);
  return decision.changed ? decision.snapshot : before;
}

/** The history keeps no deadlines, so they come from a replay, which goes only as far as it is asked. */
function deadlinesBy(entries: Entry[]): (stay: Stay, index: number, passing: boolean) => number | null {
  let snapshot: Snapshot | undefined;
  let played = 0;
  return ({ definition, state, from }, index, passing) => {
    try {
      for (const entry of entries.slice(played, index)) {
        snapshot = replay(entry, snapshot);
        played++;
      }
      // A state that one event enters and leaves had the deadline that it would have had before that event.
      const entered = passing && { since: from, restarted: undefined, postponed: undefined };
      return snapshot ? deadlinesOf(definition, { ...snapshot, state, ...entered }).deadline : null;
    } catch {
      // `verify` names a history that cannot be replayed. It must not hold up every other cycle's figures.
      return null;
    }
  };
}

function endingOf(
  left: Stay,
  { definition, event }: Entry,
  { state, note }: Effect['entered'][number],
): Stay['endedBy'] {
  if (event === TIMEOUT) return 'timer';
  const cancelled = definition.states.get(state)?.cutShort || state === definition.compensation?.during;
  if (cancelled || note || RESERVED_EVENTS.has(event)) return undefined;
  return fallsShort(definition, left.state, event, state) ? undefined : 'step';
}

/** The new name that a move to another version gave the cycle's state. */
export const renamingIn = ({ from, entered: [first] }: Effect): string | undefined =>
  first?.note?.startsWith(`Was ${from} `) ? first.state : undefined;

/** A move to another version ends no stay, though it may rename its state. Gives the states that it then enters. */
function migrate(stay: Stay, { definition, effect }: Entry): Effect['entered'] {
  const renaming = renamingIn(effect);
  stay.definition = definition;
  stay.state = renaming ?? stay.state;
  return effect.entered.slice(renaming ? 1 : 0);
}

/** In the history's order. An event dated before an earlier one cuts the earlier stays short, so that none overlap. */
export function staysOf(entries: Entry[]): Stay[] {
  const stays: Stay[] = [];
  const deadlineOf = deadlinesBy(entries);
  for (const [index, entry] of entries.entries()) {
    const last = stays.at(-1);
    for (const entered of last && entry.event === MIGRATE ? migrate(last, entry) : entry.effect.entered) {
      const left = stays.at(-1);
      if (left && owersOf(left.definition, left.state).length > 0) {
        left.endedBy = endingOf(left, entry, entered);
        left.deadline = deadlineOf(left, index, left !== last);
      }
      const { definition, event, effect } = entry;
      const from = left?.backfilled && isFiling(definition, event) ? left.from : (entered.at ?? entry.at);
      stays.push({ definition, state: entered.state, from, backfilled: effect.backfill === true });
    }
  }
  let next: number | undefined;
  for (const stay of stays.toReversed()) {
    stay.to = next;
    stay.from = Math.min(stay.from, next ?? stay.from);
    next = stay.from;
  }
  return stays;
}
