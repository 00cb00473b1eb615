import { randomBytes } from 'node:crypto';
import { emittedBy } from '../engine/messages';
import { MIGRATE } from '../engine/reserved';
import type { CycleEvent, Decision } from '../engine/types';
import { chainNext, type Payload } from './chain';
import { type Cycle, type HistoryRow, insertCycles, insertHistory, updateCycles } from './cycles';
import type { Happening } from './follower';
import { deleteHolds, type Hold, insertHolds, updateHoldReasons } from './holds';
import { OutboxRow } from './outbox';
import { insertReferences, type Reference } from './references';
import type { Transaction } from './transaction';
import type { Appraiser, EventRequest } from './types';
import { needsPerson, writeWork } from './work';

const SALT_DIGITS = 32;
const SALTS_AT_ONCE = 256;
let salts = '';

/** Drawing random bytes one salt at a time would cost more than both hashes. */
function nextSalt(): string {
  if (salts === '') salts = randomBytes((SALT_DIGITS / 2) * SALTS_AT_ONCE).toString('hex');
  const salt = salts.slice(0, SALT_DIGITS);
  salts = salts.slice(SALT_DIGITS);
  return salt;
}

/** The document number that a caller gives in an event's data, so that search finds it. */
function numberIn({ data, documentId }: CycleEvent): string | undefined {
  const number = documentId ? undefined : (data as { number?: unknown } | null | undefined)?.number;
  return typeof number === 'string' || typeof number === 'number' ? String(number) : undefined;
}

/** What a batch has decided, kept in memory and then written with a fixed number of statements. */
export class Changes {
  private readonly created = new Map<string, Cycle>();
  private readonly updated = new Map<string, Cycle>();
  private readonly queued = new Set<Cycle>();
  private readonly history: HistoryRow[] = [];
  private readonly outbox = new OutboxRow();
  private readonly references: Reference[] = [];
  private readonly newHolds = new Set<Hold<EventRequest>>();
  private readonly rewordedHolds = new Set<Hold<EventRequest>>();
  private readonly endedHolds: string[] = [];

  private readonly heldDocuments = new Set<string>();
  private happenings: Happening[] = [];
  now = 0;

  constructor(private readonly appraise: Appraiser) {}

  /** Moves the cycle to the decision's snapshot, and chains the event to its history. */
  record(
    cycle: Cycle,
    { id, actorId, receivedAt, messages }: EventRequest,
    event: CycleEvent,
    { effect: decided, snapshot, deadline, dueAt }: Extract<Decision, { changed: true }>,
    idempotencyKey: string | null,
  ): void {
    const enclosing = messages && decided.status === 'applied';
    const effect = enclosing ? { ...decided, messages: [...(decided.messages ?? []), ...messages] } : decided;
    const row: HistoryRow = {
      cycleId: cycle.id,
      seq: cycle.seq + 1,
      event: event.name,
      at: event.at,
      receivedAt,
      recordedAt: this.now,
      actorId,
      definitionId: cycle.stored.id,
      documentId: event.documentId ?? null,
      effect: JSON.stringify(effect),
      payload: JSON.stringify({ id, data: event.data, from: event.from, backfill: event.backfill } satisfies Payload),
      salt: nextSalt(),
      idempotencyKey,
      hash: '',
    };
    row.hash = chainNext(cycle.head, row);
    this.history.push(row);
    this.outbox.addHistory(cycle.id, row.seq, emittedBy(cycle.stored.definition, effect));

    const number = effect.status === 'applied' ? numberIn(event) : undefined;
    if (number) this.references.push({ text: number, role: 'number', cycleId: cycle.id });
    if (row.seq === 1) this.references.push({ text: cycle.key, role: 'key', cycleId: cycle.id });
    if (row.seq > 1 && !this.created.has(cycle.id) && !this.updated.has(cycle.id)) this.outbox.count(cycle, -1);
    // Now, while the process still has at hand what it worked out to decide.
    const { amount, currency } = this.appraise(cycle.process, snapshot);
    cycle.amount = amount;
    cycle.currency = currency;
    // Its former version may have called its state an error.
    if (needsPerson(cycle) || event.name === MIGRATE) this.queued.add(cycle);
    cycle.snapshot = snapshot;
    cycle.deadline = deadline;
    cycle.dueAt = dueAt;
    cycle.seq = row.seq;
    cycle.head = row.hash;
    (row.seq === 1 || this.created.has(cycle.id) ? this.created : this.updated).set(cycle.id, cycle);
    // Nothing follows from a change of version alone.
    const inert = effect.status === 'rejected' || (event.name === MIGRATE && effect.entered.length === 0);
    if (!inert) this.happenings.push({ cycle, event, effect });
  }

  /** Those since it was last asked. */
  takeHappenings(): Happening[] {
    const { happenings } = this;
    this.happenings = [];
    return happenings;
  }

  /** The cycles whose histories these changes give each document, with the event. */
  *reached(): Generator<{ documentId: string; event: string; cycle: Cycle }> {
    for (const { cycleId, documentId, event } of this.history) {
      const cycle = documentId && (this.created.get(cycleId) ?? this.updated.get(cycleId));
      if (cycle) yield { documentId, event, cycle };
    }
  }

  /** Whether a part of the document has just been held in plain sight. */
  holds(documentId: string | undefined): boolean {
    return this.heldDocuments.has(documentId ?? '');
  }

  hold(hold: Hold<EventRequest>): void {
    this.newHolds.add(hold);
    if (hold.documentId) this.heldDocuments.add(hold.documentId);
  }

  reword(hold: Hold<EventRequest>): void {
    if (!this.newHolds.has(hold)) this.rewordedHolds.add(hold);
  }

  release(hold: Hold<EventRequest>): void {
    if (!this.newHolds.delete(hold)) this.endedHolds.push(hold.id);
  }

  send(transaction: Transaction): void {
    for (const { id, cites, idempotencyKey } of this.newHolds) {
      if (idempotencyKey) this.references.push({ text: cites, role: 'cited', holdId: id });
    }
    const [created, updated] = [[...this.created.values()], [...this.updated.values()]];
    for (const cycle of created.concat(updated)) {
      this.outbox.count(cycle, 1);
      if (needsPerson(cycle)) this.queued.add(cycle);
    }
    if (this.history.length > 0) this.outbox.send(transaction, this.now);
    insertHistory(transaction, this.history);
    insertCycles(transaction, created);
    updateCycles(transaction, updated);
    writeWork(transaction, [...this.queued]);
    insertReferences(transaction, this.references);
    updateHoldReasons(transaction, [...this.rewordedHolds]);
    deleteHolds(transaction, this.endedHolds);
    insertHolds(transaction, [...this.newHolds]);
  }
}
