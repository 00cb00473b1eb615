import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { DocumentResult, IntakeResult } from './types';

export const PACK_SIZE = 1000;

/** What became of a file's documents, in order. It may have a million, and packed they take a twentieth of the room. */
export class DocumentResults {
  length = 0;
  private readonly packs: Buffer[] = [];
  private loose: DocumentResult[] = [];

  add(result: DocumentResult): void {
    if (this.loose.length === PACK_SIZE) {
      this.packs.push(deflateRawSync(JSON.stringify(this.loose), { level: 1 }));
      this.loose = [];
    }
    this.loose.push(result);
    this.length++;
  }

  *batches(): Generator<DocumentResult[]> {
    for (const pack of this.packs) yield JSON.parse(inflateRawSync(pack).toString());
    if (this.length > 0) yield this.loose;
  }
}

export type PackedResult = Omit<IntakeResult, 'documents'> & { documents: DocumentResults };

export const unpacked = ({ id, documents, problems }: PackedResult): IntakeResult => ({
  id,
  documents: [...documents.batches()].flat(),
  problems,
});
