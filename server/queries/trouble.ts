import { ladderOf, stateOf } from '../engine/timers';
import type { Definition, Escalation, Snapshot } from '../engine/types';
import { WORDING } from '../outbox/wording';

const MOST_NAMED = 3;
const LONGEST_DETAIL = 200;
const REASONS = new Map(Object.entries(WORDING.en.reasons));

/** Raised by the awaited step's deadline, by a warning of it, or by a later rung. */
function isAboutDeadline(definition: Definition, state: string, escalation: Escalation): boolean {
  const { timers } = stateOf(definition, state);
  const own = timers.find(({ name }) => name === escalation.timer);
  if (!own) return false;
  return timers.some(
    (timer) => timer.principal && (ladderOf(timer) === ladderOf(own) || (own.date && timer.date === own.date)),
  );
}

function inWords({ reason, detail }: Escalation): string {
  const words = (detail ?? REASONS.get(reason) ?? `it is escalated for "${reason}"`).replace(/\.$/, '');
  const brief = words.length > LONGEST_DETAIL ? `${[...words].slice(0, LONGEST_DETAIL).join('')}…` : words;
  return detail ? brief : `${brief.charAt(0).toUpperCase()}${brief.slice(1)}`;
}

/** The open escalations in words, without those that the cycle's deadline or its progress already tells of. */
export function troubleOf(definition: Definition, snapshot: Snapshot, progress: string | null): string | null {
  const untold = snapshot.escalations.filter(
    (each) => each.open && each.detail !== progress && !isAboutDeadline(definition, snapshot.state, each),
  );
  const all = [...new Set(untold.map(inWords))];
  const more = all.length > MOST_NAMED ? [`and ${all.length - MOST_NAMED} more`] : [];
  return [...all.slice(0, MOST_NAMED), ...more].join('; ') || null;
}
