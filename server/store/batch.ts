import { decide } from '../engine/decide';
import { eventNamed } from '../engine/parse';
import { stateOf } from '../engine/timers';
import type { Decision, Definition } from '../engine/types';
import type { Catalogue, StoredDefinition } from './catalogue';
import { chainStart } from './chain';
import type { Changes } from './changes';
import { Cycle } from './cycles';
import { AWAITS_OPERATOR, awaitsCycle, type Hold } from './holds';
import { timeOrderedId } from './ids';
import { type Match, match } from './matching';
import { type Directory, tradeOf } from './parties';
import type { EventRequest, EventResult, KeyTarget, PartyNames, Status } from './types';

/** Where an idempotency key was used before. Null for an event that is still held. */
export type Earlier = { id: string; state: string } | null;

const outcome = (status: Status, reason: string | undefined, cycle?: Cycle): EventResult => ({
  status,
  cycle: cycle?.id ?? null,
  state: cycle?.snapshot.state ?? null,
  reason: reason ?? null,
});

function unknownEvent(definition: Definition, name: string, cycle?: Cycle): EventResult {
  return outcome('rejected', `${definition.name} has no event ${JSON.stringify(name.slice(0, 200))}`, cycle);
}

/** The event's name, unless the process lacks it or keeps it for itself. */
function permitted(definition: Definition, { event, trusted }: EventRequest): string | undefined {
  const name = eventNamed(definition, event.name);
  return name !== undefined && (trusted || !definition.internal.has(name)) ? name : undefined;
}

function isReused({ stored: { definition }, snapshot }: Cycle, { event }: EventRequest): boolean {
  const named = { ...event, name: eventNamed(definition, event.name) ?? event.name };
  return definition.behaviour.startsAnew?.(snapshot.data, named, stateOf(definition, snapshot.state)) ?? false;
}

/** Whether the event would start a cycle, were there none. */
export function opens(catalogue: Catalogue, { target, event }: EventRequest): boolean {
  const definition = 'key' in target ? catalogue.current(target.process)?.definition : undefined;
  return definition?.opening.has(eventNamed(definition, event.name) ?? '') ?? false;
}

function appendTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Folds events, in order, into the cycles whose keys are locked. It touches no database. */
export class Batch {
  private readonly byId = new Map<string, Cycle>();
  private readonly byKey = new Map<string, Cycle[]>();
  private readonly holds = new Map<string, Hold<EventRequest>[]>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly directory: Directory,
    private readonly earlier: Map<string, Earlier>,
    private readonly changes: Changes,
  ) {}

  load(cycles: Cycle[], holds: Hold<EventRequest>[]): void {
    for (const cycle of cycles) this.add(cycle);
    for (const hold of holds) appendTo(this.holds, hold.awaits, hold);
  }

  /** The other cycles of its process under its key. */
  namesakesOf(cycle: Cycle): Cycle[] {
    return (this.byKey.get(awaitsCycle(cycle.process, cycle.key)) ?? []).filter(({ id }) => id !== cycle.id);
  }

  has(cycleId: string): boolean {
    return this.byId.has(cycleId);
  }

  apply(request: EventRequest, idempotencyKey: string | null): EventResult {
    const earlier = idempotencyKey === null ? undefined : this.earlier.get(idempotencyKey);
    if (earlier !== undefined) {
      const state = earlier && (this.byId.get(earlier.id)?.snapshot.state ?? earlier.state);
      return { status: 'duplicate', cycle: earlier?.id ?? null, state, reason: 'This id was sent before' };
    }
    const { target } = request;
    if ('key' in target) return this.applyByKey(request, target, idempotencyKey);
    const cycle = this.byId.get(target.cycle);
    if (cycle && request.migration) return this.migrate(cycle, request, request.migration);
    return cycle
      ? this.play(cycle, request, idempotencyKey)
      : outcome('rejected', `No cycle has the id ${target.cycle}`);
  }

  private migrate(
    cycle: Cycle,
    request: EventRequest,
    { to, dataFor }: Required<EventRequest>['migration'],
  ): EventResult {
    const data = dataFor(cycle);
    if (!data) return outcome('ignored', 'It has moved meanwhile', cycle);
    const { stored, seq } = cycle;
    cycle.stored = to;
    const result = this.play(cycle, { ...request, event: { ...request.event, data } }, null);
    if (cycle.seq === seq) cycle.stored = stored;
    return result;
  }

  private applyByKey(request: EventRequest, target: KeyTarget, idempotencyKey: string | null): EventResult {
    const stored = this.catalogue.current(target.process);
    if (!stored) {
      const known = this.catalogue.all().map(({ definition }) => definition.name);
      return outcome('rejected', `There is no process ${target.process}: there is ${known.join(', ')}`);
    }
    const opening = opens(this.catalogue, request);
    const found = this.find(request, target, opening);
    if (found.cycle) {
      if (opening) {
        const anew = isReused(found.cycle, request);
        const cycle = anew ? unstarted(stored, target, found.cycle) : found.cycle;
        return this.open(cycle, request, target, idempotencyKey);
      }
      return this.play(found.cycle, found.reversed ? reversed(request) : request, idempotencyKey);
    }

    if (this.catalogue.isRetired(stored) && !found.ambiguous)
      return outcome('rejected', `${target.process} is retired, and has no cycle ${target.key}`);
    const name = permitted(stored.definition, request);
    if (name === undefined) return unknownEvent(stored.definition, request.event.name);
    if (opening && !found.ambiguous) return this.open(unstarted(stored, target), request, target, idempotencyKey);
    const { reason, candidates } = found;
    // Nobody is there to hear a document's refusal, whereas a caller can send its event again with the parties.
    const keep = request.event.documentId !== undefined || (stored.definition.facts.has(name) && !found.ambiguous);
    if (keep) this.hold(request, target, awaitsCycle(target.process, target.key), found, idempotencyKey);
    return { ...outcome(keep ? 'held' : 'rejected', reason), candidates };
  }

  private find(request: EventRequest, target: KeyTarget, opening: boolean): Match {
    const cycles = this.byKey.get(awaitsCycle(target.process, target.key)) ?? [];
    return match(target, request.event, cycles, this.directory, opening);
  }

  /** Starts the cycle, or names the parties of one that had none; then tries what was held under its key. */
  private open(cycle: Cycle, request: EventRequest, target: KeyTarget, idempotencyKey: string | null): EventResult {
    const { seq } = cycle;
    const result = this.play(cycle, request, idempotencyKey);
    if (cycle.seq === seq || result.status === 'rejected') return result;
    const idOf = (names?: PartyNames) => (names && this.directory.resolve(names, tradeOf(target), true)) ?? null;
    cycle.buyerId ??= idOf(target.buyer);
    cycle.supplierId ??= idOf(target.supplier);
    if (seq === 0) this.add(cycle);
    this.retryHolds(awaitsCycle(cycle.process, cycle.key));
    return { ...result, state: cycle.snapshot.state };
  }

  retryHolds(awaits: string): void {
    const holds = this.holds.get(awaits);
    if (!holds) return;
    this.holds.delete(awaits);
    for (const hold of holds) {
      const { request, idempotencyKey } = hold;
      const found = this.find(request, request.target as KeyTarget, false);
      if (found.cycle) {
        this.changes.release(hold);
        // A key that a cycle has recorded meanwhile was sent twice, to two targets, and the other came first.
        if (idempotencyKey && this.earlier.get(idempotencyKey)) continue;
        if (idempotencyKey) this.earlier.delete(idempotencyKey);
        this.play(found.cycle, found.reversed ? reversed(request) : request, idempotencyKey);
      } else {
        this.changes.reword(Object.assign(hold, { reason: found.reason, candidates: found.candidates }));
        appendTo(this.holds, awaits, hold);
      }
    }
  }

  private play(cycle: Cycle, request: EventRequest, idempotencyKey: string | null): EventResult {
    const { definition } = cycle.stored;
    const started = cycle.seq > 0 ? cycle : undefined;
    const name = permitted(definition, request);
    if (name === undefined) return unknownEvent(definition, request.event.name, started);
    const { at, data, documentId, from, backfill } = request.event;
    // Written out, as a spread of events of many shapes is among the dearest things here.
    const event = { name, at, data, documentId, from, backfill, test: cycle.test, actor: request.actorId };
    let decision: Decision;
    try {
      decision = decide(definition, started?.snapshot, event, this.changes.now);
    } catch (error) {
      // One event that its process cannot digest must not sink the batch.
      decision = { changed: false, status: 'rejected', reason: `${definition.name} failed on this event: ${error}` };
    }
    if (!decision.changed) {
      if (decision.status === 'rejected' && event.documentId) this.holdForOperator(request, cycle, decision.reason);
      return outcome(decision.status, decision.reason, started);
    }

    const { status, reason } = decision.effect;
    const usedKey = status === 'rejected' ? null : idempotencyKey;
    this.changes.record(cycle, request, event, decision, usedKey);
    if (usedKey) this.earlier.set(usedKey, { id: cycle.id, state: cycle.snapshot.state });
    if (status !== 'applied' && event.documentId) this.holdForOperator(request, cycle, reason ?? status);
    return outcome(status, reason, cycle);
  }

  private holdForOperator(request: EventRequest, cycle: Cycle, reason: string): void {
    this.hold(request, cycle, AWAITS_OPERATOR, { reason, candidates: cycle.seq > 0 ? [cycle.id] : [] }, null);
  }

  private hold(
    request: EventRequest,
    { key }: { key: string },
    awaits: string,
    { reason, candidates }: { reason: string; candidates: string[] },
    idempotencyKey: string | null,
  ): void {
    const hold = {
      id: timeOrderedId(),
      since: request.receivedAt,
      awaits,
      cites: key,
      event: request.event.name,
      idempotencyKey,
      documentId: (this.isQuiet(request, candidates) ? undefined : request.event.documentId) ?? null,
      reason,
      candidates,
      request,
    };
    this.changes.hold(hold);
    appendTo(this.holds, awaits, hold);
    if (idempotencyKey) this.earlier.set(idempotencyKey, null);
  }

  /** One that may well belong to a known cycle is for a person to see. */
  private isQuiet({ quiet, target }: EventRequest, candidates: string[]): boolean {
    if (candidates.length > 0) return false;
    if (quiet !== 'from-stranger' || 'cycle' in target) return quiet === 'always';
    return !this.directory.trades(target.supplier, tradeOf(target));
  }

  private add(cycle: Cycle): void {
    this.byId.set(cycle.id, cycle);
    appendTo(this.byKey, awaitsCycle(cycle.process, cycle.key), cycle);
  }
}

function reversed(request: EventRequest): EventRequest {
  return { ...request, event: { ...request.event, from: request.event.from === 'buyer' ? 'supplier' : 'buyer' } };
}

function unstarted(stored: StoredDefinition, { process, key, qualifier, test }: KeyTarget, ended?: Cycle): Cycle {
  const cycle = new Cycle(
    timeOrderedId(),
    process,
    key,
    qualifier ?? ended?.qualifier ?? '',
    test,
    stored,
    ended?.buyerId ?? null,
    ended?.supplierId ?? null,
    ended ? ended.generation + 1 : 0,
  );
  cycle.head = chainStart(cycle);
  return cycle;
}
