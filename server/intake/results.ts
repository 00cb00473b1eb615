import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { DocumentResult, IntakeResult } from './types';

export const PACK_SIZE = 1000;

/** What became of a file's documents, in order. It may have a million, and packed they take a twentieth of the room. */
export class DocumentResults<Result = DocumentResult> {
  length = 0;
  private readonly packs: Buffer[] = [];
  private loose: Result[] = [];

  add(result: Result): void {
    if (this.loose.length === PACK_SIZE) {
      this.packs.push(deflateRawSync(JSON.stringify(this.loose), { level: 1 }));
      this.loose = [];
    }
    this.loose.push(result);
    this.length++;
  }

  *batches(): Generator<Result[]> {
    for (const pack of this.packs) yield JSON.parse(inflateRawSync(pack).toString());
    if (this.length > 0) yield this.loose;
  }

  *[Symbol.iterator](): Generator<Result> {
    for (const batch of this.batches()) yield* batch;
  }

  /** Each batch, without the garbage of parsing it. */
  *inJson(): Generator<string> {
    for (const pack of this.packs) yield inflateRawSync(pack).toString();
    if (this.length > 0) yield JSON.stringify(this.loose);
  }
}

export type PackedResult = Omit<IntakeResult, 'documents'> & { documents: DocumentResults };

export const unpacked = ({ id, documents, problems }: PackedResult): IntakeResult => ({
  id,
  documents: [...documents],
  problems,
});
