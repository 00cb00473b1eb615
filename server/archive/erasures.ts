import type { Erasure } from '../store/erasures';
import { ERASURE_FORMAT, type ErasureRecord } from './formats';
import { recordReader, writeRecord } from './records';
import type { Vaults } from './vaults/vaults';

const keyOf = (cycle: string, { seq, was, now }: Erasure): string => JSON.stringify([cycle, seq, was, now]);

/** The erasures that the vault vouches for. Any other is a rewrite of history. */
export class Erasures {
  private readonly known = new Set<string>();
  private readonly refresh: () => Promise<void>;

  constructor(private readonly vaults: Vaults) {
    this.refresh = recordReader<ErasureRecord>(vaults, 'erasures', ERASURE_FORMAT, ({ cycle, erasures }) => {
      for (const erasure of erasures) this.known.add(keyOf(cycle, erasure));
    });
  }

  /** Call before the commit. */
  record(cycle: string, erasures: Erasure[]): Promise<void> {
    const erasedAt = new Date().toISOString();
    return writeRecord(this.vaults, 'erasures', { format: ERASURE_FORMAT, erasedAt, cycle, erasures });
  }

  /** The first of these that is not on record. */
  async unrecorded(cycle: string, claimed: Erasure[]): Promise<Erasure | undefined> {
    const isUnknown = (erasure: Erasure) => !this.known.has(keyOf(cycle, erasure));
    if (claimed.some(isUnknown)) await this.refresh();
    return claimed.find(isUnknown);
  }
}
