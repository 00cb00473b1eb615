// What retention removed is on record in the vault, so that nobody can excuse a removal by editing the database.
import { randomUUID } from 'node:crypto';
import { decode, encode, REMOVAL_FORMAT, type Removal } from './formats';
import type { Vaults } from './vaults/vaults';

const NAMES = 'removals/2';

export async function recordRemoval(vaults: Vaults, subjects: string[]): Promise<void> {
  const removedAt = new Date().toISOString();
  const vault = await vaults.current();
  const name = `removals/${removedAt.slice(0, 10)}-${randomUUID()}.json`;
  await vault.write(name, encode({ format: REMOVAL_FORMAT, removedAt, subjects }), vaults.retainUntil());
  await vault.flush();
}

/** The cycles and files that the seals may name, though they are gone. */
export class Removals {
  /** Those that were found gone. */
  readonly excused = new Set<string>();
  private readonly read = new Set<string>();
  private readonly subjects = new Set<string>();

  constructor(private readonly vaults: Vaults) {}

  /** A record precedes its removal, so call this after finding something gone. */
  async refresh(): Promise<void> {
    for (const vault of await this.vaults.all()) {
      for (const place of (await vault.list(NAMES)).filter(({ name }) => !this.read.has(name))) {
        const bytes = await vault.read(place);
        for (const id of (bytes && decode<Removal>(bytes, REMOVAL_FORMAT))?.subjects ?? []) this.subjects.add(id);
        this.read.add(place.name);
      }
    }
  }

  excuse(subject: string): boolean {
    if (this.subjects.has(subject)) this.excused.add(subject);
    return this.excused.has(subject);
  }
}
