import { decode, REMOVAL_FORMAT, type Removal, SEAL_FORMAT, type Seal } from './formats';
import { recordReader, writeRecord } from './records';
import { sealsIn } from './sealer';
import type { Vaults } from './vaults/vaults';

export const recordRemoval = (vaults: Vaults, subjects: string[]): Promise<void> =>
  writeRecord(vaults, 'removals', { format: REMOVAL_FORMAT, removedAt: new Date().toISOString(), subjects });

/** The latest retention date that a seal gives to each of these cycles and files. */
export async function sealedDates(vaults: Vaults, subjects: string[]): Promise<Map<string, number>> {
  const dates = new Map(subjects.map((subject) => [subject, 0]));
  const note = (subject: string, date: number | null) => {
    if (date && date > (dates.get(subject) ?? date)) dates.set(subject, date);
  };
  for (const { name, read } of subjects.length > 0 ? await sealsIn(vaults) : []) {
    const bytes = await read();
    const seal = bytes && decode<Seal>(bytes, SEAL_FORMAT);
    if (!seal) throw new Error(`${name} cannot be read, so what it keeps is not known. Run \`edicycle verify\`.`);
    for (const { cycle, retainUntil } of seal.heads) note(cycle, retainUntil);
    for (const { subject, retainUntil } of seal.objects) note(subject, retainUntil);
  }
  return dates;
}

/** The cycles and files that the seals may name, though they are gone. */
export class Removals {
  /** Those that were found gone. */
  readonly excused = new Set<string>();
  /** Call this after finding something gone. */
  readonly refresh: () => Promise<void>;
  private readonly removedAt = new Map<string, number>();

  constructor(vaults: Vaults) {
    this.refresh = recordReader<Removal>(vaults, 'removals', REMOVAL_FORMAT, ({ subjects, removedAt }) => {
      // Whoever wrote the record chose its date.
      const at = Math.min(Date.parse(removedAt), Date.now());
      for (const id of subjects) if (at > (this.removedAt.get(id) ?? 0)) this.removedAt.set(id, at);
    });
  }

  /** Whether it is on record as removed, and not before its retention date. */
  excuse(subject: string, retainUntil: number | null): boolean {
    const removedAt = this.removedAt.get(subject);
    if (removedAt === undefined || removedAt < (retainUntil ?? 0)) return false;
    this.excused.add(subject);
    return true;
  }
}
