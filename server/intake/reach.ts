import type { Changes } from '../store/changes';

export interface ReachedCycle {
  id: string;
  process: string;
}

/** Where one transaction has taken its documents, so that nobody need read that back. */
export class Reach {
  private readonly cycles = new Map<string, Map<string, ReachedCycle>>();
  private readonly neverHeld = new Set<string>();

  watch(documents: { id: string }[]): void {
    for (const { id } of documents) this.neverHeld.add(id);
  }

  /** It keeps no snapshot, as a remittance's rounds would add up. */
  note(changes: Changes): void {
    for (const { documentId, cycle } of changes.reached()) {
      const known = this.cycles.get(documentId) ?? new Map<string, ReachedCycle>();
      if (!known.has(cycle.id))
        this.cycles.set(documentId, known.set(cycle.id, { id: cycle.id, process: cycle.process }));
    }
    for (const id of this.neverHeld) if (changes.holds(id)) this.neverHeld.delete(id);
  }

  noteHolds(holds: { documentId: string | null }[]): void {
    for (const { documentId } of holds) this.neverHeld.delete(documentId ?? '');
  }

  /** In the order in which it reached them. */
  cyclesOf(documentId: string): ReachedCycle[] {
    return [...(this.cycles.get(documentId)?.values() ?? [])];
  }

  /** Whether it is watched, and no part of it has been held, even for a moment. */
  wentStraight(documentId: string): boolean {
    return this.neverHeld.has(documentId);
  }
}
