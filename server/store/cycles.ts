import type { Deadlines, Snapshot } from '../engine/types';
import type { Catalogue, StoredDefinition } from './catalogue';
import type { Identity, Link } from './chain';
import type { Columns } from './row-set';
import type { Transaction } from './transaction';
import type { Worth } from './types';
import { inserter, updater } from './writer';

const UNSTARTED: Snapshot = { state: '', since: 0, test: false, fired: {}, escalations: [], data: undefined };

/** A cycle while its key is locked. Its deadlines are set once it has changed. */
export class Cycle implements Identity, Deadlines, Worth {
  deadline: number | null = null;
  dueAt: number | null = null;

  constructor(
    readonly id: string,
    readonly process: string,
    readonly key: string,
    readonly qualifier: string,
    readonly test: boolean,
    public stored: StoredDefinition,
    public buyerId: number | null,
    public supplierId: number | null,
    /** How many cycles of this identity ended before it. */
    readonly generation: number,
    public seq = 0,
    public head = '',
    public amount: string | null = null,
    public currency: string | null = null,
    private content: Snapshot | string = UNSTARTED,
  ) {}

  /** Parsed when its event's turn comes: one that waited as objects would outlive the young heap, which is dear. */
  get snapshot(): Snapshot {
    if (typeof this.content === 'string') this.content = JSON.parse(this.content) as Snapshot;
    return this.content;
  }

  set snapshot(snapshot: Snapshot) {
    this.content = snapshot;
  }
}

export type HistoryRow = Link & { hash: string; idempotencyKey: string | null };

const CYCLES_BY_KEY = {
  name: 'cycles by key',
  rowMode: 'array',
  text: `select id, process, key, qualifier, test, definition_id, buyer_id, supplier_id, generation, seq,
      encode(head, 'hex'), amount, currency, snapshot
    from cycle where key = any($1::text[])`,
};

type Row = [
  ...identity: [id: string, process: string, key: string, qualifier: string, test: boolean],
  ...origin: [definitionId: number, buyerId: number | null, supplierId: number | null, generation: number],
  ...standing: [seq: number, head: string, amount: string | null, currency: string | null, snapshot: string],
];

export async function loadCycles(transaction: Transaction, catalogue: Catalogue, keys: string[]): Promise<Cycle[]> {
  const versions = new Map<number, StoredDefinition>();
  const cycles: Cycle[] = [];
  for (const [id, process, key, qualifier, test, definitionId, ...rest] of await transaction.rows<Row>(CYCLES_BY_KEY, [
    keys,
  ])) {
    const stored = versions.get(definitionId) ?? (await catalogue.byId(definitionId));
    versions.set(definitionId, stored);
    cycles.push(new Cycle(id, process, key, qualifier, test, stored, ...rest));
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
