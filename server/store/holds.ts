import { milliseconds } from './row-set';
import type { Transaction } from './transaction';
import { inserter, updater } from './writer';

/** Something that cannot be applied yet. `Request` says what to do when the wait is over. */
export interface Hold<Request> {
  id: string;
  since: number;
  awaits: string;
  cites: string;
  event: string;
  /** A held event has this, a held document the next, and a wait that nobody need know of neither. */
  idempotencyKey: string | null;
  documentId: string | null;
  reason: string;
  candidates: string[];
  request: Request;
}

/** What only a person can release. */
export const AWAITS_OPERATOR = 'operator';

export const awaitsCycle = (process: string, key: string): string => `cycle ${process} ${key}`;

const HOLDS = {
  name: 'holds',
  text: `select id, ${milliseconds('since')} as since, awaits, cites, event, reason, candidates,
      idempotency_key as "idempotencyKey", document_id as "documentId", request
    from hold where awaits = any($1::text[])`,
};
const DELETE_HOLDS = { name: 'delete holds', text: 'delete from hold where id = any($1::uuid[])' };

/** Oldest first. */
export async function loadHolds<Request>(transaction: Transaction, awaited: string[]): Promise<Hold<Request>[]> {
  if (awaited.length === 0) return [];
  const rows = await transaction.rows<Hold<string>>(HOLDS, [awaited]);
  return rows
    .map((row) => ({ ...row, request: JSON.parse(row.request) as Request }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function deleteHolds(transaction: Transaction, ids: string[]): void {
  if (ids.length > 0) transaction.send(DELETE_HOLDS, [ids]);
}

const candidatesOf = ({ candidates }: Hold<unknown>): string => `{${candidates.join(',')}}`;

export const insertHolds = inserter<Hold<unknown>>('hold', {
  id: ['uuid', ({ id }) => id],
  since: ['instant', ({ since }) => since],
  awaits: ['text', ({ awaits }) => awaits],
  cites: ['text', ({ cites }) => cites],
  event: ['text', ({ event }) => event],
  idempotency_key: ['uuid', ({ idempotencyKey }) => idempotencyKey],
  document_id: ['uuid', ({ documentId }) => documentId],
  reason: ['text', ({ reason }) => reason],
  candidates: ['uuids', candidatesOf],
  request: ['json', ({ request }) => JSON.stringify(request)],
});

export const updateHoldReasons = updater<Hold<unknown>>('hold', 'reasons', {
  id: ['uuid', ({ id }) => id],
  reason: ['text', ({ reason }) => reason],
  candidates: ['uuids', candidatesOf],
});
