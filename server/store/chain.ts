import { hash } from 'node:crypto';

export interface Identity {
  id: string;
  process: string;
  key: string;
  qualifier: string;
  test: boolean;
}

/** A history row. Instants are milliseconds; `effect` and `payload` are JSON, hashed exactly as they are stored. */
export interface Link {
  cycleId: string;
  seq: number;
  event: string;
  at: number;
  receivedAt: number;
  recordedAt: number;
  actorId: number;
  definitionId: number;
  documentId: string | null;
  effect: string;
  payload: string;
  salt: string;
}

/** What `Link.payload` holds. */
export interface Payload {
  id?: string;
  data?: unknown;
  from?: 'buyer' | 'supplier';
  backfill?: true;
}

export const chainStart = ({ id, process, key, qualifier, test }: Identity): string =>
  hash('sha256', JSON.stringify([id, process, key, qualifier, test]));

/**
 * Payload and effect enter as salted digests. To erase either, keep its digest in its place and drop the salt: the
 * chain stays whole, and the text cannot be guessed.
 */
export function chainNext(previous: string, link: Link): string {
  const { seq, at, receivedAt, recordedAt, actorId, definitionId, documentId, salt } = link;
  const header = `${seq} ${at} ${receivedAt} ${recordedAt} ${actorId} ${definitionId} ${documentId}`;
  const [payload, effect] = [hash('sha256', salt + link.payload), hash('sha256', salt + link.effect)];
  return hash('sha256', `${previous} ${header} ${payload} ${JSON.stringify(link.event)} ${effect}`);
}
