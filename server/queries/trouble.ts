import { ladderOf, stateOf } from '../engine/timers';
import type { Definition, Escalation, Snapshot } from '../engine/types';
import { capitalised, reasonWords } from '../processes/vocabularies';
import { type Language, say } from '../words';

const MOST_NAMED = 3;
const LONGEST_DETAIL = 200;

/** Raised by the awaited step's deadline, by a warning of it, or by a later rung. */
function isAboutDeadline(definition: Definition, state: string, escalation: Escalation): boolean {
  const { timers } = stateOf(definition, state);
  const own = timers.find(({ name }) => name === escalation.timer);
  if (!own) return false;
  return timers.some(
    (timer) => timer.principal && (ladderOf(timer) === ladderOf(own) || (own.date && timer.date === own.date)),
  );
}

/** A detail is kept in English, so French has the reason's own words wherever there are some. */
function inWords(process: string, { reason, detail }: Escalation, language: Language): string {
  const clause = reasonWords(process, reason, language);
  if (!detail || (clause && language === 'fr'))
    return capitalised(
      clause ?? say([`it is escalated for "${reason}"`, `escalade «\u00a0${reason}\u00a0»`], language),
    );
  const words = detail.replace(/\.$/, '');
  return words.length > LONGEST_DETAIL ? `${[...words].slice(0, LONGEST_DETAIL).join('')}…` : words;
}

/** The open escalations in words, without those that the cycle's deadline or its English `progress` already tells of. */
export function troubleOf(
  definition: Definition,
  snapshot: Snapshot,
  progress: string | null,
  language: Language,
): string | null {
  const untold = snapshot.escalations.filter(
    (each) => each.open && each.detail !== progress && !isAboutDeadline(definition, snapshot.state, each),
  );
  const all = [...new Set(untold.map((each) => inWords(definition.name, each, language)))];
  const rest = all.length - MOST_NAMED;
  const more = rest > 0 ? [say([`and ${rest} more`, `et ${rest} de plus`], language)] : [];
  return [...all.slice(0, MOST_NAMED), ...more].join(say(['; ', '\u00a0; '], language)) || null;
}
