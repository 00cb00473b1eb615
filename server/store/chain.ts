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

export type Digests = [payload: string, effect: string];

export const digestsOf = ({ salt, payload, effect }: Pick<Link, 'salt' | 'payload' | 'effect'>): Digests => [
  hash('sha256', salt + payload),
  hash('sha256', salt + effect),
];

/** Payload and effect enter as salted digests, so that text can be erased from them: see erasures.ts. */
export function chainNext(previous: string, link: Link, [payload, effect] = digestsOf(link)): string {
  const { seq, at, receivedAt, recordedAt, actorId, definitionId, documentId } = link;
  const header = `${seq} ${at} ${receivedAt} ${recordedAt} ${actorId} ${definitionId} ${documentId}`;
  return hash('sha256', `${previous} ${header} ${payload} ${JSON.stringify(link.event)} ${effect}`);
}
