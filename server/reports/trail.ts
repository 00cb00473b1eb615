// All that the reports count of one cycle. Pure.
import type { Definition } from '../engine/types';
import { judgedUnder, owersOf, type Role, rejectionsOf } from './duties';
import { BLOCK_DAYS, KIND, LATE, OVERDUE, pack, packSeconds, TENTHS, UNTIMED } from './facts';
import { bounded, dayOf, monthOf, QUARTER_MS } from './periods';
import type { Stay } from './stays';

interface Course extends Record<Role, number | null> {
  definition: Definition;
  stays: Stay[];
  /** Of the last stay. */
  deadline: number | null;
}

/** The empty name gives the id of the whole process. */
type StateIds = (state: string) => number;

/** A cycle counts on a day in the state in which it ended that day. */
function* presence(stays: Stay[], idOf: StateIds): Generator<bigint> {
  for (const { state, from, to } of stays) {
    let day = dayOf(from);
    if (to === undefined) yield pack(KIND.standing, idOf(state), Math.floor(day / BLOCK_DAYS), day % BLOCK_DAYS);
    for (const end = dayOf(to ?? from); day < end; ) {
      const block = Math.floor(day / BLOCK_DAYS);
      const last = Math.min(end, (block + 1) * BLOCK_DAYS) - 1;
      yield pack(KIND.passed, idOf(state), block, (day % BLOCK_DAYS) * BLOCK_DAYS + (last % BLOCK_DAYS));
      day = last + 1;
    }
  }
}

/** A state that was reopened counts once, with its finished stays added up. */
function* durations(stays: Stay[], idOf: StateIds): Generator<bigint> {
  const totals = new Map<string, { spent: number; left: number }>();
  for (const { state, from, to } of stays) {
    if (to !== undefined) totals.set(state, { spent: (totals.get(state)?.spent ?? 0) + to - from, left: to });
  }
  for (const [state, { spent, left }] of totals) {
    yield pack(KIND.stayed, idOf(state), monthOf(left), packSeconds(spent / 1000));
  }
}

function judge({ from, to, deadline, endedBy }: Stay, now: number): { at: number; tenths: number } | undefined {
  if (deadline == null) return undefined;
  const late = to === undefined || endedBy === 'timer' ? (to ?? now) >= deadline : to > deadline;
  if (late) return { at: deadline, tenths: LATE };
  if (to === undefined || endedBy !== 'step') return undefined;
  return { at: to, tenths: Math.min(Math.floor((10 * (to - from)) / (deadline - from || 1)), LATE - 1) };
}

/** One verdict for each step: the first, unless the step was asked for again and then came late. */
function* verdicts(course: Course, idOf: StateIds, now: number): Generator<bigint> {
  const steps = new Map<string, { at: number; tenths: number; roles: Role[] }>();
  for (const stay of course.stays) {
    const verdict = judge(stay.to === undefined ? { ...stay, deadline: course.deadline } : stay, now);
    if (!verdict) continue;
    const state = judgedUnder(stay.definition, stay.state);
    const earlier = steps.get(state);
    if (!earlier || (verdict.tenths === LATE && earlier.tenths !== LATE)) {
      steps.set(state, { ...verdict, roles: owersOf(stay.definition, stay.state) });
    }
  }
  for (const [state, { at, tenths, roles }] of steps) {
    for (const party of new Set(roles.map((role) => course[role]))) {
      if (party !== null)
        yield pack(tenths === LATE ? KIND.bad : KIND.good, idOf(state), party, monthOf(at) * TENTHS + tenths);
    }
  }
}

function* rejection({ definition, stays, buyer, supplier }: Course, idOf: StateIds): Generator<bigint> {
  const [rejections, party, first] = [rejectionsOf(definition), supplier ?? buyer, stays[0]];
  if (rejections.length === 0 || party === null || !first) return;
  const rejected = stays.some(({ state }) => rejections.includes(state));
  yield pack(rejected ? KIND.bad : KIND.good, idOf(''), party, monthOf(first.from) * TENTHS + UNTIMED);
}

/** In ascending order. A deadline that passes is an event, which has the cycle projected again: so `now` cannot go stale. */
export function factsOf(course: Course, idOf: StateIds, now: number): string[] {
  const { stays, deadline } = course;
  const facts = [
    ...presence(stays, idOf),
    ...durations(stays, idOf),
    ...verdicts(course, idOf, now),
    ...rejection(course, idOf),
  ];
  const last = stays.at(-1);
  if (last && deadline !== null) {
    facts.push(
      pack(KIND.due, idOf(last.state), deadline <= now ? OVERDUE : Math.floor(bounded(deadline) / QUARTER_MS)),
    );
  }
  return [...BigInt64Array.from(facts).sort()].map(String);
}
