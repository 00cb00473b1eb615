import type { Snapshot } from '../engine/types';

/** Fields in which a process explains itself to a person. A later release may word them better. */
const EXPLAINS = new Set(['detail', 'note', 'reason', 'message', 'why', 'problem', 'cancels']);

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/**
 * Whether a stored snapshot is the replayed one, but for the sentences that the code composes. A code, such as an
 * escalation's reason, must be the same, and so must a sentence that an event brought.
 */
export function sameButForWording(stored: Snapshot, replayed: Snapshot, payloads: string[]): boolean {
  const isComposed = (text: string) => !payloads.some((payload) => payload.includes(JSON.stringify(text)));
  const isSentence = (value: unknown): value is string => typeof value === 'string' && /\s/.test(value);

  function same(kept: unknown, played: unknown, field: string, parent: string): boolean {
    if (kept === played || (parent === 'escalations' && field === 'detail')) return true;
    if (!isRecord(kept) || !isRecord(played)) {
      return EXPLAINS.has(field) && isSentence(kept) && isSentence(played) && isComposed(played);
    }
    if (Array.isArray(kept) !== Array.isArray(played)) return false;
    return Object.keys({ ...kept, ...played }).every((key) =>
      Array.isArray(kept) ? same(kept[+key], played[key], field, parent) : same(kept[key], played[key], key, field),
    );
  }
  return same(stored, replayed, '', '');
}
