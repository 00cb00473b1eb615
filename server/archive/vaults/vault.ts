import { createHash } from 'node:crypto';

/** Where an object is in its vault. Only a bucket has versions. */
export interface Place {
  name: string;
  version: string | null;
}

/** What is too large to hold whole comes in pieces, as often as it is asked for. */
export type Content = Buffer | { size: number; pieces(): AsyncIterable<Buffer> };

export async function digestOfPieces(pieces: AsyncIterable<Buffer>, algorithm = 'sha256'): Promise<string> {
  const digest = createHash(algorithm);
  for await (const piece of pieces) digest.update(piece);
  return digest.digest('hex');
}

/** Storage that keeps what it is given. Any method throws while the vault is away. */
export interface Vault {
  /** `folder`, or `s3://BUCKET/PREFIX`. */
  readonly id: string;
  /** Before the first write: refuses a vault that cannot keep its promise. */
  prepare(): Promise<void>;
  /** What a name already holds is never lost. */
  write(name: string, content: Content, retainUntil: Date): Promise<Place>;
  /** Makes all that was written survive a power cut. */
  flush(): Promise<void>;
  /** Nothing if the object is gone. */
  read(place: Place): Promise<Buffer | undefined>;
  /** The SHA-256 of what `read` would give, which is never held whole. */
  digest(place: Place): Promise<string | undefined>;
  /** The first version of each object whose name starts so, within one folder. */
  list(start: string): Promise<Place[]>;
}

/** How many objects travel at once. A disk also gains, since its journal commits their flushes together. */
export const AT_ONCE = { concurrency: 16 };

/** Names come back from the database, and must not lead out of a folder. */
export function checkedName(name: string): string {
  if (/^\w+(\/\w[\w.-]*)+$/.test(name)) return name;
  throw new Error(`${JSON.stringify(name)} is not the name of an archived object`);
}
