import { PIECE_BYTES } from '../intake/content';

const TRUSTED_FOR_MS = 60_000;

/** The large originals that were just read back whole. Each is cited by many batches, which need not all read it. */
export class RecentReadings {
  private readonly trustedUntil = new Map<string, number>();

  note(file: string, size: number): void {
    if (size <= PIECE_BYTES) return;
    for (const known of this.trustedUntil.keys()) if (!this.has(known)) this.trustedUntil.delete(known);
    this.trustedUntil.set(file, Date.now() + TRUSTED_FOR_MS);
  }

  has(file: string): boolean {
    return Date.now() < (this.trustedUntil.get(file) ?? 0);
  }
}
