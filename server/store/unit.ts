import { hash } from 'node:crypto';
import { Batch, type Earlier, opens } from './batch';
import type { Catalogue } from './catalogue';
import { Changes } from './changes';
import { type Cycle, loadCycles } from './cycles';
import { awaitsCycle, loadHolds } from './holds';
import { lockKeys } from './locks';
import { Directory, type Introduction, tradeOf } from './parties';
import type { Transaction } from './transaction';
import { mapInTurns } from './turns';
import type { Appraiser, EventRequest, EventResult, KeyTarget } from './types';

const KEYS_OF_CYCLES = { name: 'keys of cycles', text: 'select key from cycle where id = any($1::uuid[])' };
const EARLIER = {
  name: 'earlier events',
  text: `select null::uuid as id, null as state, replace(idempotency_key::text, '-', '') as key
    from hold where idempotency_key = any($1::uuid[])
    union all
    select cycle.id, cycle.state, replace(idempotency_key::text, '-', '')
    from history join cycle on cycle.id = cycle_id where idempotency_key = any($1::uuid[])`,
};
const REACHED = {
  name: 'cycles of documents',
  // In a join, the planner would start from all the cycles of the process.
  text: `select distinct document_id as document, cycle_id as id from history
    where document_id = any($1::uuid[]) and event = $3 and (select process from cycle where id = cycle_id) = $2`,
};

const idempotencyKeyOf = ({ id, actorId }: EventRequest): string | null =>
  id === undefined ? null : hash('sha256', `${actorId} ${id}`).slice(0, 32);

function partiesOf(requests: EventRequest[]): Introduction[] {
  const parties: Introduction[] = [];
  for (const { target } of requests) {
    if ('cycle' in target) continue;
    if (target.buyer) parties.push({ names: target.buyer, trade: tradeOf(target) });
    if (target.supplier) parties.push({ names: target.supplier, trade: tradeOf(target) });
  }
  return parties;
}

const namesOf = (requests: EventRequest[]) => partiesOf(requests).map(({ names }) => names);

/** The cycles that one transaction changes. Each is locked and read once, however many rounds of events reach it. */
export class Unit {
  readonly changes: Changes;
  readonly directory: Directory;
  private readonly batch: Batch;
  private readonly earlier = new Map<string, Earlier>();
  private readonly lockedKeys = new Set<string>();
  private readonly loadedHolds = new Set<string>();

  constructor(
    readonly transaction: Transaction,
    private readonly catalogue: Catalogue,
    appraise: Appraiser,
  ) {
    this.changes = new Changes(appraise);
    this.directory = new Directory(transaction);
    this.batch = new Batch(catalogue, this.directory, this.earlier, this.changes);
  }

  /** What `meanwhile` sends, the database does while the events are decided. */
  async apply(requests: EventRequest[], meanwhile?: () => void): Promise<EventResult[]> {
    const idempotencyKeys = requests.map(idempotencyKeyOf);
    const openers = requests.filter((request) => opens(this.catalogue, request));
    await this.load(
      requests,
      openers.map(({ target }) => target as KeyTarget),
      idempotencyKeys,
    );
    await this.directory.register(partiesOf(openers));
    meanwhile?.();
    // Read under the locks, so that one cycle's records never go back in time.
    this.changes.now = Date.now();
    return mapInTurns(requests, (request, index) => this.batch.apply(request, idempotencyKeys[index] ?? null));
  }

  /** Tries again what is held under these keys, as after a party has been given an alias. */
  async retry(targets: Pick<KeyTarget, 'process' | 'key'>[]): Promise<void> {
    await this.load([], targets, []);
    this.changes.now = Date.now();
    for (const { process, key } of targets) this.batch.retryHolds(awaitsCycle(process, key));
  }

  namesakesOf(cycle: Cycle): Cycle[] {
    return this.batch.namesakesOf(cycle);
  }

  /** For each of these documents, the cycle of the process that it has reached with that event. */
  async cyclesOf(documentIds: string[], process: string, event: string): Promise<Map<string, string>> {
    const cycles = new Map<string, string>();
    for (const { documentId, cycle, event: by } of this.changes.reached()) {
      if (cycle.process === process && by === event) cycles.set(documentId, cycle.id);
    }
    const missing = documentIds.filter((id) => !cycles.has(id));
    const rows =
      missing.length > 0
        ? await this.transaction.rows<{ document: string; id: string }>(REACHED, [missing, process, event])
        : [];
    for (const { document, id } of rows) cycles.set(document, id);
    return cycles;
  }

  send(): void {
    this.changes.send(this.transaction);
  }

  private async load(
    requests: EventRequest[],
    opened: Pick<KeyTarget, 'process' | 'key'>[],
    idempotencyKeys: (string | null)[],
  ) {
    const { transaction, directory } = this;
    const keys = await this.newKeys(requests, opened);
    const awaited = opened
      .map(({ process, key }) => awaitsCycle(process, key))
      .filter((name) => !this.loadedHolds.has(name));
    for (const name of awaited) this.loadedHolds.add(name);

    if (keys.length > 0) lockKeys(transaction, keys);
    const [cycles, holds] = await Promise.all([
      keys.length > 0 ? loadCycles(transaction, this.catalogue, keys) : [],
      loadHolds<EventRequest>(transaction, awaited),
      this.loadEarlier(idempotencyKeys),
      directory.load(namesOf(requests)),
    ]);
    for (const hold of holds) hold.idempotencyKey &&= hold.idempotencyKey.replaceAll('-', '');
    await Promise.all([
      this.loadEarlier(holds.map(({ idempotencyKey }) => idempotencyKey)),
      directory.load(namesOf(holds.map(({ request }) => request))),
    ]);
    this.batch.load(cycles, holds);
  }

  private async newKeys(requests: EventRequest[], opened: { key: string }[]): Promise<string[]> {
    const keys: string[] = [];
    const want = ({ key }: { key: string }) => {
      if (this.lockedKeys.has(key)) return;
      this.lockedKeys.add(key);
      keys.push(key);
    };
    const ids: string[] = [];
    for (const { target } of requests) {
      if ('key' in target) want(target);
      else if (!this.batch.has(target.cycle)) ids.push(target.cycle);
    }
    opened.forEach(want);
    if (ids.length > 0) (await this.transaction.rows<{ key: string }>(KEYS_OF_CYCLES, [ids])).forEach(want);
    return keys;
  }

  private async loadEarlier(keys: (string | null)[]): Promise<void> {
    const unknown = keys.filter((key) => key !== null && !this.earlier.has(key));
    if (unknown.length === 0) return;
    type Row = { key: string; id: string | null; state: string };
    for (const { key, id, state } of await this.transaction.rows<Row>(EARLIER, [`{${unknown.join(',')}}`])) {
      this.earlier.set(key, id ? { id, state } : (this.earlier.get(key) ?? null));
    }
  }
}
