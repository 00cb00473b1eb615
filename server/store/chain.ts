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

/** The payload enters as a salted digest, so that it can be erased, and not guessed, while the chain stays whole. */
export function chainNext(previous: string, link: Link): string {
  const { seq, at, receivedAt, recordedAt, actorId, definitionId, documentId } = link;
  const digest = hash('sha256', link.salt + link.payload);
  const header = `${seq} ${at} ${receivedAt} ${recordedAt} ${actorId} ${definitionId} ${documentId}`;
  return hash('sha256', `${previous} ${header} ${digest} ${JSON.stringify(link.event)} ${link.effect}`);
}
