import type { Deadlines, Snapshot } from '../engine/types';
import type { Catalogue, StoredDefinition } from './catalogue';
import type { Identity, Link } from './chain';
import type { Columns } from './row-set';
import type { Transaction } from './transaction';
import type { Worth } from './types';
import { inserter, updater } from './writer';

/** A cycle while its key is locked. Its deadlines are set once it has changed. */
export interface Cycle extends Identity, Deadlines, Worth {
  stored: StoredDefinition;
  buyerId: number | null;
  supplierId: number | null;
  /** How many cycles of this identity ended before it. */
  generation: number;
  seq: number;
  head: string;
  snapshot: Snapshot;
}

export type HistoryRow = Link & { hash: string; idempotencyKey: string | null };

const CYCLES_BY_KEY = {
  name: 'cycles by key',
  text: `select id, process, key, qualifier, test, definition_id as "definitionId", buyer_id as "buyerId",
      supplier_id as "supplierId", generation, seq, encode(head, 'hex') as head, snapshot, amount, currency
    from cycle where key = any($1::text[])`,
};

export async function loadCycles(transaction: Transaction, catalogue: Catalogue, keys: string[]): Promise<Cycle[]> {
  type Row = Omit<Cycle, 'stored' | 'snapshot'> & { definitionId: number; snapshot: string };
  const rows = await transaction.rows<Row>(CYCLES_BY_KEY, [keys]);
  const versions = new Map<number, StoredDefinition>();
  const cycles: Cycle[] = [];
  for (const row of rows) {
    const { id, process, key, qualifier, test, definitionId, buyerId, supplierId, generation, seq, head } = row;
    const stored = versions.get(definitionId) ?? (await catalogue.byId(definitionId));
    versions.set(definitionId, stored);
    const snapshot = JSON.parse(row.snapshot) as Snapshot;
    cycles.push({
      id,
      process,
      key,
      qualifier,
      test,
      stored,
      buyerId,
      supplierId,
      generation,
      seq,
      head,
      snapshot,
      amount: row.amount,
      currency: row.currency,
      deadline: null,
      dueAt: null,
    });
  }
  return cycles;
}

const CHANGING: Columns<Cycle> = {
  id: ['uuid', ({ id }) => id],
  state: ['text', ({ snapshot }) => snapshot.state],
  since: ['instant', ({ snapshot }) => snapshot.since],
  deadline: ['instant', ({ deadline }) => deadline],
  due_at: ['instant', ({ dueAt }) => dueAt],
  definition_id: ['integer', ({ stored }) => stored.id],
  buyer_id: ['integer', ({ buyerId }) => buyerId],
  supplier_id: ['integer', ({ supplierId }) => supplierId],
  seq: ['integer', ({ seq }) => seq],
  escalated: ['boolean', ({ snapshot }) => snapshot.escalations.some(({ open }) => open)],
  amount: ['numeric', ({ amount }) => amount],
  currency: ['text', ({ currency }) => currency],
  head: ['hex', ({ head }) => head],
  snapshot: ['json', ({ snapshot }) => JSON.stringify(snapshot)],
};

export const updateCycles = updater('cycle', 'snapshots', CHANGING);

export const insertCycles = inserter<Cycle>('cycle', {
  ...CHANGING,
  process: ['text', ({ process }) => process],
  key: ['text', ({ key }) => key],
  qualifier: ['text', ({ qualifier }) => qualifier],
  test: ['boolean', ({ test }) => test],
  generation: ['integer', ({ generation }) => generation],
});

/** The outbox row must have been sent first: history takes its id. */
export const insertHistory = inserter<HistoryRow>('history', {
  cycle_id: ['uuid', ({ cycleId }) => cycleId],
  seq: ['integer', ({ seq }) => seq],
  at: ['instant', ({ at }) => at],
  received_at: ['instant', ({ receivedAt }) => receivedAt],
  recorded_at: ['instant', ({ recordedAt }) => recordedAt],
  actor_id: ['integer', ({ actorId }) => actorId],
  definition_id: ['integer', ({ definitionId }) => definitionId],
  idempotency_key: ['uuid', ({ idempotencyKey }) => idempotencyKey],
  document_id: ['uuid', ({ documentId }) => documentId],
  event: ['text', ({ event }) => event],
  effect: ['json', ({ effect }) => effect],
  payload: ['json', ({ payload }) => payload],
  salt: ['hex', ({ salt }) => salt],
  hash: ['hex', ({ hash }) => hash],
  outbox_id: ['lastOutboxId', () => null],
});
